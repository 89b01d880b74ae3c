package dev.inarow.internal.arena.agents;

import dev.inarow.agent.Choice;
import dev.inarow.game.Position;
import dev.inarow.game.Side;
import dev.inarow.game.Status;
import dev.inarow.job.Budget;
import dev.inarow.job.Monitor;
import dev.inarow.solve.Detail;
import dev.inarow.solve.Solution;
import dev.inarow.solve.Solver;
import dev.inarow.solve.Value;
import java.time.Duration;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Asks the exact solver, briefly, whether it can prove what a search believes. */
final class SolverConfirmation {
    private static final long NODES = 30_000;
    private static final long MEMORY = 1L << 21;

    /** Setting a solver up cannot be broken off, and takes longer the larger the board. */
    private static final Duration TIME_TO_SET_UP = Duration.ofMillis(100);

    private static final int CELLS_IN_THAT_TIME = 400;
    private static final Duration TIME_TO_ASK = Duration.ofMillis(10);

    private @Nullable Solver solver;

    static long memoryOf(Budget budget) {
        return Math.min(MEMORY, budget.memory() / 2);
    }

    /** Returns the choice with the position's value, if that is proven and the move keeps it; else as it was. */
    Choice of(Position position, Choice choice, Budget budget, Monitor monitor) {
        return confirm(position, choice, true, budget, monitor);
    }

    /** Returns the choice with the value of its move, if that is proven; else as it was. */
    Choice ofMove(Position position, Choice choice, Budget budget, Monitor monitor) {
        return confirm(position, choice, false, budget, monitor);
    }

    private Choice confirm(Position position, Choice choice, boolean mustBeBest, Budget budget, Monitor monitor) {
        Duration needed = (solver == null ? TIME_TO_SET_UP : TIME_TO_ASK)
                .multipliedBy(1 + position.game().cells().size() / (CELLS_IN_THAT_TIME + 1));
        if (budget.time().isPresent() && budget.time().get().compareTo(needed) < 0) {
            return choice;
        }
        MoveBudget allowance = new MoveBudget(MoveBudget.atMost(budget, NODES), MoveBudget.DEFAULT_TIME);
        if (solver == null) {
            solver = Solver.builder(position.game())
                    .budget(budget.withThreads(1).withMemory(MEMORY))
                    .noBook()
                    .build();
        }
        Position next = position.play(choice.move().orElseThrow());
        Solution after = solver.solve(next, Set.of(Detail.DISTANCE), allowance.rest(0.5), monitor);
        allowance.spend(after.nodes());
        Status won = position.toMove() == Side.X ? Status.X_WINS : Status.O_WINS;
        if (after.result().equals(Optional.of(won))) {
            return choice.withProven(Value.WIN, after.plies().orElse(-1) + 1);
        }
        if (after.result().isEmpty()) {
            return choice;
        }
        if (!mustBeBest) {
            return choice.withProven(
                    after.value() == Value.DRAW ? Value.DRAW : Value.LOSS,
                    after.plies().orElse(-1) + 1);
        }
        Solution here = solver.solve(position, Set.of(Detail.DISTANCE), allowance.rest(1), monitor);
        return here.result().equals(after.result())
                ? choice.withProven(here.value(), here.plies().orElse(0))
                : choice;
    }
}
