package dev.inarow.review;

import dev.inarow.game.Cell;
import dev.inarow.solve.Value;
import java.util.Comparator;
import java.util.List;
import java.util.OptionalInt;

/**
 * What a {@link MoveRanker} knows of each legal move of a position. All is for the side to move. Immutable.
 *
 * <pre>{@code Cell best = ranked.moves().get(0).move();}</pre>
 */
public final class RankedMoves {
    private final Outlook outlook;
    private final List<Entry> moves;
    private final long nodes;
    private final boolean complete;

    RankedMoves(Outlook outlook, List<Entry> moves, long nodes, boolean complete) {
        this.outlook = outlook;
        this.moves = moves;
        this.nodes = nodes;
        this.complete = complete;
    }

    /** Returns how the position itself stands. */
    public Outlook outlook() {
        return outlook;
    }

    /** Lists every legal move, the best first. A move of which nothing is known ranks as a draw would. */
    public List<Entry> moves() {
        return moves;
    }

    /** Counts the positions searched. */
    public long nodes() {
        return nodes;
    }

    /** Tells whether every value and distance is proven, so that more search would add nothing. */
    public boolean isComplete() {
        return complete;
    }

    @Override
    public String toString() {
        return moves.toString();
    }

    /** One legal move. */
    public static final class Entry {
        /** Orders by score, and then puts quicker wins and slower losses first. */
        static final Comparator<Entry> BEST_FIRST = Comparator.comparingDouble(
                        (Entry entry) -> -entry.outlook.score().orElse(0.5))
                .thenComparingInt(entry ->
                        entry.plies.orElse(Integer.MAX_VALUE) * (entry.outlook.value() == Value.LOSS ? -1 : 1));

        private final Cell move;
        private final Outlook outlook;
        private final OptionalInt plies;

        Entry(Cell move, Outlook outlook, OptionalInt plies) {
            this.move = move;
            this.outlook = outlook;
            this.plies = plies;
        }

        public Cell move() {
            return move;
        }

        /** Returns how the game stands after the move, for the side that makes it. */
        public Outlook outlook() {
            return outlook;
        }

        /** Returns a number of plies within which the winner is proven to win, this move included. */
        public OptionalInt pliesAtMost() {
            return plies;
        }

        @Override
        public String toString() {
            return move + ": " + outlook;
        }
    }
}
