package dev.inarow.internal.agent;

import dev.inarow.internal.board.Rules;
import dev.inarow.internal.net.Design;
import dev.inarow.internal.shape.ShapeDesign;
import dev.inarow.internal.ultimate.UltimateDesign;
import java.util.Optional;

/** The one place that says which games have an engine of their own. */
public final class Designs {

    private Designs() {}

    public static Optional<Design> of(Rules rules) {
        if (ShapeDesign.suits(rules)) {
            return Optional.of(new ShapeDesign(rules));
        }
        return UltimateDesign.suits(rules) ? Optional.of(new UltimateDesign()) : Optional.empty();
    }
}
