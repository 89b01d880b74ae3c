package dev.inarow.review;

import dev.inarow.agent.Choice;
import dev.inarow.game.Side;
import dev.inarow.solve.Value;
import java.util.Locale;
import java.util.OptionalDouble;

/**
 * How a position stands for one side: a proven {@link #value}, or an {@link #estimate}, or neither. Immutable.
 *
 * <pre>{@code boolean lost = review.moves().get(0).after().value() == Value.LOSS;}</pre>
 */
public final class Outlook {
    static final Outlook UNKNOWN = new Outlook(Value.UNKNOWN, OptionalDouble.empty());

    private final Value value;

    /** From 0 for a loss to 1 for a win, whether proven or estimated, so that the two can be compared. */
    private final OptionalDouble score;

    private Outlook(Value value, OptionalDouble score) {
        this.value = value;
        this.score = score;
    }

    static Outlook proven(Value value) {
        return new Outlook(value, OptionalDouble.of(value == Value.WIN ? 1 : value == Value.DRAW ? 0.5 : 0));
    }

    static Outlook of(Choice choice) {
        return choice.value() == Value.UNKNOWN ? new Outlook(Value.UNKNOWN, choice.estimate()) : proven(choice.value());
    }

    /** Returns the value under perfect play, which is unknown unless it is proven. */
    public Value value() {
        return value;
    }

    public boolean isProven() {
        return value != Value.UNKNOWN;
    }

    /** Returns the score that an agent expects, from 0 to 1, if it has an opinion and nothing is proven. */
    public OptionalDouble estimate() {
        return isProven() ? OptionalDouble.empty() : score;
    }

    OptionalDouble score() {
        return score;
    }

    /** Keeps the score, but does not claim that it is proven. */
    Outlook asEstimate() {
        return new Outlook(Value.UNKNOWN, score);
    }

    /** Turns the outlook of one side into that of another, or of the same. */
    Outlook converted(Side from, Side to) {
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

    /** Says {@code a proven win}, {@code an estimated score of 0.620} or {@code unknown}. The wording may change. */
    @Override
    public String toString() {
        if (isProven()) {
            return "a proven " + value.name().toLowerCase(Locale.ROOT);
        }
        return score.isEmpty()
                ? "unknown"
                : String.format(Locale.ROOT, "an estimated score of %.3f", score.getAsDouble());
    }
}
