package dev.inarow.bench.tune;

import dev.inarow.internal.board.Board;
import dev.inarow.internal.board.MoveSequence;
import dev.inarow.internal.board.Rules;
import dev.inarow.internal.heuristic.nnue.FeatureSet;
import dev.inarow.internal.heuristic.nnue.NnuePosition;
import dev.inarow.internal.heuristic.pvs.HeuristicScore;
import dev.inarow.internal.heuristic.pvs.MoveList;
import dev.inarow.internal.notation.SpecReader;
import dev.inarow.internal.runtime.budget.BudgetMeter;
import dev.inarow.internal.runtime.budget.NodeCounter;
import dev.inarow.job.Budget;
import dev.inarow.job.Monitor;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.function.Function;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;

/** Turns games of self-play into training examples, and keeps those of the latest games. */
final class ReplayBuffer {
    /** As in TD(lambda): how much of a position's target comes from the searches after it, and not from its own. */
    private static final double LAMBDA = 0.7;

    private final Function<Rules, NnuePosition> newPosition;
    private final int window;
    private final Map<String, NnuePosition> positions = new HashMap<>();
    private final Deque<List<TrainingExample>> byGame = new ArrayDeque<>();
    private final SplittableRandom random = new SplittableRandom(1);
    private final NodeCounter counter =
            new NodeCounter(new BudgetMeter(Budget.standard(), Monitor.NONE), 1 << 20, () -> false);

    ReplayBuffer(FeatureSet featureSet, int window) {
        this.window = window;
        newPosition = featureSet.load(featureSet.blank());
    }

    /**
     * Adds a game and returns its examples. It is turned by a random symmetry, as not all features are blind to those.
     */
    List<TrainingExample> add(SelfPlayGame game) {
        NnuePosition position =
                positions.computeIfAbsent(game.spec(), spec -> newPosition.apply(SpecReader.read(spec)));
        IntUnaryOperator transform = symmetry(position.cells());
        position.setUp(MoveSequence.fromEmptyBoard(game.moves().stream()
                .mapToInt(move -> transform.applyAsInt(move.cell()))
                .toArray()));
        List<TrainingExample> examples = new ArrayList<>();
        double laterForX = Double.NaN;
        while (position.ply() > 0) {
            position.undo();
            SelfPlayGame.Move move = game.moves().get(position.ply());
            if (move.score() == HeuristicScore.NONE) {
                laterForX = Double.NaN;
                continue;
            }
            boolean isX = position.toMove() == Board.X;
            double ownForX = HeuristicScore.expectedResult(isX ? move.score() : -move.score());
            boolean playedOn = move.cell() == move.best() && !Double.isNaN(laterForX);
            laterForX = playedOn ? LAMBDA * laterForX + (1 - LAMBDA) * ownForX : ownForX;
            // The search never trusts an estimate of the other positions.
            if (position.outcome() == HeuristicScore.NONE
                    && !position.mustAnswer()
                    && position.forcedWin(0, counter) == 0) {
                int best = HeuristicScore.isLoss(move.score()) ? Board.NONE : transform.applyAsInt(move.best());
                examples.add(example(position, isX ? laterForX : 1 - laterForX, best));
            }
        }
        byGame.add(examples);
        if (byGame.size() > window) {
            byGame.remove();
        }
        return examples;
    }

    List<TrainingExample> all() {
        return byGame.stream().flatMap(List::stream).toList();
    }

    private IntUnaryOperator symmetry(int cells) {
        int side = (int) Math.sqrt(cells);
        int flips = side * side == cells ? random.nextInt(8) : 0;
        return cell -> {
            int column = (flips & 1) == 0 ? cell % side : side - 1 - cell % side;
            int row = (flips & 2) == 0 ? cell / side : side - 1 - cell / side;
            return (flips & 4) == 0 ? row * side + column : column * side + row;
        };
    }

    private static TrainingExample example(NnuePosition position, double expectedResult, int best) {
        MoveList list = new MoveList();
        position.listMoves(list);
        IntStream rest = IntStream.range(0, list.size()).map(list::cell).filter(cell -> cell != best);
        IntStream moves = best == Board.NONE ? IntStream.empty() : IntStream.concat(IntStream.of(best), rest);
        StringBuilder features = new StringBuilder();
        moves.forEach(cell -> features.append(chars(position.moveFeatures(cell))));
        return new TrainingExample(
                chars(position.features(position.toMove())),
                chars(position.features(Board.opponent(position.toMove()))),
                (float) expectedResult,
                features.toString().toCharArray(),
                position.moveFeatures(list.cell(0)).length);
    }

    private static char[] chars(int[] features) {
        char[] chars = new char[features.length];
        for (int i = 0; i < chars.length; i++) {
            chars[i] = (char) features[i];
        }
        return chars;
    }
}
