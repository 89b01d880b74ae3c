package dev.inarow.solve;

import dev.inarow.game.Game;
import dev.inarow.game.Position;
import dev.inarow.input.InputException;
import dev.inarow.internal.board.Rules;
import dev.inarow.internal.bridge.Bridge;
import dev.inarow.internal.runtime.budget.BudgetMeter;
import dev.inarow.internal.runtime.memory.Memory;
import dev.inarow.internal.runtime.tasks.WorkerPool;
import dev.inarow.internal.solver.threats.ThreatAnalysis;
import dev.inarow.job.Budget;
import dev.inarow.job.Monitor;
import java.util.Arrays;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;

/**
 * Solves puzzles exactly: finds a win for the side to move in which each of its moves leaves a threat on the board. The
 * other side may answer anywhere, also with threats of its own.
 *
 * <pre>{@code
 * Position position = Game.of("gomoku").parse("h8 a1 i8 o1 i9 o15 j10 a15");
 * List<Cell> line = ThreatSolver.of(position.game()).solve(position, Threats.FOURS_AND_THREES).line();
 * }</pre>
 *
 * <p>It searches on one thread, and allocates its table at the first search. It is thread-safe, but solves one position
 * at a time.
 */
public final class ThreatSolver {
    private final Game game;
    private final Rules rules;
    private final Budget budget;
    private ThreatAnalysis.@Nullable Workspace workspace;

    private ThreatSolver(Game game, Budget budget) {
        this.game = game;
        this.budget = budget;
        rules = Bridge.rulesOf(game);
        ThreatAnalysis.objectionTo(rules).ifPresent(reason -> {
            throw new InputException("Cannot look for a win by threats in " + game + ": " + reason + ".");
        });
    }

    /** Makes a solver with the {@link Budget#standard() standard budget}. */
    public static ThreatSolver of(Game game) {
        return of(game, Budget.standard());
    }

    /**
     * Makes a solver with the budget's memory. The time and the nodes are granted anew to each position.
     *
     * @throws InputException unless the game has one stone a turn, any empty cell may be played, and the first line wins
     */
    public static ThreatSolver of(Game game, Budget budget) {
        return new ThreatSolver(game, budget);
    }

    /** Finds a win and its line, and any further details. */
    public ThreatSolution solve(Position position, Threats threats, Detail... details) {
        return solve(position, threats, Set.copyOf(Arrays.asList(details)), Monitor.NONE);
    }

    /**
     * Solves under a monitor. If that cancels, or the budget runs out, the solution holds what is proven by then.
     *
     * @throws InputException if the position is of another game or finished, or the table does not fit in the heap
     */
    public synchronized ThreatSolution solve(Position position, Threats threats, Set<Detail> details, Monitor monitor) {
        if (!position.game().equals(game)) {
            throw new InputException(
                    "This solver is for " + game + ", but the position is of " + position.game() + ".");
        }
        if (position.isOver()) {
            throw new InputException("The game is over, so there is no win by threats to look for.");
        }
        BudgetMeter meter = new BudgetMeter(budget, monitor);
        if (workspace == null) {
            workspace = new ThreatAnalysis.Workspace(rules, Memory.usableFor(rules, budget.memory()));
        }
        ThreatAnalysis.Question question = new ThreatAnalysis.Question(
                threats == Threats.FOURS_AND_THREES,
                details.contains(Detail.DISTANCE),
                details.contains(Detail.EACH_MOVE));
        ThreatAnalysis analysis = new ThreatAnalysis(workspace, Bridge.boardOf(position), question, meter);
        AtomicReference<ThreatAnalysis.Findings> found = new AtomicReference<>();
        WorkerPool deepStack = new WorkerPool(meter);
        deepStack.start(() -> found.set(analysis.run()));
        deepStack.join();
        return new ThreatSolution(position, threats, question.distance(), Objects.requireNonNull(found.get()), meter);
    }
}
