package dev.inarow.internal.logic.evaluation;

import dev.inarow.internal.board.Board;
import dev.inarow.internal.geometry.Track;
import java.util.function.BooleanSupplier;

/** The values that a variable ranges over. */
sealed interface Domain {
    /** Leaves the variable on the first value that is wanted, and tells whether there was one. */
    boolean find(BooleanSupplier wanted);

    /** A domain whose variable is held in a slot. */
    sealed interface OfSlot extends Domain {
        Slot slot();
    }

    record Positions(Cursor cursor, Reachable reachable) implements Domain {
        @Override
        public boolean find(BooleanSupplier wanted) {
            return reachable.find(wanted);
        }
    }

    record Moves(Slot slot, CompiledPosition from, WorkMeter meter) implements OfSlot {
        @Override
        public boolean find(BooleanSupplier wanted) {
            Board board = from.board();
            if (board == null || board.status() != Board.PENDING) {
                slot.value = Cursor.NO_MOVE;
                return board != null && wanted.getAsBoolean();
            }
            for (slot.value = board.nextMove(Board.NONE);
                    slot.value != Board.NONE;
                    slot.value = board.nextMove(slot.value)) {
                meter.countNode();
                if (wanted.getAsBoolean()) {
                    return true;
                }
                from.cursor.goTo(from.moves);
            }
            return false;
        }
    }

    /** All cells, or all lines. */
    record Numbered(Slot slot, int count, WorkMeter meter) implements OfSlot {
        @Override
        public boolean find(BooleanSupplier wanted) {
            for (slot.value = 0; slot.value < count; slot.value++) {
                meter.countNode();
                if (wanted.getAsBoolean()) {
                    return true;
                }
            }
            return false;
        }
    }

    record CellsOfLine(Slot slot, Slot line, LineIndex lines, WorkMeter meter) implements OfSlot {
        @Override
        public boolean find(BooleanSupplier wanted) {
            Track cells = lines.line(line.value);
            for (int offset = 0; offset < cells.length(); offset++) {
                meter.countNode();
                slot.value = cells.cell(offset);
                if (wanted.getAsBoolean()) {
                    return true;
                }
            }
            return false;
        }
    }
}
