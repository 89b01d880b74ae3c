package dev.inarow.internal.heuristic.nnue;

import dev.inarow.internal.board.Rules;
import java.util.function.Function;

/** The features of one engine, and how to put weights for them to use. */
public interface FeatureSet {
    /** Returns the name of its bundled weights. */
    String name();

    /** Returns weights of the right size that know nothing. */
    NnueWeights blank();

    /** Does the work that threads can share, and returns a maker of fields for the game. */
    Function<Rules, NnuePosition> load(NnueWeights weights);

    /** Names, by small numbers, what a feature has in common with others, so that training can fill in the rare ones. */
    default int[] factors(int feature) {
        return new int[0];
    }

    default int[] moveFactors(int moveFeature) {
        return new int[0];
    }
}
