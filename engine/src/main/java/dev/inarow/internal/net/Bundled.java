package dev.inarow.internal.net;

import dev.inarow.internal.board.Rules;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;

/** Makes fields with the weights that ship in the jar, which are read once. */
public final class Bundled {
    private static final Map<String, Function<Rules, LearnedField>> LOADED = new ConcurrentHashMap<>();

    private Bundled() {}

    public static LearnedField field(Design design, Rules rules) {
        return LOADED.computeIfAbsent(design.name(), name -> design.load(Weights.bundled(name)))
                .apply(rules);
    }
}
