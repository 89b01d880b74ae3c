package dev.inarow.internal.learning.grading;

import dev.inarow.game.Cell;
import dev.inarow.game.Game;
import dev.inarow.game.Position;
import dev.inarow.game.Side;
import dev.inarow.game.Status;
import dev.inarow.internal.runtime.budget.BudgetMeter;
import dev.inarow.internal.runtime.budget.Stopped;
import dev.inarow.internal.runtime.store.Journal;
import dev.inarow.job.Budget;
import dev.inarow.solve.Solver;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Finds mistakes with the solver, and caches the results. Its methods throw {@link Stopped} once their meter is spent. */
final class MoveGrader {

    private final Solver solver;
    private final Optional<Journal> journal;

    private final Map<Position, Optional<Status>> results = new HashMap<>();

    /** The budget's nodes are for each position. */
    MoveGrader(Game game, Budget budget) {
        this(game, budget, Optional.empty());
    }

    MoveGrader(Game game, Budget budget, Optional<Journal> journal) {
        this.journal = journal;
        solver = Solver.builder(game).budget(budget).build();
    }

    /** Returns the result of perfect play, or nothing if the solver's nodes do not decide it. */
    Optional<Status> resultOf(Position position, BudgetMeter meter) {
        return results.computeIfAbsent(
                position,
                any -> Optional.of(recallOrSolve(position, meter)).filter(result -> result != Status.PENDING));
    }

    private Status recallOrSolve(Position position, BudgetMeter meter) {
        String question = "result " + position;
        Optional<Status> earlier = journal.flatMap(kept -> kept.recall(question, Status::valueOf));
        Status result = earlier.orElseGet(() ->
                solver.solve(position, Set.of(), meter.asMonitor()).result().orElse(Status.PENDING));
        if (meter.isSpent()) {
            throw new Stopped();
        }
        journal.filter(kept -> earlier.isEmpty()).ifPresent(kept -> kept.keep(question, result.name()));
        return result;
    }

    MistakeCount mistakesOf(GradedAgent agent, List<Position> positions, BudgetMeter meter) {
        agent.prefetch(() -> positions);
        MistakeCount mistakes = MistakeCount.NONE;
        for (Position position : positions) {
            meter.note("position " + (mistakes.positions() + mistakes.undecided() + 1) + " of " + positions.size());
            mistakes = mistakes.plus(grade(position, agent.movesAt(position), meter));
        }
        return mistakes;
    }

    /** Counts one position. With unequal probabilities, it is undecided unless every candidate can be judged. */
    MistakeCount grade(Position position, Candidates candidates, BudgetMeter meter) {
        Set<Cell> mistakes = new HashSet<>();
        boolean decided = true;
        for (Cell move : candidates.moves()) {
            Optional<Boolean> verdict = isMistake(position, move, meter);
            decided &= verdict.isPresent();
            if (verdict.orElse(false)) {
                if (candidates.isUniform() && candidates.moves().size() > 1) {
                    // There may be hundreds more, as a random player has, and each would cost a search.
                    return new MistakeCount(1, 1, Double.NaN, 0);
                }
                mistakes.add(move);
            }
        }
        return decided ? candidates.count(mistakes::contains) : new MistakeCount(0, 0, 0, 1);
    }

    /** The move is solved first, since one that wins is no mistake whatever the position's value. */
    private Optional<Boolean> isMistake(Position position, Cell move, BudgetMeter meter) {
        Optional<Status> won = Optional.of(position.toMove() == Side.X ? Status.X_WINS : Status.O_WINS);
        Optional<Status> after = resultOf(position.play(move), meter);
        if (after.equals(won)) {
            return Optional.of(false);
        }
        Optional<Status> before = resultOf(position, meter);
        if (before.isPresent() && after.isPresent()) {
            return Optional.of(!before.equals(after));
        }
        boolean lost = before.isPresent() && !before.equals(won) && before.get() != Status.DRAW;
        return lost ? Optional.of(false) : Optional.empty();
    }
}
