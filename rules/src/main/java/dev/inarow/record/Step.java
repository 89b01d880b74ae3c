package dev.inarow.record;

import dev.inarow.game.Cell;
import dev.inarow.game.Side;
import dev.inarow.input.InputException;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** What a record says happened at one {@link MoveNode}. {@link Replay} checks it against the rules. */
sealed interface Step {
    Step NOTHING = new SetUp(Map.of(), null, 0, null);

    /** The side is null where the format does not name it. */
    record Move(@Nullable Side side, Cell cell) implements Step {}

    record Pass(Side side) implements Step {}

    /** Kept, and not thrown, so that a fault in one variation leaves the others readable. */
    record Unreadable(InputException cause) implements Step {}

    /**
     * Changes the board outside of play.
     *
     * @param stones the new contents of each cell that changes
     * @param toMove null if the record does not say
     * @param stonesLeft in the turn, or 0 if the record does not say
     * @param sentTo Ultimate's small board to be played, or null for any
     */
    record SetUp(
            Map<Cell, Optional<Side>> stones,
            @Nullable Side toMove,
            int stonesLeft,
            @Nullable Cell sentTo) implements Step {
        /** Joins two parts of a set-up, of which the first alone need not be a position. */
        SetUp then(SetUp later) {
            Map<Cell, Optional<Side>> both = new LinkedHashMap<>(stones);
            both.putAll(later.stones);
            return new SetUp(
                    both,
                    later.toMove != null ? later.toMove : toMove,
                    later.stonesLeft != 0 ? later.stonesLeft : stonesLeft,
                    later.sentTo != null ? later.sentTo : sentTo);
        }
    }
}
