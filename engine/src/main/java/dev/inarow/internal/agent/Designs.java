package dev.inarow.internal.agent;

import dev.inarow.internal.board.Rules;
import dev.inarow.internal.net.Design;
import dev.inarow.internal.net.LearnedField;
import dev.inarow.internal.net.Weights;
import dev.inarow.internal.shape.ShapeDesign;
import dev.inarow.internal.ultimate.UltimateDesign;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;

/** The one place that says which games have an engine of their own. */
public final class Designs {
    private static final Map<String, Function<Rules, LearnedField>> LOADED = new ConcurrentHashMap<>();

    private Designs() {}

    public static Optional<Design> of(Rules rules) {
        if (ShapeDesign.suits(rules)) {
            return Optional.of(new ShapeDesign(rules));
        }
        return UltimateDesign.suits(rules) ? Optional.of(new UltimateDesign()) : Optional.empty();
    }

    /** Makes a field with the bundled weights, which are read once. */
    static LearnedField bundledField(Design design, Rules rules) {
        return LOADED.computeIfAbsent(design.name(), name -> design.load(Weights.bundled(name)))
                .apply(rules);
    }
}
