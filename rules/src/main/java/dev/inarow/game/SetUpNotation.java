package dev.inarow.game;

import dev.inarow.input.InputException;
import dev.inarow.internal.geometry.Grid;
import dev.inarow.internal.notation.MoveReader;
import dev.inarow.internal.text.Wording;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Writes and reads a set-up on one line, as {@link Game#parseSetUp} describes it. */
final class SetUpNotation {
    /** No move is a lone x or o, so the last such word is the side to move, even if the board's cells stand apart. */
    private static final Pattern LINE = Pattern.compile(
            "(?<board>.*\\S)\\s(?<turn>[xo](?::\\w+)?)(?<moves>\\s.*)?", Pattern.CASE_INSENSITIVE | Pattern.DOTALL);

    private static final Pattern TURN = Pattern.compile("(?<side>[xo])(?::(?:(?<left>\\d{1,9})|(?<sent>[a-z]+\\d+)))?");

    /** The three parts of a set-up's text. */
    record Line(String board, String turn, String moves) {}

    private SetUpNotation() {}

    static Position read(Game game, String text) {
        Line line = split(text)
                .orElseThrow(() -> new InputException("A set-up is a board, then x or o for the side to move, then any"
                        + " moves: for example 'xx./.../... o c3'."));
        return begin(game, line.turn()).board(line.board()).build().play(line.moves());
    }

    static Optional<Line> split(String text) {
        Matcher line = LINE.matcher(text.strip().replaceAll("[,;]?\\h+|[,;](?=[xoXO](?::\\w+)?$)", " "));
        return line.matches()
                ? Optional.of(new Line(
                        line.group("board"), line.group("turn"), Objects.requireNonNullElse(line.group("moves"), "")))
                : Optional.empty();
    }

    /** Begins a set-up with a turn such as {@code o}, {@code o:1} or {@code o:b2}. */
    static SetUpBuilder begin(Game game, String written) {
        Matcher turn = TURN.matcher(written.strip().toLowerCase(Locale.ROOT));
        if (!turn.matches()) {
            throw new InputException("The side to move is x or o, not " + Wording.quote(written) + ".");
        }
        SetUpBuilder setUp = game.setUp(turn.group("side").equals("x") ? Side.X : Side.O);
        if (turn.group("left") != null) {
            setUp.stonesLeft(Integer.parseInt(turn.group("left")));
        }
        if (turn.group("sent") != null) {
            Grid small = game.rules().geometry().grid();
            setUp.sentTo(new Cell(small, MoveReader.readCell(small, turn.group("sent"))));
        }
        return setUp;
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
