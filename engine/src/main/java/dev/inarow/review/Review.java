package dev.inarow.review;

import dev.inarow.game.Cell;
import dev.inarow.game.Position;
import dev.inarow.game.Side;
import java.util.List;
import java.util.Optional;

/**
 * What a {@link Reviewer} found in a game. Immutable.
 *
 * <pre>{@code review.mistakes().forEach(System.out::println);}</pre>
 */
public final class Review {
    private final Position end;
    private final List<Move> moves;
    private final boolean complete;

    Review(Position end, List<Move> moves, boolean complete) {
        this.end = end;
        this.moves = moves;
        this.complete = complete;
    }

    /** Returns the position after the last move. */
    public Position end() {
        return end;
    }

    /** Lists the moves in the order played; only the last ones, if the review is not complete. */
    public List<Move> moves() {
        return moves;
    }

    /** Lists the moves that have a {@link Move#better} one. */
    public List<Move> mistakes() {
        return moves.stream().filter(move -> move.better().isPresent()).toList();
    }

    /** Tells whether every move was reviewed, which fails only if the monitor cancelled. */
    public boolean isComplete() {
        return complete;
    }

    /** A move that was played. Both of its outlooks are for the side that played it. */
    public static final class Move {
        private final Position position;
        private final Cell played;
        private final Outlook before;
        private final Outlook after;
        private final Optional<Cell> better;

        Move(Position position, Cell played, Outlook before, Outlook after, Optional<Cell> better) {
            this.position = position;
            this.played = played;
            this.before = before;
            this.after = after;
            this.better = better;
        }

        /** Returns the move's place in the game, counted from 1. */
        public int number() {
            return position.ply() + 1;
        }

        public Side side() {
            return position.toMove();
        }

        public Cell played() {
            return played;
        }

        public Outlook before() {
            return before;
        }

        public Outlook after() {
            return after;
        }

        /** Returns a better move, if this one lowered a proven value, or an estimated score by 0.25 or more. */
        public Optional<Cell> better() {
            return better;
        }

        /** Tells whether both outlooks are proven, so that it is certain whether the move was a mistake. */
        public boolean isProven() {
            return before.isProven() && after.isProven();
        }

        @Override
        public String toString() {
            return number() + ". " + side() + " " + played + ", from " + before + " to " + after
                    + better.map(move -> "; better was " + move).orElse("");
        }
    }
}
