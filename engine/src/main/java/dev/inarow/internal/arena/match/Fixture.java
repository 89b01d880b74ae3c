package dev.inarow.internal.arena.match;

import dev.inarow.game.Position;
import dev.inarow.game.Side;
import dev.inarow.game.Status;
import dev.inarow.record.GameRecord;
import java.util.Collections;

/**
 * A game to be played.
 *
 * @param number counted from 1 over the whole tournament
 * @param round the same for the games that start from one dealt opening
 * @param x the place of X's player among the entrants
 */
public record Fixture(long number, long round, int x, int o, Position opening) {
    public int player(Side side) {
        return side == Side.X ? x : o;
    }

    /** Tells whether a record is of this game, to its end. */
    boolean isPlayedBy(GameRecord record) {
        return record.number() == number
                && record.result() != Status.PENDING
                && Collections.indexOfSubList(record.position().moves(), opening.moves()) == 0;
    }
}
