package dev.inarow.internal.arena.agents;

import dev.inarow.internal.board.Board;
import dev.inarow.internal.heuristic.pvs.HeuristicScore;
import dev.inarow.internal.heuristic.pvs.PvsResult;
import java.time.Duration;

/**
 * Decides after each depth whether a search should go on, when the time that it leaves is kept for later moves. A move that
 * has stood for several depths needs little more thought. One that keeps changing, or whose score is falling, needs much.
 */
final class TimeManager {
    /** A depth takes about as long as all those before it, so one that began later would end well past the target. */
    private static final double SHARE_FOR_A_NEW_DEPTH = 0.55;

    /** What is left at each depth of the weight of earlier changes of mind. */
    private static final double MEMORY = 0.6;

    private static final double FACTOR_PER_CHANGE = 1.2;

    /** A score that has fallen by this much doubles the time. */
    private static final double ALARMING_FALL = HeuristicScore.PER_LOGIT / 2.0;

    private final Duration target;
    private int move = Board.NONE;
    private double changes;

    /** The scores of earlier depths, with the latest weighing the most. */
    private double usualScore;

    TimeManager(Duration target) {
        this.target = target;
    }

    boolean shouldStop(PvsResult soFar, Duration elapsed) {
        boolean isFirst = move == Board.NONE;
        double fall = isFirst ? 0 : Math.max(0, Math.min(1, (usualScore - soFar.score()) / ALARMING_FALL));
        usualScore = isFirst ? soFar.score() : (usualScore + soFar.score()) / 2;
        changes = MEMORY * changes + (soFar.move() == move ? 0 : 1);
        move = soFar.move();
        return elapsed.toNanos()
                > target.toNanos() * SHARE_FOR_A_NEW_DEPTH * (1 + FACTOR_PER_CHANGE * changes) * (1 + fall);
    }
}
