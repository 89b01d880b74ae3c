package dev.inarow.internal.arena.protocol;

import dev.inarow.game.Cell;
import dev.inarow.game.Game;
import dev.inarow.internal.record.Points;
import dev.inarow.job.Budget;
import java.time.Duration;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** What both ends of CodinGame's protocol for Ultimate agree on. */
public final class CodinGame {
    public static final Duration FIRST_TURN = Duration.ofSeconds(1);
    public static final Duration LATER_TURNS = Duration.ofMillis(100);
    public static final String NO_MOVE = "-1 -1";

    /** A row and a column, and then anything that a bot likes to add. */
    public static final Pattern POINT = Pattern.compile("(-?[0-9]{1,9})\\s+(-?[0-9]{1,9})(?:\\s.*)?");

    private CodinGame() {}

    /** The first turn includes starting up, so it never gets less than usual. */
    public static Duration time(Budget budget, boolean firstTurn) {
        Duration time = budget.time().orElse(LATER_TURNS);
        return firstTurn && time.compareTo(FIRST_TURN) < 0 ? FIRST_TURN : time;
    }

    public static String write(Game game, Cell cell) {
        return Points.y(game, cell) + " " + cell.column();
    }

    public static Optional<Cell> read(Game game, Matcher point) {
        return Points.at(game, Integer.parseInt(point.group(2)), Integer.parseInt(point.group(1)));
    }
}
