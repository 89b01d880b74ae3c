package dev.inarow.internal.heuristic.pattern;

import dev.inarow.internal.board.Board;
import dev.inarow.internal.heuristic.nnue.Layer;
import dev.inarow.internal.heuristic.nnue.NnueWeights;
import dev.inarow.internal.heuristic.simd.CellKernels;
import dev.inarow.internal.heuristic.simd.PackedLanes;
import java.util.List;

/**
 * The network of the Gomoku and Connect6 engines, with its weights packed for {@link CellKernels}. Immutable.
 *
 * <p>It looks at the <em>live</em> cells: the empty ones on which either side would make at least a two. Threats win by
 * combining along lines, so each live cell tells its neighbours on each of its four lines what it has to offer:
 *
 * <pre>
 *   a cell's features -- sum of rows -- clipped ReLU -- a message for each line, to three cells each way
 *            |                                               |
 *            +--------- sum of rows ---------------------- + + -- ReLU -- the cell's activations
 *
 *   all cells' activations, summed, and the context -- 32 hidden units, ReLU -- log-odds of winning
 *                                                              |
 *   a cell's activations ------------------------------- dot product ---------- what its priority gains
 * </pre>
 *
 * <p>Up to the activations it runs twice with the same weights, as X sees the board and as O does. A move changes the
 * features of some twenty cells, so only their messages are sent again. The hidden units choose the policy's weights,
 * which lets a move be rated by whether the position calls for attack or defence.
 */
public final class PatternNetwork {
    private static final int LINE_ROWS = CellKernels.DIRECTION_ROW + CellKernels.WORDS;
    private static final int CELL_ROWS = CellKernels.DIRECTION_ROW;

    /** Where the rows of a cell that is not live start. They are all 0. */
    static final int NO_FEATURE = 0;

    private static final int LINES_START = NO_FEATURE + LINE_ROWS;
    private static final int CELLS_START = LINES_START + PatternFeatures.LINE_FEATURES * LINE_ROWS;

    final PatternFeatures features;
    final long[] rows;
    final float[] hidden;
    final float[] value;
    final float[] policy;
    final int[] quickPolicy;

    PatternNetwork(PatternFeatures features, NnueWeights weights) {
        this.features = features;
        hidden = weights.of(features.hidden).clone();
        value = weights.of(features.value).clone();
        policy = weights.of(features.policy).clone();
        quickPolicy = weights.rounded(features.quickPolicy);
        boolean mayForbid = features.shared.rows() > features.cellFeature(0, true, true);
        rows = new long[cellsStart(Board.X, mayForbid) + features.cellPatterns.size() * CELL_ROWS];
        packLines(weights.rounded(features.direction), CellKernels.DIRECTION_ROW);
        for (Layer layer : List.of(features.shared, features.self)) {
            int[] rounded = weights.rounded(layer);
            int row = layer.equals(features.self) ? CellKernels.SELF_ROW : CellKernels.SHARED_ROW;
            packLines(rounded, row);
            packCells(rounded, row, Board.O, false);
            packCells(rounded, row, Board.X, false);
            if (mayForbid) {
                packCells(rounded, row, Board.X, true);
            }
        }
    }

    private void packLines(int[] layer, int row) {
        int patterns = 1 << CellPatterns.PATTERN_BITS;
        for (int direction = 0; direction < CellPatterns.DIRECTIONS; direction += 2) {
            for (int x = 0; x < patterns; x++) {
                for (int o = 0; o < patterns; o++) {
                    int seenByX = PatternFeatures.lineFeature(direction, x, o);
                    pack(
                            layer,
                            seenByX,
                            PatternFeatures.lineFeature(direction, o, x),
                            lineStart(direction, x, o) + row);
                }
            }
        }
    }

    private void packCells(int[] layer, int row, int side, boolean isRestricted) {
        for (int pattern = 0; pattern < features.cellPatterns.size(); pattern++) {
            pack(
                    layer,
                    features.cellFeature(pattern, side == Board.X, isRestricted),
                    features.cellFeature(pattern, side == Board.O, isRestricted),
                    cellStart(cellsStart(side, isRestricted), pattern) + row);
        }
    }

    private void pack(int[] layer, int seenByX, int seenByO, int row) {
        PackedLanes.pack(layer, seenByX, seenByO, CellKernels.CHANNELS, rows, row);
    }

    static int lineStart(int direction, int patternOfX, int patternOfO) {
        return LINES_START + PatternFeatures.lineFeature(direction, patternOfX, patternOfO) * LINE_ROWS;
    }

    /** Returns where the rows of one side's cell patterns start. Only X can be restricted. */
    int cellsStart(int side, boolean isRestricted) {
        int table = side == Board.O ? 0 : isRestricted ? 2 : 1;
        return CELLS_START + table * features.cellPatterns.size() * CELL_ROWS;
    }

    static int cellStart(int cellsStart, int cellPattern) {
        return cellsStart + cellPattern * CELL_ROWS;
    }
}
