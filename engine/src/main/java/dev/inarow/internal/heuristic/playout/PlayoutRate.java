package dev.inarow.internal.heuristic.playout;

import dev.inarow.internal.board.Board;
import dev.inarow.internal.board.Rules;
import dev.inarow.internal.runtime.budget.BudgetMeter;
import dev.inarow.internal.runtime.random.FastRandom;
import java.time.Duration;
import java.util.function.ToIntFunction;

/** How fast one thread played random games from the start, and how they went. */
public record PlayoutRate(long games, double seconds, long moves, long xWins, long oWins) {
    private static final int CELLS_BETWEEN_CHECKS = 1 << 14;

    /** Plays until {@code time} is up or {@code games} are played, after a warm-up for the JIT that is not counted. */
    public static PlayoutRate measure(Rules rules, long seed, Duration time, long games, BudgetMeter meter) {
        Playout playout = Playout.from(rules.newBoard());
        return measure(playout, playout::play, seed, time, games, meter);
    }

    /** The same, where {@code game} plays each game on the playout in its own way and returns the status. */
    public static PlayoutRate measure(
            Playout playout, ToIntFunction<FastRandom> game, long seed, Duration time, long games, BudgetMeter meter) {
        double seconds = time.toMillis() / 1e3;
        play(playout, game, new FastRandom(~seed), Math.min(seconds / 4, 1), games, meter);
        return play(playout, game, new FastRandom(seed), seconds, games, meter);
    }

    private static PlayoutRate play(
            Playout playout,
            ToIntFunction<FastRandom> game,
            FastRandom random,
            double seconds,
            long maxGames,
            BudgetMeter meter) {
        long[] results = new long[Board.DRAW + 1];
        long games = 0;
        long moves = 0;
        long start = System.nanoTime();
        double elapsed;
        do {
            // A game is taken to fill the board, since going back to the start costs as much however short it was.
            for (long cells = 0; cells < CELLS_BETWEEN_CHECKS && games < maxGames; games++) {
                results[game.applyAsInt(random)]++;
                moves += playout.length();
                cells += playout.moves.length;
            }
            meter.add(CELLS_BETWEEN_CHECKS);
            elapsed = (System.nanoTime() - start) / 1e9;
        } while (elapsed < seconds && games < maxGames && !meter.isSpent());
        return new PlayoutRate(games, elapsed, moves, results[Board.X], results[Board.O]);
    }

    public double perSecond() {
        return games / seconds;
    }

    public double meanLength() {
        return (double) moves / games;
    }

    public long draws() {
        return games - xWins - oWins;
    }
}
