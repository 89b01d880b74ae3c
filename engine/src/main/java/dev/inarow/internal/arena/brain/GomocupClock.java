package dev.inarow.internal.arena.brain;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.concurrent.TimeUnit;

/** Shares out the time that a Gomocup manager grants. */
final class GomocupClock {
    private static final long UNKNOWN = -1;

    // A turn aims at the first fraction of what is left and never takes more than the second, so the time never runs
    // out.
    private static final int TURNS_AHEAD = 15;
    private static final int HARD_TURNS_AHEAD = 5;

    /** Kept back for the long tail of a drawn game, whose moves each cost a little however fast they are. */
    private static final long MILLIS_FOR_A_LATE_TURN = 10;

    private long turnMillis = UNKNOWN;
    private long matchMillis = UNKNOWN;
    private long spentMillis;
    private OptionalLong toldLeft = OptionalLong.empty();

    void setTurn(long millis) {
        turnMillis = Math.max(0, millis);
    }

    void setMatch(long millis) {
        matchMillis = Math.max(0, millis);
    }

    void setLeft(long millis) {
        toldLeft = OptionalLong.of(Math.max(0, millis));
    }

    void newGame() {
        // What the manager told us stands only if no time has gone since.
        toldLeft = spentMillis == 0 ? toldLeft : OptionalLong.empty();
        spentMillis = 0;
    }

    void spend(long sinceNanoTime) {
        long millis = TimeUnit.NANOSECONDS.toMillis(System.nanoTime() - sinceNanoTime) + 1;
        spentMillis += millis;
        toldLeft.ifPresent(left -> setLeft(left - millis));
    }

    boolean canSpareAMoment() {
        return left().orElse(Long.MAX_VALUE) > 5000;
    }

    private OptionalLong left() {
        if (matchMillis == 0) {
            return OptionalLong.empty();
        }
        return toldLeft.isPresent() || matchMillis == UNKNOWN ? toldLeft : OptionalLong.of(matchMillis - spentMillis);
    }

    /** Returns the usual time for this turn, unless neither the manager nor the user has set any. */
    Optional<Duration> limit(int emptyCells, Optional<Duration> atMost) {
        return share(TURNS_AHEAD, emptyCells, atMost);
    }

    /** Returns the time for this turn if its move is hard to choose. */
    Optional<Duration> hardLimit(int emptyCells, Optional<Duration> atMost) {
        return share(HARD_TURNS_AHEAD, emptyCells, atMost);
    }

    private Optional<Duration> share(int turnsAhead, int emptyCells, Optional<Duration> atMost) {
        List<Duration> limits = new ArrayList<>(atMost.stream().toList());
        if (turnMillis != UNKNOWN) {
            limits.add(Duration.ofMillis(turnMillis));
        }
        left().ifPresent(left -> {
            long reserve = Math.min(left / 2, emptyCells / 2 * MILLIS_FOR_A_LATE_TURN);
            limits.add(Duration.ofMillis(Math.max(0, left - reserve) / turnsAhead));
        });
        return limits.stream().min(Comparator.naturalOrder());
    }
}
