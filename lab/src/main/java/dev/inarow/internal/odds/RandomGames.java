package dev.inarow.internal.odds;

import dev.inarow.internal.board.Board;
import dev.inarow.internal.heuristic.playout.Playout;
import dev.inarow.internal.runtime.budget.BudgetMeter;
import dev.inarow.internal.runtime.random.FastRandom;

/** Estimates from uniformly random play. */
final class RandomGames {
    private RandomGames() {}

    static Shares results(Board start, int games, FastRandom dice, BudgetMeter meter) {
        Playout playout = Playout.from(start);
        int[] counts = new int[Board.DRAW + 1];
        int played = 0;
        for (; played < games && (played % 64 != 0 || !meter.isSpent()); played++) {
            counts[playout.play(dice)]++;
        }
        return played == 0
                ? new Shares.Unknown("the budget ran out")
                : Shares.Sampled.ofCounts(counts[Board.X], counts[Board.O], counts[Board.DRAW]);
    }
}
