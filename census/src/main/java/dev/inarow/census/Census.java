package dev.inarow.census;

import dev.inarow.game.Game;
import dev.inarow.input.InputException;
import dev.inarow.internal.board.MoveSequence;
import dev.inarow.internal.board.Rules;
import dev.inarow.internal.bridge.Bridge;
import dev.inarow.internal.census.CensusFolder;
import dev.inarow.internal.census.FillingOrders;
import dev.inarow.internal.census.PlyCounts;
import dev.inarow.internal.census.StoredSweep;
import dev.inarow.internal.census.Sweep;
import dev.inarow.internal.cluster.ClusterOptions;
import dev.inarow.internal.runtime.budget.BudgetMeter;
import dev.inarow.internal.runtime.store.JobFolder;
import dev.inarow.job.Budget;
import dev.inarow.job.Monitor;
import java.io.IOException;
import java.math.BigInteger;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;

/**
 * The exact count of a game's positions and games, in all and by ply. Immutable.
 *
 * <pre>{@code
 * long all = Census.of(Game.of("tictactoe")).total().positions();
 * Census opening = Census.builder(Game.of("connect4")).maxPly(8).count(Monitor.NONE);
 * }</pre>
 *
 * <p>If the budget or its memory runs out, the census holds the plies that are whole, and is not complete.
 */
public final class Census {
    private final Game game;
    private final PlyCounts counts;
    private final Duration time;
    private final boolean knowsDistinct;

    private Census(Game game, PlyCounts counts, Duration time) {
        this.game = game;
        this.counts = counts;
        this.time = time;
        knowsDistinct = Sweep.canUseAllSymmetries(counts.rules());
    }

    /** Counts the whole game, as far as the {@link Budget#standard() standard budget} reaches. */
    public static Census of(Game game) {
        return builder(game).count(Monitor.NONE);
    }

    /** Starts from the settings that {@link #of} uses. */
    public static Builder builder(Game game) {
        return new Builder(game);
    }

    public Game game() {
        return game;
    }

    /** Sums the plies that were counted. */
    public Tally total() {
        return new Tally(counts.total(), knowsDistinct);
    }

    /** Lists the plies that were counted, from the empty board on. */
    public List<Tally> byPly() {
        return counts.byPly().stream().map(ply -> new Tally(ply, knowsDistinct)).toList();
    }

    /** Tells whether every ply that was asked for was counted. */
    public boolean isComplete() {
        return counts.complete();
    }

    /** Tells whether the count stopped because the next ply did not fit in the budget's memory. */
    public boolean ranOutOfMemory() {
        return counts.outOfMemory();
    }

    /** Tells whether every game was followed to its end. */
    public boolean isWholeGame() {
        return counts.isWholeGame();
    }

    /** Tells whether the chances are exact. Past ten million positions they are rounded. */
    public boolean hasExactChances() {
        return counts.hasExactChances();
    }

    /** Works out in how many orders the board could be filled if no line ended the game. Ultimate has no formula. */
    public Optional<BigInteger> fillingOrders() {
        return FillingOrders.of(counts.rules());
    }

    /** Returns how long the count took. */
    public Duration time() {
        return time;
    }

    @Override
    public String toString() {
        return game.spec() + (isWholeGame() ? "" : " to ply " + (counts.byPly().size() - 1)) + " has " + total();
    }

    /** Chooses how far a census goes, and what it may spend. */
    public static final class Builder {
        private final Game game;
        private final Rules rules;
        private int maxPly = Integer.MAX_VALUE;
        private Budget budget = Budget.standard();

        private Builder(Game game) {
            this.game = game;
            rules = Bridge.rulesOf(game);
        }

        /**
         * Counts only positions of up to so many moves.
         *
         * @throws InputException if that is negative
         */
        public Builder maxPly(int ply) {
            if (ply < 0) {
                throw new InputException("The last ply to count must be 0 or more, not " + ply + ".");
            }
            maxPly = ply;
            return this;
        }

        /** Two plies at a time must fit in the budget's memory. Only as much as they need is taken. */
        public Builder budget(Budget budget) {
            this.budget = budget;
            return this;
        }

        public Census count(Monitor monitor) {
            BudgetMeter meter = new BudgetMeter(budget, monitor);
            PlyCounts counts = PlyCounts.take(rules, MoveSequence.EMPTY_BOARD, maxPly, budget, meter);
            return new Census(game, counts, meter.elapsed());
        }

        /**
         * Counts, and saves each ply in a folder. After any stop, another call goes on from the last whole ply.
         *
         * @throws InputException if the folder holds anything else, or another run is using it
         */
        public Census count(Path checkpoint, Monitor monitor) throws IOException {
            BudgetMeter meter = new BudgetMeter(budget, monitor);
            try (JobFolder folder = JobFolder.claim(checkpoint, rules.spec(), CensusFolder.JOB_NAME)) {
                PlyCounts counts = new CensusFolder(rules, folder, budget, meter).take(maxPly);
                return new Census(game, counts, meter.elapsed());
            }
        }

        /** Counts with the plies on a cluster. */
        @SuppressWarnings("UnusedMethod") // ClusterJobs calls it.
        private Census countOn(ClusterOptions cluster, Monitor monitor) throws IOException {
            BudgetMeter meter = new BudgetMeter(budget, monitor);
            StoredSweep sweep =
                    new StoredSweep(rules, true, cluster.cluster().plies(), cluster.plies(), cluster.memory(), meter);
            PlyCounts counts = PlyCounts.take(rules, sweep, maxPly);
            return new Census(game, counts, meter.elapsed());
        }
    }
}
