package dev.inarow.internal.learning.model;

import dev.inarow.input.InputException;
import dev.inarow.internal.board.Rules;
import dev.inarow.internal.board.UltimateBoard;
import dev.inarow.internal.geometry.Geometry;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Numbers the features of a {@link NeuralNet}. Stored models rely on the order:
 *
 * <ol>
 * <li>who is to move, and whether more stones follow in this turn;
 * <li>for each of the {@link TupleInputs}, what it holds;
 * <li>for each line of K cells, its <em>pattern</em>: 0 if both sides have stones on it, and else a bit for each cell that
 *     is taken, with one more bit above those if the stones are O's.
 * </ol>
 *
 * <p>An empty input and an empty line have no feature, which keeps a large board cheap.
 */
final class NeuralFeatures {
    static final int TURNS = 4;
    static final int CONTENTS = 4;

    private static final int MAX_LINE_LENGTH = 8;
    private static final int MAX_FEATURES = 1 << 16;

    final TupleInputs inputs;
    final int lineLength;
    final int lines;

    /** By input, two ints for each line through it: the line, and the input's place on it. */
    final int[][] memberships;

    /** By X's stones on a line as bits, with O's above them: the line's pattern. */
    final short[] patterns;

    /** @throws InputException if the game has too many */
    NeuralFeatures(Rules rules) {
        lineLength = rules.geometry().lineLength();
        int boards = rules.hasSmallBoards() ? 1 + rules.geometry().grid().size() : 1;
        if (lineLength > MAX_LINE_LENGTH
                || (((long) boards * rules.geometry().lineCount()) << (lineLength + 1)) > MAX_FEATURES) {
            throw new InputException("The lines of " + rules.spec()
                    + " have too many patterns for zero-neural. Take zero, whose network is for boards of any size.");
        }
        inputs = new TupleInputs(rules);
        List<int[]> all = linesOf(rules);
        lines = all.size();
        memberships = membershipsIn(all);
        patterns = new short[1 << (2 * lineLength)];
        for (int stones = 1; stones < 1 << lineLength; stones++) {
            patterns[stones] = (short) stones;
            patterns[stones << lineLength] = (short) (1 << lineLength | stones);
        }
    }

    /** Ultimate has the lines of each small board, and then those of the board of boards. */
    private List<int[]> linesOf(Rules rules) {
        Geometry geometry = rules.geometry();
        List<IntUnaryOperator> boards = new ArrayList<>();
        if (rules.newBoard() instanceof UltimateBoard ultimate) {
            IntStream.range(0, geometry.grid().size())
                    .forEach(small -> boards.add(spot -> ultimate.cellOf(small, spot)));
            boards.add(inputs::winnerInput);
        } else {
            boards.add(cell -> cell);
        }
        return boards.stream()
                .flatMap(inputOf -> IntStream.range(0, geometry.lineCount())
                        .mapToObj(line -> IntStream.range(0, lineLength)
                                .map(geometry.line(line)::cell)
                                .map(inputOf)
                                .toArray()))
                .toList();
    }

    private int[][] membershipsIn(List<int[]> all) {
        List<IntStream.Builder> byInput =
                Stream.generate(IntStream::builder).limit(inputs.count()).toList();
        for (int line = 0; line < all.size(); line++) {
            for (int place = 0; place < lineLength; place++) {
                byInput.get(all.get(line)[place]).add(line).add(place);
            }
        }
        return byInput.stream().map(pairs -> pairs.build().toArray()).toArray(int[][]::new);
    }

    int firstOfInput(int input) {
        return TURNS + input * CONTENTS;
    }

    int firstOfLine(int line) {
        return firstOfInput(inputs.count()) + (line << (lineLength + 1));
    }

    int count() {
        return firstOfLine(lines);
    }
}
