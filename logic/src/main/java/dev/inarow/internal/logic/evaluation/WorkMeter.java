package dev.inarow.internal.logic.evaluation;

import dev.inarow.internal.board.Rules;
import dev.inarow.internal.runtime.budget.BudgetMeter;
import dev.inarow.internal.runtime.budget.NodeCounter;
import dev.inarow.internal.runtime.budget.Stopped;
import dev.inarow.job.Budget;
import dev.inarow.job.Monitor;

/**
 * Holds one evaluation to its budget. A node is a value that a variable takes. But a long formula can do much work
 * between two nodes, so the other steps look at the clock too, and the more often the larger the board is.
 */
final class WorkMeter {
    /** A step may scan the whole board, so about this many cells are scanned between two looks at the clock. */
    private static final int CELLS_BETWEEN_CHECKS = 1 << 14;

    private static final int PARTS_ALWAYS_COMPILED = 100;
    private static final int PARTS_ALWAYS_EXPANDED = 2000;

    final BudgetMeter budget;

    private final NodeCounter nodes;
    private final int interval;
    private int stepsLeft;
    private long compiledParts;
    private long expandedParts;

    WorkMeter(Rules rules, Budget budget, Monitor monitor) {
        this.budget = new BudgetMeter(budget, monitor);
        interval = Math.max(
                1,
                CELLS_BETWEEN_CHECKS
                        / Math.max(rules.grid().size(), rules.geometry().trackCount()));
        nodes = new NodeCounter(this.budget, interval, () -> false);
        stepsLeft = interval;
    }

    /** @throws Stopped if the budget has run out */
    void countNode() {
        nodes.count();
    }

    /** @throws Stopped if the budget has run out */
    void countStep() {
        if (--stepsLeft < 0) {
            stepsLeft = interval;
            if (budget.isSpent()) {
                throw new Stopped();
            }
        }
    }

    /** As {@link #countStep}, but never in a short formula, whose errors are reported however small the budget is. */
    void countCompiledPart() {
        if (++compiledParts > PARTS_ALWAYS_COMPILED && budget.isSpent()) {
            throw new Stopped();
        }
    }

    /** As {@link #countCompiledPart}, for writing out definitions, which costs less for each part. */
    void countExpandedPart() {
        if (++expandedParts > PARTS_ALWAYS_EXPANDED && budget.isSpent()) {
            throw new Stopped();
        }
    }

    /** Returns the nodes so far, with the solver's. */
    long nodes() {
        nodes.flush();
        return budget.nodes();
    }
}
