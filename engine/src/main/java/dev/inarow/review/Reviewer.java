package dev.inarow.review;

import dev.inarow.agent.Agent;
import dev.inarow.agent.Choice;
import dev.inarow.game.Cell;
import dev.inarow.game.Game;
import dev.inarow.game.Position;
import dev.inarow.input.InputException;
import dev.inarow.internal.arena.agents.AgentSpec;
import dev.inarow.internal.arena.registry.AgentRegistry;
import dev.inarow.internal.runtime.budget.BudgetMeter;
import dev.inarow.internal.text.Wording;
import dev.inarow.job.Budget;
import dev.inarow.job.Monitor;
import dev.inarow.solve.Solution;
import dev.inarow.solve.Solver;
import dev.inarow.solve.Value;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * Finds the mistakes of games. It asks the solver about each position, and an agent wherever the solver does not know.
 * It goes backwards, so that what it found of the end helps with the moves before. It keeps its tables from one game to
 * the next, and reviews one at a time.
 *
 * <pre>{@code Review review = Reviewer.of(game).review(game.parse("b2 b1 a1 c3 a3 a2 c1"));}</pre>
 */
public final class Reviewer {
    /** Half the step from one result to the next. A smaller fall in an estimate is too often noise. */
    private static final double MIN_LOSS_OF_A_MISTAKE = 0.25;

    private static final Duration DEFAULT_TIME = Duration.ofMillis(400);

    /** A position's outlook for the side to move, and the best move that was found there. */
    private record Finding(Outlook outlook, Optional<Cell> best) {}

    private final Solver solver;
    private final Agent agent;
    private final Budget perSearch;

    private Reviewer(Game game, Agent agent, Budget budget) {
        this.agent = agent;
        boolean nodesOnly = budget.time().isEmpty() && budget.nodes().isPresent();
        perSearch = nodesOnly
                ? budget
                : budget.withTime(
                        budget.time().orElse(DEFAULT_TIME).plusNanos(1).dividedBy(2));
        solver = Solver.builder(game).budget(perSearch).build();
    }

    /** Makes a reviewer that takes up to 400 ms a position, with the built-in engine for the estimates. */
    public static Reviewer of(Game game) {
        return of(game, AgentRegistry.make(AgentSpec.read("engine"), game, 1), Budget.standard());
    }

    /**
     * Makes a reviewer with any agent for the estimates, which the caller closes.
     *
     * @param budget for each position. The solver and the agent each get half of its time, and all of its nodes and its
     *     memory. If it limits neither, the time is 400 ms
     */
    public static Reviewer of(Game game, Agent agent, Budget budget) {
        return new Reviewer(game, agent, budget);
    }

    /** Reviews all the moves that led to a position. */
    public Review review(Position end) {
        return review(end, 0, Monitor.NONE);
    }

    /**
     * Reviews the moves after the first {@code skippedPlies}, which may be an opening or a record's set-up. If the
     * monitor cancels, the review holds the last moves only.
     *
     * @throws InputException if the position is of another game, or has fewer moves than are to be skipped
     */
    public synchronized Review review(Position end, int skippedPlies, Monitor monitor) {
        if (skippedPlies < 0 || skippedPlies > end.ply()) {
            throw new InputException(
                    "The plies to skip must be from 0 to " + end.ply() + ", not " + skippedPlies + ".");
        }
        BudgetMeter meter = new BudgetMeter(Budget.standard(), monitor);
        Monitor cancellation = meter.asMonitor();
        agent.newGame();
        Deque<Review.Move> moves = new ArrayDeque<>();
        List<Cell> played = end.moves();
        Outlook next = examine(end, cancellation).outlook();
        for (Position after = end; after.ply() > skippedPlies; after = after.undo()) {
            meter.note(Wording.count(after.ply() - skippedPlies, "move") + " left to review");
            Position before = after.undo();
            Review.Move move = reviewMove(
                    before, played.get(before.ply()), next.converted(after.toMove(), before.toMove()), cancellation);
            if (meter.isSpent()) {
                break;
            }
            moves.push(move);
            next = move.before();
        }
        return new Review(end, List.copyOf(moves), moves.size() == end.ply() - skippedPlies);
    }

    private Review.Move reviewMove(Position position, Cell played, Outlook after, Monitor monitor) {
        Finding found =
                after.value() == Value.WIN ? new Finding(after, Optional.of(played)) : examine(position, monitor);
        Outlook before = found.outlook();
        Optional<Cell> better = found.best().filter(move -> !move.equals(played));
        if (better.isPresent() && !before.isProven() && before.leadOver(after) >= MIN_LOSS_OF_A_MISTAKE) {
            // This may be the horizon effect, so the position after the better move is searched as long.
            Position instead = position.play(better.get());
            Outlook checked = examine(instead, monitor).outlook().converted(instead.toMove(), position.toMove());
            Outlook best = checked.leadOver(after) > 0 ? checked : after;
            // That two moves draw or lose proves nothing of the others.
            before = best.value() == Value.WIN ? best : best.asEstimate();
        }
        boolean mistake = before.leadOver(after) >= MIN_LOSS_OF_A_MISTAKE;
        return new Review.Move(position, played, before, after, mistake ? better : Optional.empty());
    }

    private Finding examine(Position position, Monitor monitor) {
        Solution solution = solver.solve(position, Set.of(), monitor);
        if (solution.isComplete()) {
            return new Finding(Outlook.proven(solution.value()), solution.bestMove());
        }
        Choice choice = agent.choose(position, perSearch, monitor);
        return new Finding(Outlook.of(choice), choice.move());
    }
}
