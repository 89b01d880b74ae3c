package dev.inarow.internal.solver.gravity;

/** The scale of guesses at {@link MoveScores}. To win at all counts for as much as to win several moves sooner. */
public final class Estimates {
    /** What an output of 1 from the {@link ValueNetwork} stands for. */
    public static final int UNIT = 1000;

    private static final int WIN = 450;
    private static final int MOVE_SOONER = 70;

    private Estimates() {}

    static int ofScore(int score) {
        return Integer.signum(score) * WIN + score * MOVE_SOONER;
    }

    /** Returns the estimate at which a position is as likely to reach the target as not. */
    static int thresholdOf(int target) {
        return (ofScore(target - 1) + ofScore(target)) / 2;
    }
}
