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

/** Turns games into lessons, and keeps those of the latest games. */
final class ReplayBuffer {
    /** How much of a position's target comes from the searches after it, and not from its own. */
    private static final double HINDSIGHT = 0.7;

    private final Function<Rules, NnuePosition> newField;
    private final int window;
    private final Map<String, NnuePosition> fields = new HashMap<>();
    private final Deque<List<TrainingExample>> byGame = new ArrayDeque<>();
    private final SplittableRandom random = new SplittableRandom(1);
    private final NodeCounter pulse =
            new NodeCounter(new BudgetMeter(Budget.standard(), Monitor.NONE), 1 << 20, () -> false);

    ReplayBuffer(FeatureSet design, int window) {
        this.window = window;
        newField = design.load(design.blank());
    }

    /** Turns the game by a random symmetry first, as not every engine's features are blind to those. */
    List<TrainingExample> add(SelfPlayGame game) {
        NnuePosition field = fields.computeIfAbsent(game.spec(), spec -> newField.apply(SpecReader.read(spec)));
        IntUnaryOperator turn = symmetry(field.cells());
        field.setUp(MoveSequence.fromEmptyBoard(game.moves().stream()
                .mapToInt(move -> turn.applyAsInt(move.cell()))
                .toArray()));
        List<TrainingExample> lessons = new ArrayList<>();
        double laterForX = Double.NaN;
        while (field.ply() > 0) {
            field.undo();
            SelfPlayGame.Move move = game.moves().get(field.ply());
            if (move.score() == HeuristicScore.NONE) {
                laterForX = Double.NaN;
                continue;
            }
            boolean isX = field.toMove() == Board.X;
            double ownForX = HeuristicScore.share(isX ? move.score() : -move.score());
            boolean playedOn = move.cell() == move.best() && !Double.isNaN(laterForX);
            laterForX = playedOn ? HINDSIGHT * laterForX + (1 - HINDSIGHT) * ownForX : ownForX;
            // The search never trusts an estimate of the other positions.
            if (field.outcome() == HeuristicScore.NONE && !field.mustAnswer() && field.forcedWin(0, pulse) == 0) {
                int best = HeuristicScore.isLoss(move.score()) ? Board.NONE : turn.applyAsInt(move.best());
                lessons.add(lesson(field, isX ? laterForX : 1 - laterForX, best));
            }
        }
        byGame.add(lessons);
        if (byGame.size() > window) {
            byGame.remove();
        }
        return lessons;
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

    private static TrainingExample lesson(NnuePosition field, double share, int best) {
        MoveList list = new MoveList();
        field.listMoves(list);
        IntStream rest = IntStream.range(0, list.size()).map(list::cell).filter(cell -> cell != best);
        IntStream moves = best == Board.NONE ? IntStream.empty() : IntStream.concat(IntStream.of(best), rest);
        StringBuilder features = new StringBuilder();
        moves.forEach(cell -> features.append(chars(field.moveFeatures(cell))));
        return new TrainingExample(
                chars(field.features(field.toMove())),
                chars(field.features(Board.opponent(field.toMove()))),
                (float) share,
                features.toString().toCharArray(),
                field.moveFeatures(list.cell(0)).length);
    }

    private static char[] chars(int[] features) {
        char[] chars = new char[features.length];
        for (int i = 0; i < chars.length; i++) {
            chars[i] = (char) features[i];
        }
        return chars;
    }
}
