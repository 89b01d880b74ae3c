package dev.inarow.internal.arena.match;

import dev.inarow.game.Side;
import dev.inarow.game.Status;
import dev.inarow.record.GameRecord;

/** A game that has ended, on the board or by forfeit. */
public record PlayedGame(Fixture fixture, GameRecord record, TurnTimes timesOfX, TurnTimes timesOfO) {
    /** Returns 2 for a win, 1 for a draw and 0 for a loss. */
    int halfPoints(Side side) {
        Status result = record.result();
        return result == Status.DRAW ? 1 : (result == Status.X_WINS) == (side == Side.X) ? 2 : 0;
    }

    TurnTimes times(Side side) {
        return side == Side.X ? timesOfX : timesOfO;
    }
}
