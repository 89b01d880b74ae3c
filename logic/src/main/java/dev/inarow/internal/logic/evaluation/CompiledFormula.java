package dev.inarow.internal.logic.evaluation;

import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.function.Predicate;

/** A compiled formula. It reads its variables from their slots and cursors. */
sealed interface CompiledFormula {
    boolean holds();

    /** Counts the quantifiers on the longest way down. A call counts as one. */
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
            String name, boolean decisive, Domain domain, CompiledFormula body, BooleanSupplier value, int height)
            implements CompiledFormula {
        @Override
        public boolean holds() {
            return value.getAsBoolean();
        }
    }

    /** A use of a recursive definition. It is false if an argument comes of an illegal move. */
    record Call(RecursivePredicate predicate, Predicate<BooleanSupplier> withArguments) implements CompiledFormula {
        @Override
        public boolean holds() {
            return runWithArguments(predicate.rememberedBody());
        }

        /** Runs an action while the predicate's parameters hold this call's arguments. */
        boolean runWithArguments(BooleanSupplier action) {
            return withArguments.test(action);
        }

        @Override
        public int height() {
            return 1;
        }
    }
}
