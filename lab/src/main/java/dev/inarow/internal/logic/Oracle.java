package dev.inarow.internal.logic;

import dev.inarow.game.Game;
import dev.inarow.game.Status;
import dev.inarow.internal.board.Board;
import dev.inarow.internal.bridge.Bridge;
import dev.inarow.internal.job.Meter;
import dev.inarow.internal.notation.SpecReader;
import dev.inarow.internal.search.Scores;
import dev.inarow.internal.search.Stopped;
import dev.inarow.internal.search.Team;
import dev.inarow.internal.strategy.Strategies;
import dev.inarow.job.Budget;
import dev.inarow.solve.Solution;
import dev.inarow.solve.Solver;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Asks the solver whether a side can force a win. Its tables are made when first needed, and kept. */
final class Oracle {
    private final Game game;
    private final Budget budget;
    private final Team team;
    private @Nullable Solver solver;

    Oracle(Game game, Budget budget) {
        this.game = game;
        this.budget = budget;
        team = new Team(new Strategies(SpecReader.read(game.spec()), budget.memory()), budget.threads());
    }

    /** @throws Stopped if the budget runs out */
    boolean canForceWin(Board board, int side, int plies, Meter meter) {
        int cells = board.rules().grid().size();
        if (board.status() != Board.PENDING || plies == 0) {
            return board.status() == side;
        }
        if (plies >= cells - board.ply()) {
            return resultOf(board, meter) == (side == Board.X ? Status.X_WINS : Status.O_WINS);
        }
        // One probe answers this, also where the position is far too large to solve.
        int score = Scores.winAt(cells, board.ply() + plies);
        return side == board.toMove()
                ? team.reaches(board.moves(), score, meter)
                : !team.reaches(board.moves(), 1 - score, meter);
    }

    private Status resultOf(Board board, Meter meter) {
        solver = solver == null ? Solver.builder(game).budget(budget).build() : solver;
        Solution solution = solver.solve(Bridge.after(game.start(), board.moves()), Set.of(), meter.asMonitor());
        meter.add(solution.nodes());
        return solution.result().orElseThrow(Stopped::new);
    }
}
