package dev.inarow.internal.logic.evaluation;

import dev.inarow.internal.board.PositionKey;
import dev.inarow.internal.board.Rules;
import dev.inarow.internal.hash.Hashing;
import dev.inarow.internal.runtime.memory.Memory;
import dev.inarow.internal.solver.core.ExactTable;
import dev.inarow.internal.solver.core.TableEntry;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/** A transposition table for subformulas: it keeps their values under their whole {@link Inputs}, and forgets when full. */
final class Memo {
    private static final int MAX_KEY_WORDS = 64;

    /** Counts the circular calls that were taken as false. A value that rests on one holds only inside that call. */
    long assumptions;

    private final long bytes;
    private final long[] positionKey;
    private final boolean keepsTurns;
    private int keyLength = 1;
    private int subformulas;
    private @Nullable ExactTable table;

    /** {@code keepsTurns} is needed where positions may differ in their {@link Cursor#turnShift}. */
    Memo(Rules rules, long bytes, boolean keepsTurns) {
        this.keepsTurns = keepsTurns;
        this.bytes = Memory.usableFor(rules, bytes);
        positionKey = new long[PositionKey.wordsFor(rules.newBoard())];
    }

    /** All calls must come before the first evaluation. */
    BooleanSupplier remembering(BooleanSupplier value, Inputs inputs) {
        int length = 1 + inputs.positions.size() * (positionKey.length + (keepsTurns ? 1 : 0)) + inputs.slots.size();
        if (length > MAX_KEY_WORDS) {
            return value;
        }
        keyLength = Math.max(keyLength, length);
        return new Remembered(++subformulas, value, inputs);
    }

    private final class Remembered implements BooleanSupplier {
        private final int number;
        private final BooleanSupplier value;
        private final CompiledPosition[] positions;
        private final Slot[] slots;
        private long[] key = {};
        private long keysWritten;

        Remembered(int number, BooleanSupplier value, Inputs inputs) {
            this.number = number;
            this.value = value;
            positions = inputs.positions.toArray(CompiledPosition[]::new);
            slots = inputs.slots.toArray(Slot[]::new);
        }

        @Override
        public boolean getAsBoolean() {
            ExactTable results = table == null ? new ExactTable(bytes, keyLength) : table;
            table = results;
            if (!writeKey()) {
                return value.getAsBoolean();
            }
            long hash = Hashing.ofKey(key);
            long entry = results.get(key, hash);
            if (entry != 0) {
                return TableEntry.lower(entry) > 0;
            }
            long written = keysWritten;
            long assumed = assumptions;
            boolean holds = value.getAsBoolean();
            // A recursion may have come through here again, and left its own key.
            if (assumptions == assumed && (keysWritten == written || writeKey())) {
                // Outer subformulas are compiled later, and save more work.
                results.put(key, hash, TableEntry.ofLower(holds ? 1 : 0, -1, number));
            }
            return holds;
        }

        private boolean writeKey() {
            key = key.length == keyLength ? key : new long[keyLength];
            keysWritten++;
            int at = 0;
            key[at++] = number;
            for (CompiledPosition position : positions) {
                if (position.board() == null) {
                    return false;
                }
                position.cursor.writeKey(positionKey);
                System.arraycopy(positionKey, 0, key, at, positionKey.length);
                at += positionKey.length;
                if (keepsTurns) {
                    key[at++] = position.cursor.turnShift();
                }
            }
            for (Slot slot : slots) {
                key[at++] = slot.value;
            }
            return true;
        }
    }
}
