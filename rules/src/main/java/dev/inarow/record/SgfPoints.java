package dev.inarow.record;

import dev.inarow.game.Cell;
import dev.inarow.game.Game;
import dev.inarow.game.Side;
import dev.inarow.input.InputException;
import dev.inarow.internal.record.Points;
import dev.inarow.internal.text.Wording;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/**
 * The ways that SGF files name a point. The standard has two letters: the column, then the row from the top. Little Golem
 * writes cells as inarow does, such as {@code j10}. Under {@code GM[511]} the letters are capitals, and rows count from the
 * bottom.
 */
final class SgfPoints {
    static final String CONNECT6 = "511";
    static final String RESIGNATION = "resign";

    private static final String LETTERS = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";
    private static final int SMALL_LETTERS = 26;

    /** Old files write a pass as this point, on boards that are too small to have it. */
    private static final String OLD_PASS = "tt";

    private static final Pattern POINT = Pattern.compile("[a-zA-Z]{1,4}+[0-9][0-9.]*+|[a-zA-Z]{2}");

    private final Game game;
    private final int longestSide;
    private final boolean rowsFromTheBottom;

    SgfPoints(Game game, String gameNumber) {
        this.game = game;
        longestSide = Collections.max(game.shape());
        rowsFromTheBottom = gameNumber.equals(CONNECT6);
    }

    /** Tells whether two letters can name every cell of the game. */
    static boolean reach(Game game) {
        return Points.isFlat(game) && Collections.max(game.shape()) <= LETTERS.length();
    }

    static String write(Game game, Cell cell) {
        return reach(game)
                ? "" + LETTERS.charAt(cell.column()) + LETTERS.charAt(Points.y(game, cell))
                : cell.toString();
    }

    /** Reads the value of B or W: a pass, a point, or the points of a whole turn. */
    List<Step> moves(Side side, String written) {
        String value = written.strip();
        if (value.equals(RESIGNATION)) {
            return List.of();
        }
        if (value.isEmpty()
                || value.equalsIgnoreCase("pass")
                || (value.equalsIgnoreCase(OLD_PASS) && longestSide <= LETTERS.indexOf('t'))) {
            return List.of(new Step.Pass(side));
        }
        List<String> points =
                POINT.matcher(value).results().map(MatchResult::group).toList();
        if (points.size() > game.stonesPerTurn() || !String.join("", points).equals(value.replaceAll("[ ,]", ""))) {
            throw noPoint(value);
        }
        return points.stream()
                .<Step>map(point -> new Step.Move(side, cell(point)))
                .toList();
    }

    /** Reads a value of AB, AW or AE: a point, a rectangle such as {@code aa:cc}, or nothing. */
    List<Cell> area(String written) {
        String[] corners = written.strip().split(":", 2);
        if (corners.length == 1 || !Points.isFlat(game)) {
            return written.isBlank() ? List.of() : List.of(cell(written.strip()));
        }
        Cell one = cell(corners[0]);
        Cell other = cell(corners[1]);
        List<Cell> cells = new ArrayList<>();
        for (int row = Math.min(one.row(), other.row()); row <= Math.max(one.row(), other.row()); row++) {
            for (int column = Math.min(one.column(), other.column());
                    column <= Math.max(one.column(), other.column());
                    column++) {
                cells.add(game.cell(column, row));
            }
        }
        return cells;
    }

    private Cell cell(String point) {
        if (!POINT.matcher(point).matches()) {
            throw noPoint(point);
        }
        if (!Character.isLetter(point.charAt(point.length() - 1))) {
            return game.cell(point);
        }
        String letters = longestSide <= SMALL_LETTERS ? point.toLowerCase(Locale.ROOT) : point;
        int row = LETTERS.indexOf(letters.charAt(1));
        return Points.at(
                        game,
                        LETTERS.indexOf(letters.charAt(0)),
                        rowsFromTheBottom ? game.shape().get(1) - 1 - row : row)
                .orElseThrow(() -> new InputException("The point " + Wording.quote(point) + " is off the board."));
    }

    private static InputException noPoint(String value) {
        return new InputException(Wording.quote(value) + " is not a point such as hh.");
    }
}
