package dev.inarow.internal.arena.review;

import dev.inarow.agent.Choice;
import dev.inarow.game.Side;
import dev.inarow.solve.Value;
import java.util.OptionalDouble;

/**
 * How a position stands for one side.
 *
 * @param value what is proven, which may be nothing
 * @param score from 0 for a loss to 1 for a win; an estimate unless the value is known, and empty if there is none
 */
public record Outlook(Value value, OptionalDouble score) {
    static Outlook proven(Value value) {
        return new Outlook(value, OptionalDouble.of(value == Value.WIN ? 1 : value == Value.DRAW ? 0.5 : 0));
    }

    public static Outlook of(Choice choice) {
        return choice.value() == Value.UNKNOWN ? new Outlook(Value.UNKNOWN, choice.estimate()) : proven(choice.value());
    }

    public boolean isProven() {
        return value != Value.UNKNOWN;
    }

    /** Turns the outlook of one side into that of another, or of the same. */
    Outlook passed(Side from, Side to) {
        if (from == to || score.isEmpty()) {
            return this;
        }
        return new Outlook(
                value == Value.WIN ? Value.LOSS : value == Value.LOSS ? Value.WIN : value,
                OptionalDouble.of(1 - score.getAsDouble()));
    }

    /** Returns by how much this is better, or 0 if either has no score. */
    double leadOver(Outlook other) {
        return score.isPresent() && other.score.isPresent() ? score.getAsDouble() - other.score.getAsDouble() : 0;
    }
}
