package dev.inarow.bench.tune;

import dev.inarow.bench.tune.ValueNetworkTrainer.Example;
import dev.inarow.internal.board.Board;
import dev.inarow.internal.board.Rules;
import dev.inarow.internal.runtime.budget.BudgetMeter;
import dev.inarow.internal.solver.core.ParallelSearch;
import dev.inarow.internal.solver.core.ScoreNarrowing;
import dev.inarow.internal.solver.core.SearchFactory;
import dev.inarow.internal.solver.gravity.Estimates;
import dev.inarow.internal.solver.gravity.TrainingView;
import dev.inarow.internal.solver.gravity.ValueNetwork;
import dev.inarow.job.Budget;
import dev.inarow.job.Monitor;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;

/**
 * Plays a gravity game against itself until it can be solved at once, and labels the positions by TD(λ): each takes after
 * the look-ahead's estimate, and after the label of the next. A search meets many bad moves, so some here are random.
 */
final class GravitySelfPlay {
    private static final int EMPTIES_TO_SOLVE = 22;
    private static final double RANDOM_SHARE = 0.12;
    private static final int MOST_RANDOM_PLIES = 10;
    private static final double LAMBDA = 0.65;

    /** {@code features} is empty where the move is forced, since the network is never asked about that. */
    @SuppressWarnings("ArrayRecordComponent") // Turns are never compared.
    private record Turn(int[][] features, int estimate, boolean playedBest) {}

    private final Rules rules;
    private final TrainingView view;
    private final ParallelSearch solver;
    private final BudgetMeter meter = new BudgetMeter(Budget.standard(), Monitor.NONE);

    GravitySelfPlay(Rules rules, ValueNetwork network) {
        this.rules = rules;
        view = new TrainingView(rules, network);
        SearchFactory searches = view.searches();
        solver = new ParallelSearch(() -> searches, 1);
    }

    List<Example> play(int depth, Random random) {
        Board board = rules.newBoard();
        List<Turn> turns = new ArrayList<>();
        int randomPlies = random.nextInt(MOST_RANDOM_PLIES + 1);
        view.setUp(board.sequence());
        for (int[] safe = view.safeMoves();
                safe.length > 0 && board.emptyCount() > EMPTIES_TO_SOLVE;
                safe = view.safeMoves()) {
            int cell = safe[random.nextInt(safe.length)];
            if (board.ply() >= randomPlies) {
                TrainingView.Choice best = view.choose(depth);
                cell = random.nextDouble() < RANDOM_SHARE ? cell : best.cell();
                turns.add(new Turn(
                        safe.length > 1 ? view.features() : new int[0][], best.estimate(), cell == best.cell()));
            }
            board.play(cell);
            view.setUp(board.sequence());
        }
        ScoreNarrowing end = new ScoreNarrowing(board, board::sequence, true);
        end.finish(solver, meter);
        turns.add(new Turn(
                view.safeMoves().length > 1 ? view.features() : new int[0][], view.estimateOf(end.lower()), false));
        return label(turns);
    }

    private static List<Example> label(List<Turn> turns) {
        List<Example> examples = new ArrayList<>();
        double label = 0;
        for (int i = turns.size() - 1; i >= 0; i--) {
            Turn turn = turns.get(i);
            label = turn.playedBest() ? (1 - LAMBDA) * turn.estimate() - LAMBDA * label : turn.estimate();
            if (turn.features().length > 0) {
                examples.add(Example.of(turn.features(), (float) label / Estimates.UNIT));
            }
        }
        return examples;
    }
}
