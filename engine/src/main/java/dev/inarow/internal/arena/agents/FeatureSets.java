package dev.inarow.internal.arena.agents;

import dev.inarow.input.InputException;
import dev.inarow.internal.board.Rules;
import dev.inarow.internal.heuristic.connect6.Connect6Features;
import dev.inarow.internal.heuristic.gomoku.GomokuFeatures;
import dev.inarow.internal.heuristic.nnue.FeatureSet;
import dev.inarow.internal.heuristic.ultimate.UltimateFeatures;
import java.util.Optional;

/** The one place that says which games have an engine of their own. */
public final class FeatureSets {

    private FeatureSets() {}

    /** Throws an {@link InputException} if the game has none. */
    public static FeatureSet require(Rules rules) {
        return of(rules)
                .orElseThrow(
                        () -> new InputException(
                                "The engine has no network for " + rules.spec()
                                        + ". It has one for five in a row, for six with two stones a turn, and for Ultimate on 3 by 3."));
    }

    public static Optional<FeatureSet> of(Rules rules) {
        if (GomokuFeatures.suits(rules)) {
            return Optional.of(new GomokuFeatures());
        }
        if (Connect6Features.suits(rules)) {
            return Optional.of(new Connect6Features());
        }
        return UltimateFeatures.suits(rules) ? Optional.of(new UltimateFeatures()) : Optional.empty();
    }
}
