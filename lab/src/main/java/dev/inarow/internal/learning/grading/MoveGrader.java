package dev.inarow.internal.learning.grading;

import dev.inarow.game.Cell;
import dev.inarow.game.Game;
import dev.inarow.game.Position;
import dev.inarow.game.Side;
import dev.inarow.game.Status;
import dev.inarow.internal.runtime.budget.BudgetMeter;
import dev.inarow.internal.runtime.budget.Stopped;
import dev.inarow.job.Budget;
import dev.inarow.solve.Solver;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SplittableRandom;

/** Judges moves by the solver, and remembers what that found. */
final class MoveGrader {
    private static final int LONGEST_SAMPLED_GAME = 120;

    private final Game game;
    private final Solver solver;
    private final BudgetMeter meter;
    private final Map<Position, Optional<Status>> results = new HashMap<>();

    /** The budget's nodes are for each position. */
    MoveGrader(Game game, Budget budget, BudgetMeter meter) {
        this.game = game;
        this.meter = meter;
        solver = Solver.builder(game).budget(budget).build();
    }

    Optional<Status> resultOf(Position position) {
        Optional<Status> result = results.computeIfAbsent(
                position,
                any -> solver.solve(position, Set.of(), meter.asMonitor()).result());
        if (meter.isSpent()) {
            results.remove(position);
            throw new Stopped();
        }
        return result;
    }

    /**
     * Takes one position from each of some random games, and keeps those that the solver decides.
     */
    List<Position> sample(int size, long seed) {
        SplittableRandom random = new SplittableRandom(seed);
        Set<Position> sample = new LinkedHashSet<>();
        Position start = game.start();
        for (int tries = 0; tries < 4 * size && sample.size() < size; tries++) {
            meter.note("labelling position " + (sample.size() + 1) + " of " + size);
            List<Position> played = new ArrayList<>();
            for (Position position = start; !position.isOver() && position.ply() < LONGEST_SAMPLED_GAME; ) {
                played.add(position);
                List<Cell> legal = position.legalMoves();
                position = position.play(legal.get(random.nextInt(legal.size())));
            }
            Position position = played.get(random.nextInt(played.size()));
            if (resultOf(position).isPresent()) {
                sample.add(position);
            }
        }
        return List.copyOf(sample);
    }

    Mistakes mistakesOf(GradedAgent candidate, List<Position> positions) {
        Mistakes mistakes = Mistakes.NONE;
        for (Position position : positions) {
            meter.note("position " + (mistakes.positions() + mistakes.undecided() + 1) + " of " + positions.size());
            mistakes = mistakes.plus(judge(position, candidate.movesAt(position)));
        }
        return mistakes;
    }

    /** The moves come first: one that wins needs no look at the position. */
    private Mistakes judge(Position position, List<Cell> moves) {
        Optional<Status> won = Optional.of(position.toMove() == Side.X ? Status.X_WINS : Status.O_WINS);
        boolean decided = true;
        for (Cell move : moves) {
            Optional<Status> after = resultOf(position.play(move));
            if (!after.equals(won)) {
                Optional<Status> before = resultOf(position);
                if (before.isPresent() && after.isPresent() && !before.equals(after)) {
                    return new Mistakes(1, 1, 0);
                }
                boolean lost = before.isPresent() && !before.equals(won) && before.get() != Status.DRAW;
                decided &= lost || (before.isPresent() && after.isPresent());
            }
        }
        return decided ? new Mistakes(1, 0, 0) : new Mistakes(0, 0, 1);
    }
}
