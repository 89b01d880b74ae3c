package dev.inarow.internal.heuristic.pvs;

import dev.inarow.internal.board.Board;

/**
 * The scale of a search that guesses, for the side to move. Estimates are log-odds of winning. Beyond them lie the wins
 * and losses that the search has seen, the quickest furthest out. It prunes, so these are no proofs.
 */
public final class HeuristicScore {
    public static final int WIN = 30_000;
    public static final int MAX_ESTIMATED = 8_000;
    public static final int NONE = -WIN - 1;

    /** Odds of e to 1. */
    public static final int PER_LOGIT = 256;

    private HeuristicScore() {}

    public static int winIn(int plies) {
        return WIN - plies;
    }

    public static int lossIn(int plies) {
        return plies - WIN;
    }

    public static boolean isWin(int score) {
        return score > MAX_ESTIMATED;
    }

    public static boolean isLoss(int score) {
        return score < -MAX_ESTIMATED;
    }

    public static int plies(int winOrLoss) {
        return WIN - Math.abs(winOrLoss);
    }

    /** Returns the score as seen from so many plies earlier. */
    public static int delayed(int score, int plies) {
        return isWin(score) ? score - plies : isLoss(score) ? score + plies : score;
    }

    /** Returns the score of a finished game. */
    public static int ofEnd(int status, int side) {
        return status == Board.DRAW ? 0 : status == side ? WIN : -WIN;
    }

    public static int clamp(long estimate) {
        return (int) Math.max(-MAX_ESTIMATED, Math.min(MAX_ESTIMATED, estimate));
    }

    /** Returns the result to expect, from 0 to 1. */
    public static double expectedResult(int score) {
        return 1 / (1 + Math.exp(-(double) score / PER_LOGIT));
    }
}
