package dev.inarow.report;

import dev.inarow.game.Cell;
import dev.inarow.game.Game;
import dev.inarow.game.Status;
import dev.inarow.solve.Value;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;

/** The words that scripts see for statuses and values. */
public final class Words {
    private Words() {}

    public static String of(Status status) {
        return switch (status) {
            case X_WINS -> "x";
            case O_WINS -> "o";
            case DRAW -> "draw";
            case PENDING -> "pending";
        };
    }

    /** The style of the classic exercise, where A moves first. */
    public static String classic(Status status) {
        return switch (status) {
            case X_WINS -> "A";
            case O_WINS -> "B";
            case DRAW -> "Draw";
            case PENDING -> "Pending";
        };
    }

    public static String of(Value value) {
        return lowerCase(value);
    }

    /** Under gravity people go by columns. */
    public static String move(Game game, Cell cell) {
        return cell + (game.hasGravity() ? " (column " + (cell.column() + 1) + ")" : "");
    }

    static String lowerCase(Enum<?> constant) {
        return constant.name().toLowerCase(Locale.ROOT);
    }

    /** Breaks lines of over 100 letters at spaces. */
    static String wrap(String text) {
        return text.replaceAll("(?=.{101})(.{1,100}) +", "$1\n");
    }

    static String cells(List<Cell> cells) {
        return cells.stream().map(Cell::toString).collect(Collectors.joining(" "));
    }

    static String plies(int count) {
        return count + (count == 1 ? " ply" : " plies");
    }

    static String format(String pattern, Object... values) {
        return String.format(Locale.ROOT, pattern, values);
    }
}
