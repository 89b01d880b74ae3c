package dev.inarow.internal.heuristic.pattern;

import dev.inarow.internal.heuristic.nnue.Layer;
import dev.inarow.internal.heuristic.nnue.NnueWeights;
import java.util.List;

/**
 * Carries a network over from Gomoku to Connect6, whose line patterns are alike up to the four. From random weights,
 * Connect6 is slow to find out that attacks can win at all.
 */
public final class PatternTransfer {
    private final PatternFeatures source;
    private final PatternFeatures target;
    private final NnueWeights from;
    private final NnueWeights to;

    private PatternTransfer(PatternFeatures source, NnueWeights from, PatternFeatures target) {
        this.source = source;
        this.target = target;
        this.from = from;
        to = NnueWeights.zero(target);
    }

    /** The result counts as having learned nothing, so that training may change it freely. */
    public static NnueWeights of(PatternFeatures source, NnueWeights weights, PatternFeatures target) {
        PatternTransfer transfer = new PatternTransfer(source, weights, target);
        transfer.copyCommonRows();
        transfer.copyCellPatterns();
        return transfer.to;
    }

    private void copyCommonRows() {
        for (Layer layer : List.of(target.direction, target.hidden, target.value, target.policy)) {
            copy(layer, 0, layer, 0, layer.rows());
        }
        copy(source.shared, 0, target.shared, 0, PatternFeatures.LINE_FEATURES);
        copy(source.self, 0, target.self, 0, PatternFeatures.LINE_FEATURES);
        copyMoveFeatures(
                2 * source.cellPatterns.size(), 2 * target.cellPatterns.size(), 2 * PatternFeatures.DISTANCE_CODES);
    }

    private void copyCellPatterns() {
        for (int linePatterns = 0; linePatterns < target.cellPatterns.ofLinePatterns.length; linePatterns++) {
            int old = source.cellPatterns.ofLinePatterns[linePatterns];
            int next = target.cellPatterns.ofLinePatterns[linePatterns];
            if ((old == 0) != (next == 0)) {
                continue;
            }
            for (boolean isViewers : new boolean[] {true, false}) {
                int oldRow = source.cellFeature(old, isViewers, false);
                int newRow = target.cellFeature(next, isViewers, false);
                copy(source.shared, oldRow, target.shared, newRow, 1);
                copy(source.self, oldRow, target.self, newRow, 1);
            }
            copyMoveFeatures(old, next, 1);
            copyMoveFeatures(source.cellPatterns.size() + old, target.cellPatterns.size() + next, 1);
        }
    }

    /** Every stone of the target's turn gets the weights of the source's last. */
    private void copyMoveFeatures(int oldRow, int newRow, int rows) {
        for (int stone = 0; stone < target.stonesPerTurn; stone++) {
            copy(source.quickPolicy, oldRow, target.quickPolicy, stone * target.moveFeaturesPerStone() + newRow, rows);
        }
    }

    private void copy(Layer oldLayer, int oldRow, Layer newLayer, int newRow, int rows) {
        int width = newLayer.width();
        System.arraycopy(from.of(oldLayer), oldRow * width, to.of(newLayer), newRow * width, rows * width);
    }
}
