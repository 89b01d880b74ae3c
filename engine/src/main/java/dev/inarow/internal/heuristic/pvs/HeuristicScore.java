package dev.inarow.internal.heuristic.pvs;

import dev.inarow.internal.board.Board;

/**
 * The scale of the heuristic search, for the side to move. Estimates are log-odds of winning. Beyond them lie the wins
 * and losses that the search has seen, the quickest furthest out. The search prunes, so these are not proven.
 *
 * <pre>
 *   -30000 ...... -8000 ...... 0 ...... 8000 ...... 30000
 *     lost, loses later |   estimates    | wins later, won
 * </pre>
 */
public final class HeuristicScore {
    public static final int WIN = 30_000;
    public static final int MAX_ESTIMATED = 8_000;
    /** No score at all. It is below every other. */
    public static final int NONE = -WIN - 1;

    /** The estimate for odds of e to 1, which is a chance of 73%. */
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

    /** Returns the score as seen from so many plies earlier: a win or a loss is then that much further off. */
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
