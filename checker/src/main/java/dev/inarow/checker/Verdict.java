package dev.inarow.checker;

import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** What a file claims, as far as that could be read, and whether it proves it. */
public final class Verdict {
    @Nullable
    String game;

    @Nullable
    String setUp;

    @Nullable
    String winner;

    @Nullable
    String value;

    @Nullable
    String reason;

    List<String> moves = List.of();
    long steps;
    boolean blocks;

    Verdict() {}

    /** Tells whether the file proves its claim. If not, nothing else here is to be believed. */
    public boolean isValid() {
        return reason == null;
    }

    /** Says in a sentence why the proof is not valid. */
    public Optional<String> reason() {
        return Optional.ofNullable(reason);
    }

    /** Returns the game's spec. */
    public Optional<String> game() {
        return Optional.ofNullable(game);
    }

    /**
     * Returns the set-up that the {@link #moves} start from, such as {@code xx./.../... o}: the rows from the top, and the
     * side to move. There is none if they start from the empty board.
     */
    public Optional<String> setUp() {
        return Optional.ofNullable(setUp);
    }

    /** Lists the cells played, from the {@link #setUp} if there is one, to reach the position that the claim is about. */
    public List<String> moves() {
        return moves;
    }

    /** Returns the claim as {@code x}, {@code o} or {@code draw}. */
    public Optional<String> winner() {
        return Optional.ofNullable(winner);
    }

    /** Returns the claim for the side to move: {@code win}, {@code draw} or {@code loss}. */
    public Optional<String> value() {
        return Optional.ofNullable(value);
    }

    /** Tells whether the proof is valid and also shows that O stops every line of X's with no threat of its own. */
    public boolean oBlocks() {
        return isValid() && blocks;
    }

    /** Counts the steps that were checked. */
    public long steps() {
        return steps;
    }

    @Override
    public String toString() {
        if (!isValid()) {
            return "Not valid. " + reason;
        }
        String result = "draw".equals(winner) ? "is a draw" : "is a win for " + ("x".equals(winner) ? "X" : "O");
        return "Valid: " + game + (setUp == null ? "" : " from the set-up '" + setUp + "'")
                + (moves.isEmpty() ? "" : " after " + String.join(" ", moves)) + " " + result + ".";
    }
}
