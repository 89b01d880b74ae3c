package dev.inarow.internal.heuristic.nnue;

import dev.inarow.internal.board.Rules;
import dev.inarow.internal.heuristic.pvs.SearchPosition;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;

/** Makes positions that evaluate with the weights in the jar. Each network is read once, and then shared. */
public final class BundledWeights {
    private static final Map<String, Function<Rules, SearchPosition>> LOADED = new ConcurrentHashMap<>();

    private BundledWeights() {}

    public static SearchPosition newPosition(FeatureSet featureSet, Rules rules) {
        return LOADED.computeIfAbsent(featureSet.bundledNetwork(rules), name -> featureSet.load(of(featureSet, rules)))
                .apply(rules);
    }

    public static NnueWeights of(FeatureSet featureSet, Rules rules) {
        String name = featureSet.bundledNetwork(rules) + ".network";
        try (InputStream in = Objects.requireNonNull(BundledWeights.class.getResourceAsStream(name), name)) {
            return NnueWeights.of(featureSet, NnueWeights.FORMAT.open(in.readAllBytes(), name), name);
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }
}
