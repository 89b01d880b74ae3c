package dev.inarow.internal.arena.agents;

import dev.inarow.internal.board.Rules;
import dev.inarow.internal.heuristic.connect6.Connect6Features;
import dev.inarow.internal.heuristic.gomoku.GomokuFeatures;
import dev.inarow.internal.heuristic.pvs.SearchPosition;
import dev.inarow.internal.heuristic.pvs.ShortSightedPosition;
import dev.inarow.internal.heuristic.ultimate.UltimateFeatures;
import java.util.List;
import java.util.function.LongSupplier;

/**
 * How a level below full strength plays. It always makes the best move that it sees, but it does not see far.
 *
 * @param sight the one measure of its skill. Each unit doubles its nodes, lets it know a win one move further off, and makes
 *     it less careless
 * @param countsLines whether it judges as a beginner does, by the open lines, and not by the engine's own method
 */
record Level(double sight, boolean countsLines) {
    static final int FULL_STRENGTH = 10;

    /** The root and two moves, so that it always compares. */
    private static final int MIN_NODES = 3;

    private static final int MIN_HORIZON = 2;

    /** The levels from 1 to 9, spaced evenly by the matches in docs/performance.md. The first few count lines. */
    private record Scale(int levelsThatCountLines, List<Double> sights) {}

    private static final Scale FIVE_IN_A_ROW = new Scale(3, List.of(0.0, 0.42, 1.1, 0.5, 2.8, 5.3, 7.7, 10.1, 12.8));
    private static final Scale CONNECT6 = new Scale(1, List.of(1.5, 0.5, 1.4, 2.2, 4.4, 6.2, 7.3, 9.0, 11.0));
    private static final Scale ULTIMATE = new Scale(0, List.of(0.0, 5.1, 6.0, 7.1, 8.1, 9.2, 10.4, 11.9, 13.7));
    private static final Scale GRAVITY = new Scale(4, List.of(0.0, 4.3, 6.6, 7.7, 11.0, 12.2, 14.0, 15.5, 17.0));
    private static final Scale OTHERS = new Scale(9, List.of(0.0, 0.4, 1.2, 7.0, 9.0, 10.2, 11.5, 13.0, 14.3));

    static Level of(int number, Rules rules) {
        Scale scale = scaleOf(rules);
        return new Level(scale.sights().get(number - 1), number <= scale.levelsThatCountLines());
    }

    private static Scale scaleOf(Rules rules) {
        if (GomokuFeatures.suits(rules)) {
            return FIVE_IN_A_ROW;
        }
        if (Connect6Features.suits(rules)) {
            return CONNECT6;
        }
        if (UltimateFeatures.suits(rules)) {
            return ULTIMATE;
        }
        return EngineAgents.linesMislead(rules) ? GRAVITY : OTHERS;
    }

    long nodes() {
        return Math.max(MIN_NODES, Math.round(Math.pow(2, sight)));
    }

    SearchPosition viewOf(SearchPosition position, Rules rules, LongSupplier gameKey) {
        int horizon = rules.stonesPerTurn() * Math.max(MIN_HORIZON, (int) sight);
        return new ShortSightedPosition(position, horizon, Math.pow(2, -sight / 2), gameKey);
    }
}
