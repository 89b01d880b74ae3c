package dev.inarow.internal.arena.review;

import dev.inarow.agent.Agent;
import dev.inarow.agent.Choice;
import dev.inarow.game.Cell;
import dev.inarow.game.Game;
import dev.inarow.game.Position;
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
 * Asks the solver about each position of a game, and an agent wherever the solver does not know. It goes backwards,
 * so that what was found of the end helps with the moves before it.
 */
public final class Reviewer {
    /** Half the step from one result to the next. A smaller fall in an estimate is too often noise. */
    private static final double LEAST_ESTIMATED_LOSS = 0.25;

    private static final Duration DEFAULT_TIME = Duration.ofMillis(400);

    /** For the side to move. */
    private record Finding(Outlook outlook, Optional<Cell> best) {}

    private final Solver solver;
    private final Agent agent;
    private final Budget each;

    /** The budget's time is for a position, and is halved between the solver and the agent. Each gets all the nodes. */
    public Reviewer(Game game, Agent agent, Budget budget) {
        this.agent = agent;
        boolean nodesOnly = budget.time().isEmpty() && budget.nodes().isPresent();
        each = nodesOnly
                ? budget
                : budget.withTime(
                        budget.time().orElse(DEFAULT_TIME).plusNanos(1).dividedBy(2));
        solver = Solver.builder(game).budget(each).build();
    }

    /** Reviews the moves that came after the first {@code skippedPlies}. */
    public Review review(Position end, int skippedPlies, Monitor monitor) {
        BudgetMeter meter = new BudgetMeter(Budget.standard(), monitor);
        Monitor quiet = meter.asMonitor();
        agent.newGame();
        Deque<Review.Move> moves = new ArrayDeque<>();
        List<Cell> played = end.moves();
        Outlook next = examine(end, quiet).outlook();
        for (Position after = end; after.ply() > skippedPlies; after = after.undo()) {
            meter.note(Wording.count(after.ply() - skippedPlies, "move") + " left to review");
            Position before = after.undo();
            Review.Move move =
                    weigh(before, played.get(before.ply()), next.passed(after.toMove(), before.toMove()), quiet);
            if (meter.isSpent()) {
                break;
            }
            moves.push(move);
            next = move.before();
        }
        return new Review(end, List.copyOf(moves), moves.size() == end.ply() - skippedPlies);
    }

    private Review.Move weigh(Position position, Cell played, Outlook after, Monitor monitor) {
        Finding found =
                after.value() == Value.WIN ? new Finding(after, Optional.of(played)) : examine(position, monitor);
        Outlook before = found.outlook();
        Optional<Cell> better = found.best().filter(move -> !move.equals(played));
        if (better.isPresent() && !before.isProven() && before.leadOver(after) >= LEAST_ESTIMATED_LOSS) {
            // The search may only have been too short to see what was coming, so its move gets the same scrutiny.
            Position instead = position.play(better.get());
            Outlook checked = examine(instead, monitor).outlook().passed(instead.toMove(), position.toMove());
            Outlook best = checked.leadOver(after) > 0 ? checked : after;
            // That two moves draw or lose proves nothing of the others.
            before = best.value() == Value.WIN ? best : new Outlook(Value.UNKNOWN, best.score());
        }
        boolean mistake = before.leadOver(after) >= LEAST_ESTIMATED_LOSS;
        return new Review.Move(
                position.ply() + 1, position.toMove(), played, before, after, mistake ? better : Optional.empty());
    }

    private Finding examine(Position position, Monitor monitor) {
        Solution solution = solver.solve(position, Set.of(), monitor);
        if (solution.isComplete()) {
            return new Finding(Outlook.proven(solution.value()), solution.bestMove());
        }
        Choice choice = agent.choose(position, each, monitor);
        return new Finding(Outlook.of(choice), choice.move());
    }
}
