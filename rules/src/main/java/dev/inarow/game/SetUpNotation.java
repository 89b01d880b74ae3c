package dev.inarow.game;

import dev.inarow.input.InputException;
import dev.inarow.internal.geometry.Grid;
import dev.inarow.internal.notation.MoveReader;
import java.util.Locale;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Writes and reads a set-up on one line, as {@link Game#parseSetUp} describes it. */
final class SetUpNotation {
    /** No move is a lone x or o, so the last such word is the side to move, even if the board's cells stand apart. */
    private static final Pattern LINE = Pattern.compile(
            "(?<board>.*\\S)\\s+(?<side>[xo])(?::(?:(?<left>\\d{1,9})|(?<sent>[a-z]+\\d+)))?(?<moves>\\s.*)?",
            Pattern.CASE_INSENSITIVE | Pattern.DOTALL);

    private SetUpNotation() {}

    static Position read(Game game, String text) {
        Matcher line = LINE.matcher(text.strip().replaceAll("\\h+", " "));
        if (!line.matches()) {
            throw new InputException(
                    "A set-up is a board, then x or o for the side to move, then any moves: for example"
                            + " 'xx./.../... o c3'.");
        }
        SetUpBuilder setUp = game.setUp(Side.valueOf(line.group("side").toUpperCase(Locale.ROOT)))
                .board(line.group("board"));
        if (line.group("left") != null) {
            setUp.stonesLeft(Integer.parseInt(line.group("left")));
        }
        if (line.group("sent") != null) {
            Grid small = game.rules().geometry().grid();
            setUp.sentTo(new Cell(small, MoveReader.readCell(small, line.group("sent"))));
        }
        return setUp.build().play(Objects.requireNonNullElse(line.group("moves"), ""));
    }

    /** Writes the stones and the turn, without the moves. */
    static String write(Position position) {
        String turn = position.game().stonesPerTurn() > 1
                ? ":" + position.stonesLeft()
                : position.sentTo().map(board -> ":" + board).orElse("");
        return board(position) + " " + letterOf(position.toMove()) + turn;
    }

    private static String board(Position position) {
        Grid grid = position.game().rules().grid();
        StringBuilder text = new StringBuilder();
        for (int layer = 0; layer < grid.size(); layer += grid.columns() * grid.rows()) {
            text.append(layer > 0 ? "|" : "");
            for (int row = grid.rows() - 1; row >= 0; row--) {
                for (int column = 0; column < grid.columns(); column++) {
                    Cell cell = new Cell(grid, layer + row * grid.columns() + column);
                    text.append(
                            position.stoneAt(cell).map(SetUpNotation::letterOf).orElse("."));
                }
                text.append(row > 0 ? "/" : "");
            }
        }
        return text.toString();
    }

    private static String letterOf(Side side) {
        return side == Side.X ? "x" : "o";
    }
}
