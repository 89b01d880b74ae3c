package dev.inarow.internal.census;

import dev.inarow.internal.board.MoveSequence;
import dev.inarow.internal.board.Rules;
import dev.inarow.internal.runtime.budget.BudgetMeter;
import dev.inarow.internal.runtime.budget.Stopped;
import dev.inarow.job.Budget;
import java.io.IOException;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;

/** The counts of each ply that a census finished. It does not change once the census has returned it. */
public final class PlyCounts {
    /** The first ply is one unfinished position, which one game reaches for certain. */
    private static final StatusCounts FIRST_PLY =
            new StatusCounts(new Count(1, 1, BigInteger.ONE, Ratio.ONE), Count.NONE, Count.NONE, Count.NONE);

    private final Rules rules;
    private final List<StatusCounts> byPly = new ArrayList<>();

    /** Summed as the plies come, and so within the budget: a long game's chances have thousands of digits. */
    private StatusCounts total = StatusCounts.NONE;

    private boolean complete = true;
    private boolean outOfMemory;

    PlyCounts(Rules rules) {
        this.rules = rules;
    }

    /** Counts in memory. From a start other than the empty board, only the games and the chances mean anything. */
    public static PlyCounts take(Rules rules, MoveSequence start, int lastPly, Budget budget, BudgetMeter meter) {
        Sweep sweep = new Sweep(rules, start, true, budget, meter);
        PlyCounts counts = new PlyCounts(rules);
        while (!sweep.isDone()) {
            Optional<StatusCounts> ply = sweep.advance(sweep.ply() >= lastPly, board -> {});
            if (ply.isEmpty()) {
                return counts.stop(sweep.ranOutOfMemory());
            }
            counts.add(ply.get());
        }
        return counts;
    }

    /** Counts from the empty board, with the plies in a store. */
    public static PlyCounts take(Rules rules, StoredSweep sweep, int lastPly) throws IOException {
        PlyCounts counts = new PlyCounts(rules);
        try {
            while (!sweep.isDone() && sweep.ply() <= lastPly) {
                counts.add(sweep.advance());
            }
            return counts;
        } catch (Stopped spent) {
            return counts.stop(false);
        }
    }

    void add(StatusCounts ply) {
        byPly.add(ply);
        total = total.plus(ply);
    }

    /** Marks the census as cut short. On a huge board that can happen while the very first position is expanded. */
    PlyCounts stop(boolean forLackOfMemory) {
        complete = false;
        outOfMemory = forLackOfMemory;
        if (byPly.isEmpty()) {
            add(FIRST_PLY);
        }
        return this;
    }

    public Rules rules() {
        return rules;
    }

    public List<StatusCounts> byPly() {
        return Collections.unmodifiableList(byPly);
    }

    public StatusCounts total() {
        return total;
    }

    /** Tells whether every ply that was asked for is there. */
    public boolean complete() {
        return complete;
    }

    public boolean outOfMemory() {
        return outOfMemory;
    }

    /** Tells whether every game was followed to its end. */
    public boolean isWholeGame() {
        return byPly.get(byPly.size() - 1).pending().positions() == 0;
    }

    public boolean hasExactChances() {
        return total.positions() <= Sweep.MAX_EXACT_POSITIONS;
    }
}
