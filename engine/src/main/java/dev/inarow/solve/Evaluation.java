package dev.inarow.solve;

import dev.inarow.game.Position;
import dev.inarow.game.Side;
import dev.inarow.game.Status;
import dev.inarow.internal.board.Rules;
import dev.inarow.internal.bridge.Bridge;
import dev.inarow.internal.solver.core.ExactScore;
import java.util.Locale;
import java.util.Optional;
import java.util.OptionalInt;

/**
 * What is proven of a position, or of one of its moves. Everything here is for the side to move in the position asked,
 * and plies count from there. Nothing is an estimate: what the budget did not allow is missing. Immutable.
 */
public sealed class Evaluation permits Solution {
    /** The position asked, and whether its distance was wanted. */
    record Question(Position position, boolean distance) {
        Rules rules() {
            return Bridge.rulesOf(position.game());
        }
    }

    private final Question question;
    private final int lower;
    private final int upper;

    Evaluation(Question question, int lower, int upper) {
        this.question = question;
        this.lower = lower;
        this.upper = upper;
    }

    /** Returns what perfect play gives, or {@link Value#UNKNOWN} if that was not proven. */
    public Value value() {
        return atLeast() == atMost() ? atLeast() : Value.UNKNOWN;
    }

    /** Returns the worst that the value can be: of use when it is unknown. */
    public Value atLeast() {
        return Value.ofScore(lower);
    }

    /** Returns the best that the value can be. */
    public Value atMost() {
        return Value.ofScore(upper);
    }

    /** Returns how the game ends under perfect play, unless the value is unknown. */
    public Optional<Status> result() {
        Side mover = question.position().toMove();
        return switch (value()) {
            case WIN -> Optional.of(mover == Side.X ? Status.X_WINS : Status.O_WINS);
            case LOSS -> Optional.of(mover == Side.X ? Status.O_WINS : Status.X_WINS);
            case DRAW -> Optional.of(Status.DRAW);
            case UNKNOWN -> Optional.empty();
        };
    }

    /**
     * Returns the plies to the end when the winner hurries and the loser delays, if {@link Detail#DISTANCE} was asked
     * for and found. A draw has none; a finished game always has 0.
     */
    public OptionalInt plies() {
        if (question.position().isOver()) {
            return OptionalInt.of(0);
        }
        return hasExactScore() && lower != 0 ? OptionalInt.of(pliesAt(lower)) : OptionalInt.empty();
    }

    /** Returns a number of plies such that neither side can force a win in fewer; 0 for a proven draw. */
    public int pliesAtLeast() {
        return value() == Value.DRAW ? 0 : pliesAt(Math.max(Math.abs(lower), Math.abs(upper)));
    }

    /** Returns a number of plies within which the winner is proven to win, if there is a winner. */
    public OptionalInt pliesAtMost() {
        return lower > 0 || upper < 0 ? OptionalInt.of(pliesAt(lower > 0 ? lower : upper)) : OptionalInt.empty();
    }

    /**
     * Returns Pascal Pons' score, where gravity is the only option and {@link Detail#DISTANCE} was asked for and found:
     * 0 for a draw, else {@code (cells + 2 - last ply) / 2}, negative for a loss.
     */
    public OptionalInt score() {
        return hasExactScore() ? scoreAtLeast() : OptionalInt.empty();
    }

    /** Returns the lowest that the {@link #score} can be, in a game that has scores. It is there even if that is not. */
    public OptionalInt scoreAtLeast() {
        return ponsScoreOf(lower);
    }

    /** Returns the highest that the {@link #score} can be, in a game that has scores. */
    public OptionalInt scoreAtMost() {
        return ponsScoreOf(upper);
    }

    private OptionalInt ponsScoreOf(int bound) {
        return question.rules().isPlainGravity()
                ? OptionalInt.of((bound + Integer.signum(bound)) / 2)
                : OptionalInt.empty();
    }

    /** Tells whether all that was asked for was found. */
    public boolean isComplete() {
        return question.distance() ? lower == upper : value() != Value.UNKNOWN;
    }

    private boolean hasExactScore() {
        return question.distance() && lower == upper;
    }

    private int pliesAt(int score) {
        return ExactScore.lastPly(question.rules().grid().size(), score)
                - question.position().stoneCount();
    }

    /** Describes it for people, as in "win in 7". */
    @Override
    public String toString() {
        String word = value().name().toLowerCase(Locale.ROOT);
        if (value() == Value.UNKNOWN) {
            return word + (lower == 0 ? ", at least a draw" : upper == 0 ? ", at most a draw" : "");
        }
        if (value() == Value.DRAW || !question.distance()) {
            return word;
        }
        return word + " in " + pliesAtLeast()
                + (lower == upper ? "" : " to " + pliesAtMost().orElseThrow());
    }
}
