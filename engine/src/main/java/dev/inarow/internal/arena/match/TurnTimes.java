package dev.inarow.internal.arena.match;

import java.time.Duration;

/** How long a player's turns took. A turn may have several stones. */
public record TurnTimes(long turns, Duration total, Duration longest) {
    static final TurnTimes NONE = new TurnTimes(0, Duration.ZERO, Duration.ZERO);

    TurnTimes plus(Duration turn) {
        return plus(new TurnTimes(1, turn, turn));
    }

    TurnTimes plus(TurnTimes other) {
        return new TurnTimes(
                turns + other.turns,
                total.plus(other.total),
                longest.compareTo(other.longest) > 0 ? longest : other.longest);
    }

    public Duration mean() {
        return turns == 0 ? Duration.ZERO : total.dividedBy(turns);
    }
}
