package dev.inarow.internal.heuristic.nnue;

import dev.inarow.internal.board.Rules;
import java.util.function.Function;

/**
 * The inputs of one engine's network: which facts about a position or a move count as <em>features</em>, each with a
 * number. It is also the engine's entry point, since it makes the positions that keep those features up to date.
 */
public interface FeatureSet {
    /** Returns the name of its bundled weights. */
    String name();

    /** Returns weights of the right size that are all zero. */
    NnueWeights blank();

    /**
     * Quantises the weights and builds the tables that threads can share. The function makes a position for one thread.
     */
    Function<Rules, NnuePosition> load(NnueWeights weights);

    /**
     * Lists a feature's <em>factors</em>: small numbers for what it has in common with other features. Training learns
     * a weight for each factor too (feature factorisation), so that rare features gain from common ones.
     */
    default int[] factors(int feature) {
        return new int[0];
    }

    /** Lists the {@link #factors} of a move's feature. */
    default int[] moveFactors(int moveFeature) {
        return new int[0];
    }
}
