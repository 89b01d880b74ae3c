package dev.inarow.internal.arena.agents;

import dev.inarow.agent.Choice;
import dev.inarow.game.Cell;
import dev.inarow.game.Position;
import dev.inarow.job.Monitor;
import dev.inarow.solve.Detail;
import dev.inarow.solve.Evaluation;
import dev.inarow.solve.Solution;
import dev.inarow.solve.Solver;
import dev.inarow.solve.Value;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Ranks one position's moves by what the solver proves of them, and fits a search's estimates in among those. */
final class ProvenRanking {
    /** The share of the search that the values get. The distances get what is then left. */
    private static final double SHARE_OF_VALUES = 0.7;

    private static final Comparator<Choice> BEST_FIRST = Comparator.comparingDouble(ProvenRanking::expectedResult)
            .thenComparingInt(ProvenRanking::speed)
            .reversed();

    private final Solver solver;
    private final Position position;
    private final MoveBudget allowance;
    private final Monitor monitor;
    private final Map<Cell, Choice> proven = new LinkedHashMap<>();

    /** The best that a move which is not proven may be; null if there is no such move. */
    private @Nullable Value bestUnproven;

    ProvenRanking(Solver solver, Position position, MoveBudget allowance, Monitor monitor) {
        this.solver = solver;
        this.position = position;
        this.allowance = allowance;
        this.monitor = monitor;
    }

    /** Evaluates every move, with this share of the budget. */
    void search(double share) {
        Solution values = solve(position, Set.of(Detail.EACH_MOVE), share * SHARE_OF_VALUES);
        bestUnproven = values.evaluations().values().stream()
                .filter(evaluation -> evaluation.value() == Value.UNKNOWN)
                .map(Evaluation::atMost)
                .max(Comparator.naturalOrder())
                .orElse(null);
        takeIn(values);
        if (values.isComplete()) {
            takeIn(solve(position, Set.of(Detail.EACH_MOVE, Detail.DISTANCE), share));
        }
    }

    private void takeIn(Solution solution) {
        solution.evaluations().forEach((move, evaluation) -> {
            if (evaluation.value() != Value.UNKNOWN) {
                proven.put(
                        move,
                        Choice.of(move)
                                .withProven(
                                        evaluation.value(), evaluation.plies().orElse(0)));
            }
        });
    }

    /** Tells whether so many moves are proven to be as good as any that is not proven. */
    boolean settlesTheTop(int count) {
        return proven.values().stream().filter(this::isUnsurpassed).count() >= count;
    }

    private boolean isUnsurpassed(Choice choice) {
        return bestUnproven == null
                || (choice.value() != Value.UNKNOWN && choice.value().compareTo(bestUnproven) >= 0);
    }

    /** Returns the best moves with their lines. Where a move is proven, that takes the place of its estimate. */
    List<Choice> top(int count, List<Choice> estimated) {
        Map<Cell, Choice> all = new LinkedHashMap<>();
        estimated.forEach(choice -> all.put(choice.move().orElseThrow(), Choices.unsettled(choice)));
        all.putAll(proven);
        // Estimated moves are ranked only against proven ones, and so must not outrank one that is known to be best.
        List<Choice> ranked = all.values().stream()
                .filter(choice -> !estimated.isEmpty() || isUnsurpassed(choice))
                .sorted(Comparator.comparing((Choice choice) -> !isUnsurpassed(choice))
                        .thenComparing(BEST_FIRST))
                .limit(count)
                .toList();
        List<Choice> top = new ArrayList<>();
        for (Choice choice : ranked) {
            Choice whole = proven.containsValue(choice) ? withLine(choice, 1.0 / (ranked.size() - top.size())) : choice;
            // The first speaks for the position, whose value is not proven while another move may be better.
            boolean claimsTooMuch = top.isEmpty() && choice.value() != Value.UNKNOWN && !isUnsurpassed(choice);
            top.add(claimsTooMuch ? whole.withEstimate(Choices.belowCertainty(expectedResult(choice))) : whole);
        }
        return top;
    }

    private Choice withLine(Choice choice, double share) {
        Set<Detail> details = new HashSet<>(Set.of(Detail.LINE));
        choice.pliesAtMost().ifPresent(plies -> details.add(Detail.DISTANCE));
        List<Cell> line = new ArrayList<>(choice.line());
        line.addAll(solve(position.play(line.get(0)), details, share).line());
        return Choice.ofLine(line)
                .withProven(choice.value(), choice.pliesAtMost().orElse(0));
    }

    private Solution solve(Position from, Set<Detail> details, double share) {
        Solution solution = solver.solve(from, details, allowance.rest(share), monitor);
        allowance.spend(solution.nodes());
        return solution;
    }

    /** A move with no estimate comes just before the proven losses. */
    private static double expectedResult(Choice choice) {
        return switch (choice.value()) {
            case WIN -> 1;
            case DRAW -> 0.5;
            case LOSS -> 0;
            case UNKNOWN -> Choices.belowCertainty(choice.estimate().orElse(0));
        };
    }

    /** Is higher for a quicker win, and for a slower loss. An unknown distance counts as the longest. */
    private static int speed(Choice choice) {
        int plies = choice.pliesAtMost().orElse(Integer.MAX_VALUE);
        return choice.value() == Value.WIN ? -plies : plies;
    }
}
