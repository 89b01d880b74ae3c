package dev.inarow.internal.logic.evaluation;

import dev.inarow.internal.board.Board;
import dev.inarow.internal.runtime.budget.NodeCounter;
import java.util.List;
import java.util.function.BooleanSupplier;

/** A compiled formula. It reads its variables from their slots and cursors. */
sealed interface CompiledFormula {
    boolean holds();

    /** Counts the quantifiers on the longest way down. */
    int height();

    record Test(BooleanSupplier test) implements CompiledFormula {
        @Override
        public boolean holds() {
            return test.getAsBoolean();
        }

        @Override
        public int height() {
            return 0;
        }
    }

    record Not(CompiledFormula operand) implements CompiledFormula {
        @Override
        public boolean holds() {
            return !operand.holds();
        }

        @Override
        public int height() {
            return operand.height();
        }
    }

    /** "Or" if the first operand that is true decides it, "and" if the first that is false. */
    record Junction(boolean decisive, List<CompiledFormula> operands) implements CompiledFormula {
        @Override
        public boolean holds() {
            for (CompiledFormula operand : operands) {
                if (operand.holds() == decisive) {
                    return decisive;
                }
            }
            return !decisive;
        }

        @Override
        public int height() {
            return operands.stream().mapToInt(CompiledFormula::height).max().orElse(0);
        }
    }

    record Iff(CompiledFormula left, CompiledFormula right) implements CompiledFormula {
        @Override
        public boolean holds() {
            return left.holds() == right.holds();
        }

        @Override
        public int height() {
            return Math.max(left.height(), right.height());
        }
    }

    /** "Exists" if a value for which the body is true decides it, "for all" if one for which it is false. */
    record Quantifier(
            String name, boolean decisive, Range range, CompiledFormula body, BooleanSupplier value, int height)
            implements CompiledFormula {
        @Override
        public boolean holds() {
            return value.getAsBoolean();
        }
    }

    /** The values of a variable. */
    sealed interface Range {
        /** Leaves the variable on the first value that is wanted, and tells whether there was one. */
        boolean find(BooleanSupplier wanted);
    }

    record Positions(Cursor cursor, Reachable reachable) implements Range {
        @Override
        public boolean find(BooleanSupplier wanted) {
            return reachable.find(wanted);
        }
    }

    record Moves(Slot slot, CompiledPosition from, NodeCounter pulse) implements Range {
        @Override
        public boolean find(BooleanSupplier wanted) {
            Board board = from.board();
            if (board == null || board.status() != Board.PENDING) {
                slot.cell = Cursor.NO_MOVE;
                return board != null && wanted.getAsBoolean();
            }
            for (slot.cell = board.nextMove(Board.NONE);
                    slot.cell != Board.NONE;
                    slot.cell = board.nextMove(slot.cell)) {
                pulse.beat();
                if (wanted.getAsBoolean()) {
                    return true;
                }
                from.cursor.goTo(from.moves);
            }
            return false;
        }
    }
}
