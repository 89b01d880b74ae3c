package dev.inarow.internal.tuning.selfplay;

import dev.inarow.game.Game;
import dev.inarow.game.Position;
import dev.inarow.internal.board.Board;
import dev.inarow.internal.board.MoveSequence;
import dev.inarow.internal.bridge.Bridge;
import dev.inarow.internal.heuristic.pvs.HeuristicScore;
import dev.inarow.job.Budget;
import dev.inarow.job.Monitor;
import dev.inarow.solve.Solution;
import dev.inarow.solve.Solver;
import dev.inarow.solve.Value;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Works out what the network should learn from a finished game. For one thread. */
final class Labeller {
    /** As in TD(lambda): how much of a position's target comes from the searches after it, and not from its own. */
    private static final double LAMBDA = 0.7;

    private static final Budget SOLVER_BUDGET = Budget.standard().withThreads(1).withMemory(1 << 21);

    private final Game game;
    private final Solver solver;
    private final long solverNodes;

    /** @param solverNodes what the exact solver may spend on one game */
    Labeller(Game game, long solverNodes) {
        this.game = game;
        this.solverNodes = solverNodes;
        solver = Solver.builder(game).budget(SOLVER_BUDGET).noBook().build();
    }

    /** @param searches those of the last so many moves */
    SelfPlayGame label(int[] moves, List<SearchedMove> searches) {
        int first = moves.length - searches.size();
        Map<Integer, Double> exact = solveBackwards(moves, searches);
        SelfPlayGame labelled = new SelfPlayGame(game.spec(), moves, new int[moves.length], new float[moves.length]);
        Arrays.fill(labelled.bestMoves(), Board.NONE);
        Arrays.fill(labelled.targets(), Float.NaN);
        double laterForX = Double.NaN;
        for (int ply = moves.length - 1; ply >= first; ply--) {
            SearchedMove searched = searches.get(ply - first);
            double own = exact.getOrDefault(ply, HeuristicScore.expectedResult(searched.score()));
            // What followed a random move says nothing of the position before it.
            boolean standsAlone = Double.isNaN(laterForX)
                    || moves[ply] != searched.bestMove()
                    || exact.containsKey(ply)
                    || searched.seesTheEnd();
            double target = standsAlone ? own : LAMBDA * seenBy(searched.mover(), laterForX) + (1 - LAMBDA) * own;
            laterForX = seenBy(searched.mover(), target);
            if (searched.isQuiet()) {
                labelled.targets()[ply] = (float) target;
                labelled.bestMoves()[ply] = HeuristicScore.isLoss(searched.score()) ? Board.NONE : searched.bestMove();
            }
        }
        return labelled;
    }

    /** Turns X's result into this side's, and back. */
    private static double seenBy(int side, double result) {
        return side == Board.X ? result : 1 - result;
    }

    /**
     * Returns the exact results for the mover, by ply, from the end of the game back until the solver's nodes run out. It
     * passes over a side that is behind, since a loss must be proven against every move.
     */
    private Map<Integer, Double> solveBackwards(int[] moves, List<SearchedMove> searches) {
        Map<Integer, Double> exact = new HashMap<>();
        long nodesLeft = solverNodes;
        for (int index = searches.size() - 1; index >= 0 && nodesLeft > 0; index--) {
            SearchedMove searched = searches.get(index);
            if (searched.score() < 0 || searched.seesTheEnd()) {
                continue;
            }
            int ply = moves.length - searches.size() + index;
            Position position = Bridge.positionOf(game, MoveSequence.fromEmptyBoard(Arrays.copyOf(moves, ply)));
            Solution solution = solver.solve(position, Set.of(), SOLVER_BUDGET.withNodes(nodesLeft), Monitor.NONE);
            if (solution.value() == Value.UNKNOWN) {
                break;
            }
            nodesLeft -= solution.nodes();
            exact.put(ply, solution.value() == Value.DRAW ? 0.5 : solution.value() == Value.WIN ? 1 : 0);
        }
        return exact;
    }
}
