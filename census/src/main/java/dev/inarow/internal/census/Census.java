package dev.inarow.internal.census;

import dev.inarow.internal.board.MoveSequence;
import dev.inarow.internal.board.Rules;
import dev.inarow.internal.geometry.Grid;
import dev.inarow.internal.geometry.Symmetries;
import dev.inarow.internal.runtime.budget.BudgetMeter;
import dev.inarow.internal.runtime.budget.Stopped;
import dev.inarow.job.Budget;
import java.io.IOException;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * The count of a game's positions, for each ply that was finished.
 *
 * @param complete every ply that was asked for is there
 */
public record Census(Rules rules, List<Tally> byPly, boolean complete, boolean outOfMemory) {
    /** From a start other than the empty board, only the games and the chances mean anything. */
    public static Census take(Rules rules, MoveSequence start, int lastPly, Budget budget, BudgetMeter meter) {
        Sweep sweep = new Sweep(rules, start, true, budget, meter);
        List<Tally> byPly = new ArrayList<>();
        while (!sweep.isDone()) {
            Optional<Tally> tally = sweep.advance(sweep.ply() >= lastPly, board -> {});
            if (tally.isEmpty()) {
                return new Census(rules, byPly, false, sweep.ranOutOfMemory());
            }
            byPly.add(tally.get());
        }
        return new Census(rules, byPly, true, false);
    }

    /** Counts from the empty board, with the plies in a store. */
    public static Census take(Rules rules, StoredSweep sweep, int lastPly) throws IOException {
        List<Tally> byPly = new ArrayList<>();
        try {
            while (!sweep.isDone() && sweep.ply() <= lastPly) {
                byPly.add(sweep.advance());
            }
        } catch (Stopped spent) {
            return new Census(rules, byPly, false, false);
        }
        return new Census(rules, byPly, true, false);
    }

    /** Of its pending positions, only the numbers of positions mean anything. */
    public Tally total() {
        return byPly.stream().reduce(Tally.NONE, Tally::plus);
    }

    /** Tells whether every game was followed to its end. */
    public boolean isWholeGame() {
        return !byPly.isEmpty() && byPly.get(byPly.size() - 1).pending().positions() == 0;
    }

    public boolean hasExactChances() {
        return byPly.stream().mapToLong(tally -> tally.all().positions()).sum() <= Sweep.MAX_EXACT_POSITIONS;
    }

    /** Counts the orders in which the board could be filled if no line ended the game. Ultimate has no such formula. */
    public Optional<BigInteger> fillingOrders() {
        Grid grid = rules.grid();
        BigInteger withinColumns =
                rules.hasGravity() ? Symmetries.product(1, grid.rows()).pow(grid.columns()) : BigInteger.ONE;
        return rules.hasSmallBoards()
                ? Optional.empty()
                : Optional.of(Symmetries.product(1, grid.size()).divide(withinColumns));
    }
}
