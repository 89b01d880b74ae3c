package dev.inarow.internal.logic.evaluation;

import dev.inarow.game.Game;
import dev.inarow.game.Status;
import dev.inarow.internal.board.Board;
import dev.inarow.internal.bridge.Bridge;
import dev.inarow.internal.runtime.budget.BudgetMeter;
import dev.inarow.internal.runtime.budget.Stopped;
import dev.inarow.internal.solver.core.ExactScore;
import dev.inarow.internal.solver.core.ParallelSearch;
import dev.inarow.internal.solver.selection.SearchSelector;
import dev.inarow.job.Budget;
import dev.inarow.solve.Solution;
import dev.inarow.solve.Solver;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Asks the solver whether a side can force a win. Its tables are made when first needed, and kept. */
final class SolverOracle {
    private final Game game;
    private final Budget budget;
    private @Nullable ParallelSearch search;
    private @Nullable Solver solver;

    SolverOracle(Game game, Budget budget) {
        this.game = game;
        this.budget = budget;
    }

    /** @throws Stopped if the budget runs out */
    boolean canForceWin(Board board, int side, int plies, BudgetMeter meter) {
        int cells = board.rules().grid().size();
        if (board.status() != Board.PENDING || plies == 0) {
            return board.status() == side;
        }
        if (plies >= board.emptyCount()) {
            return resultOf(board, meter) == (side == Board.X ? Status.X_WINS : Status.O_WINS);
        }
        if (search == null) {
            search = new ParallelSearch(new SearchSelector(board.rules(), budget.memory()), budget.threads());
        }
        // One null-window probe answers this, also where the position is far too large to solve.
        int score = ExactScore.winAt(cells, board.stoneCount() + plies);
        return side == board.toMove()
                ? search.reaches(board.sequence(), score, meter)
                : !search.reaches(board.sequence(), 1 - score, meter);
    }

    private Status resultOf(Board board, BudgetMeter meter) {
        solver = solver == null ? Solver.builder(game).budget(budget).build() : solver;
        Solution solution = solver.solve(Bridge.positionOf(game, board.sequence()), Set.of(), meter.asMonitor());
        meter.add(solution.nodes());
        return solution.result().orElseThrow(Stopped::new);
    }
}
