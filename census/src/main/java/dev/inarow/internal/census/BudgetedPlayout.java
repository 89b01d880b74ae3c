package dev.inarow.internal.census;

import dev.inarow.internal.board.Board;
import dev.inarow.internal.board.MoveSequence;
import dev.inarow.internal.heuristic.playout.Playout;
import dev.inarow.internal.runtime.budget.BudgetMeter;
import dev.inarow.internal.runtime.random.FastRandom;
import java.util.stream.IntStream;

/** Plays random games within a budget. On a huge board even one game is too long to play without checking it. */
public final class BudgetedPlayout {
    private static final int MOVES_BETWEEN_CHECKS = 256;
    private static final int SHORT_GAMES_BETWEEN_CHECKS = 64;

    private final Playout playout;
    private final BudgetMeter meter;
    private final boolean gamesAreShort;
    private long games;

    /** The game must not be over. */
    public BudgetedPlayout(Board start, BudgetMeter meter) {
        this.meter = meter;
        playout = Playout.from(start);
        gamesAreShort = start.rules().grid().size() <= MOVES_BETWEEN_CHECKS;
    }

    /** Returns the game's result, or {@link Board#PENDING} if the budget is spent. */
    public int play(FastRandom random) {
        if (gamesAreShort) {
            return games++ % SHORT_GAMES_BETWEEN_CHECKS == 0 && meter.isSpent() ? Board.PENDING : playout.play(random);
        }
        playout.reset();
        int status = Board.PENDING;
        while (status == Board.PENDING && (playout.length() % MOVES_BETWEEN_CHECKS != 0 || !meter.isSpent())) {
            status = playout.take(random.below(playout.choices()));
        }
        return status;
    }

    /** Counts the moves of the last game. */
    public int length() {
        return playout.length();
    }

    /** Returns the last game's first moves, or all of them if it was shorter. The start must be the empty board. */
    public MoveSequence firstMoves(int count) {
        return MoveSequence.fromEmptyBoard(
                IntStream.range(0, Math.min(count, length())).map(playout::move).toArray());
    }
}
