package dev.inarow.internal.learning.model;

import dev.inarow.internal.board.PositionKey;
import dev.inarow.internal.board.Rules;
import dev.inarow.internal.runtime.memory.KeyIndex;
import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.OptionalDouble;
import java.util.stream.IntStream;

/** A row of numbers for each position that has been met. Those of any other position are 0. */
public final class ValueTable implements Model {
    /** What a row holds. The names are stored in files. */
    public enum Kind {
        /** Each cell's value as a move, for the mover. */
        ACTIONS,
        /**
         * How often the position was chosen as the best, when all that follows it had last been explored, and its value
         * for X. A move is as good as the position after it.
         */
        AFTERSTATES,
        /** How much each cell is preferred as a move, and then the position's value for the mover. */
        PREFERENCES
    }

    final Kind kind;
    final int width;
    final List<int[]> symmetries;
    final KeyIndex index;
    float[] numbers = {};

    // Positions that learning has asked for, and how many of them had no row.
    long visits;
    long misses;

    private final Rules rules;
    private final boolean folded;
    private final int words;

    /** A {@code folded} table has one row for all the positions that are the same up to symmetry. */
    public ValueTable(Rules rules, Kind kind, boolean folded, long bytes) {
        this.rules = rules;
        this.kind = kind;
        this.folded = folded;
        int cells = rules.grid().size();
        width = kind == Kind.AFTERSTATES ? 3 : kind == Kind.ACTIONS ? cells : cells + 1;
        boolean fewEnough = folded && rules.symmetries().areAllStandard();
        symmetries = fewEnough
                ? rules.symmetries().standard()
                : List.of(IntStream.range(0, cells).toArray());
        words = PositionKey.wordsFor(rules.newBoard());
        index = new KeyIndex(
                words, Math.min((1 << 29) / width, bytes / (KeyIndex.bytesEach(words) + 2L * width * Float.BYTES)));
    }

    static ValueTable read(Rules rules, DataInput in, long bytes) throws IOException {
        ValueTable table = new ValueTable(rules, Kind.valueOf(in.readUTF()), in.readBoolean(), bytes);
        long[] key = new long[table.words];
        for (int row = 0, rows = in.readInt(); row < rows; row++) {
            for (int word = 0; word < key.length; word++) {
                key[word] = in.readLong();
            }
            if (table.add(key) != row) {
                throw new IOException("a position is there twice");
            }
            for (int i = 0; i < table.width; i++) {
                table.numbers[row * table.width + i] = ModelFile.finite(in.readFloat());
            }
        }
        return table;
    }

    @Override
    public void write(DataOutput out, boolean whole) throws IOException {
        out.writeUTF(kind.name());
        out.writeBoolean(folded);
        out.writeInt(index.size());
        for (int row = 0; row < index.size(); row++) {
            for (int word = 0; word < words; word++) {
                out.writeLong(index.word(row, word));
            }
            for (int i = 0; i < width; i++) {
                out.writeFloat(numbers[row * width + i]);
            }
        }
    }

    int add(long[] key) {
        int row = index.add(key);
        if (row * width >= numbers.length) {
            numbers = Arrays.copyOf(numbers, index.room() * width);
        }
        return row;
    }

    /** A <em>slot</em> is the place of one number. Those of a position with no row are negative. */
    public float get(int slot) {
        return slot < 0 ? 0 : numbers[slot];
    }

    public void set(int slot, float number) {
        numbers[slot] = number;
    }

    public void raise(int slot, float change) {
        if (slot >= 0) {
            numbers[slot] += change;
        }
    }

    /** Moves a number towards a target, by a share of the way. */
    public void nudge(int slot, float target, float share) {
        raise(slot, share * (target - get(slot)));
    }

    public boolean isFull() {
        return index.isFull();
    }

    /** Returns the share of the positions met in learning, since this was last asked, that had a row. */
    public OptionalDouble takeCoverage() {
        OptionalDouble coverage =
                visits == 0 ? OptionalDouble.empty() : OptionalDouble.of(1 - (double) misses / visits);
        visits = 0;
        misses = 0;
        return coverage;
    }

    @Override
    public Rules rules() {
        return rules;
    }

    @Override
    public TableEvaluator newJudge() {
        return new TableEvaluator(this);
    }

    @Override
    public boolean ratesByValue() {
        return kind != Kind.PREFERENCES;
    }

    @Override
    public long states() {
        return index.size();
    }
}
