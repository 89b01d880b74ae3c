package dev.inarow.internal.heuristic.nnue;

import dev.inarow.internal.board.Rules;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;

/** Makes positions that evaluate with the weights in the jar. Each network is read once, and then shared. */
public final class BundledWeights {
    private static final Map<String, Function<Rules, NnuePosition>> LOADED = new ConcurrentHashMap<>();

    private BundledWeights() {}

    public static NnuePosition newPosition(FeatureSet featureSet, Rules rules) {
        return LOADED.computeIfAbsent(featureSet.name(), name -> featureSet.load(NnueWeights.bundled(name)))
                .apply(rules);
    }
}
