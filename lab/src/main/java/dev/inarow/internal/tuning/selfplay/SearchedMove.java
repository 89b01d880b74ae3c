package dev.inarow.internal.tuning.selfplay;

import dev.inarow.internal.heuristic.pvs.HeuristicScore;

/**
 * What a search thought of the position before a move.
 *
 * @param score a {@link HeuristicScore} for the mover
 * @param isQuiet whether the engine would ever trust the network's estimate of the position
 */
record SearchedMove(int mover, int bestMove, int score, boolean isQuiet) {
    boolean seesTheEnd() {
        return HeuristicScore.isWin(score) || HeuristicScore.isLoss(score);
    }
}
