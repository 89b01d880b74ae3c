package dev.inarow.internal.record;

import dev.inarow.game.Position;
import dev.inarow.game.Side;
import dev.inarow.game.Status;
import java.util.List;
import java.util.Optional;

/**
 * A game as it is saved.
 *
 * @param setUpPlies how many of the first stones were set up, so that their order is made up
 * @param x the name of X's player, or empty
 * @param millis the time of each move, or empty
 * @param number its place in a match, counted from 1; or 0
 */
public record GameRecord(
        Position position,
        int setUpPlies,
        String x,
        String o,
        List<Long> millis,
        Optional<Default> lostBy,
        long number) {
    /** A loss that the board does not show. */
    public record Default(Side loser, String reason) {}

    public GameRecord(Position position, String x, String o) {
        this(position, 0, x, o, List.of(), Optional.empty(), 0);
    }

    public String nameOf(Side side) {
        return side == Side.X ? x : o;
    }

    /** Returns how the game ended, by forfeit too. */
    public Status result() {
        return lostBy.map(loss -> loss.loser() == Side.X ? Status.O_WINS : Status.X_WINS)
                .orElse(position.status());
    }
}
