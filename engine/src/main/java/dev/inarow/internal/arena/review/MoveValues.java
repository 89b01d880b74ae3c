package dev.inarow.internal.arena.review;

import dev.inarow.game.Cell;
import dev.inarow.game.Position;
import dev.inarow.solve.Value;
import java.util.Comparator;
import java.util.List;
import java.util.OptionalInt;

/**
 * What is known of each legal move of a position, for the side to move.
 *
 * @param moves the best first
 * @param complete whether all is proven, so that more search would add nothing
 */
public record MoveValues(Position position, Outlook outlook, List<Entry> moves, long nodes, boolean complete) {
    /** One move. {@code plies} counts to the end of the game, where that is proven. */
    public record Entry(Cell move, Outlook outlook, OptionalInt plies) {
        /** Proven wins come first and the quickest of those, and proven losses last. */
        static final Comparator<Entry> BEST_FIRST = Comparator.comparingDouble(
                        (Entry entry) -> -entry.outlook.score().orElse(0.5))
                .thenComparingInt(entry ->
                        entry.plies.orElse(Integer.MAX_VALUE) * (entry.outlook.value() == Value.LOSS ? -1 : 1));
    }
}
