package dev.inarow.internal.notation;

import static dev.inarow.internal.text.Wording.quote;

import dev.inarow.input.InputException;
import dev.inarow.internal.board.Board;
import dev.inarow.internal.geometry.Grid;
import java.util.List;
import java.util.function.IntConsumer;

/**
 * Reads moves in any notation: cells, columns under gravity, or {@code [row, column]} pairs. They may stand in a list, be
 * joined by underscores, or be numbered as in {@code 1. h8 i9 2. h9}.
 */
public final class MoveReader {
    public static final String FORMS = "Moves are cells (h8 i9), columns under gravity (4453), or [row,column] pairs.";

    private static final int LARGEST_DIGIT = 9;

    /** What may close a list of numbered moves. The referee goes by the moves alone. */
    private static final List<String> RESULTS = List.of("resign", "1-0", "0-1");

    private final Board board;
    private final Grid grid;
    private final Scanner text;
    private final IntConsumer play;
    private final int[] coordinates;
    private final int firstColumn;
    private int moveStart;

    /** The last number that was written before a move, or 0. */
    private int moveNumber;

    private MoveReader(Board board, String text, int firstColumn, IntConsumer play) {
        this.board = board;
        this.grid = board.rules().grid();
        this.text = new Scanner(text);
        this.firstColumn = firstColumn;
        this.play = play;
        coordinates = new int[grid.axes()];
    }

    /** Hands each move, once it is known to be legal, to {@code play}, which must make it on the board. */
    public static void read(Board board, String text, IntConsumer play) {
        read(board, text, 1, play);
    }

    /** The same, where the leftmost column has the number {@code firstColumn}. */
    public static void read(Board board, String text, int firstColumn, IntConsumer play) {
        new MoveReader(board, text, firstColumn, play).readAll();
    }

    /** Reads the name of one cell, whether or not it is free. */
    public static int readCell(Grid grid, String name) {
        Scanner text = new Scanner(name.strip());
        int[] coordinates = new int[grid.axes()];
        if (!scanCell(text, coordinates) || !text.atEnd() || grid.cellAt(coordinates) < 0) {
            throw new InputException("There is no cell " + quote(name) + ": " + cellRange(grid) + ".");
        }
        return grid.cellAt(coordinates);
    }

    /** Refuses the board's next move, which the user wrote as {@code written}. */
    public static InputException refusal(Board board, String written, String reason) {
        return new InputException("Move " + (board.ply() + 1) + " (" + quote(written) + "): " + reason + ".");
    }

    private void readAll() {
        text.skipSeparators();
        if (text.take("moves")) {
            text.skipSeparators();
            expect("=");
        }
        if (text.take("[")) {
            readList();
            return;
        }
        for (; !text.atEnd(); text.skipSeparators()) {
            skipMoveNumber();
            if (moveNumber > 0 && RESULTS.stream().anyMatch(text::restIs)) {
                return;
            }
            readMove(lastColumn() <= LARGEST_DIGIT);
            text.take("_");
        }
    }

    /** The numbers must count up, so that columns with dots between them, as in {@code 4.4.5}, do not pass for them. */
    private void skipMoveNumber() {
        if (!text.atDigit()) {
            return;
        }
        int start = text.position();
        int number = text.number();
        boolean goesOnFromStones =
                moveNumber == 0 && board.ply() > 0 && !board.rules().hasGravity();
        if ((number == moveNumber + 1 || goesOnFromStones) && (text.take("...") || text.take(".") || text.take(")"))) {
            moveNumber = number;
            text.skipSeparators();
        } else {
            text.goBackTo(start);
        }
    }

    private void readMove(boolean columnIsOneDigit) {
        moveStart = text.position();
        if (text.atDigit() && board.rules().hasGravity()) {
            readColumn(columnIsOneDigit);
        } else if (scanCell(text, coordinates)) {
            accept(grid.cellAt(coordinates));
        } else {
            String columns =
                    board.rules().hasGravity() ? ", and columns from " + firstColumn + " to " + lastColumn() : "";
            throw refusal(board, text.wordFrom(moveStart), "this is not a move; " + cellRange(grid) + columns);
        }
    }

    private static boolean scanCell(Scanner text, int[] coordinates) {
        if (!text.atLetter()) {
            return false;
        }
        coordinates[0] = text.column();
        for (int axis = 1; axis < coordinates.length; axis++) {
            if ((axis > 1 && !text.take(".")) || !text.atDigit()) {
                return false;
            }
            coordinates[axis] = text.number() - 1;
        }
        return !text.take(".");
    }

    private int lastColumn() {
        return firstColumn + grid.columns() - 1;
    }

    private void readColumn(boolean oneDigit) {
        int columns = grid.columns();
        int column = oneDigit ? text.digit() : text.number();
        if (column < firstColumn || column > lastColumn()) {
            String advice = column == 0
                    ? ". If yours count from 0, add --columns-from 0"
                    : lastColumn() > LARGEST_DIGIT
                            ? ", and past nine columns moves need spaces or commas between them"
                            : "";
            throw refusal("there is no such column; they run from " + firstColumn + " to " + lastColumn() + advice);
        }
        int cell = column - firstColumn;
        while (cell + columns < grid.size() && board.stoneAt(cell) != Board.EMPTY) {
            cell += columns;
        }
        if (board.stoneAt(cell) != Board.EMPTY && board.status() == Board.PENDING) {
            throw refusal("column " + column + " is full");
        }
        accept(cell);
    }

    private void readList() {
        for (text.skipSeparators(); !text.take("]"); text.skipSeparators()) {
            if (text.atLetter() || (text.atDigit() && board.rules().hasGravity())) {
                readMove(false);
            } else {
                readPair();
            }
        }
        text.skipSeparators();
        if (!text.atEnd()) {
            throw unexpected("the end of the list");
        }
    }

    private void readPair() {
        moveStart = text.position();
        expect("[");
        int row = pairNumber();
        int column = pairNumber();
        if (!text.take("]")) {
            throw unexpected("']'");
        }
        if (grid.axes() > 2) {
            throw refusal("a [row, column] pair cannot name a cell of a cube; " + cellRange(grid));
        }
        int cell = grid.cellAt(column, grid.rows() - 1 - row);
        if (cell < 0) {
            throw refusal("it is off the board; pairs run from [0,0] to [" + (grid.rows() - 1) + ","
                    + (grid.columns() - 1) + "]");
        }
        accept(cell);
    }

    private int pairNumber() {
        int sign = text.take("-") ? -1 : 1;
        if (!text.atDigit()) {
            throw unexpected("a number");
        }
        int number = sign * text.number();
        text.skipSeparators();
        return number;
    }

    private void expect(String symbol) {
        if (!text.take(symbol)) {
            throw unexpected(quote(symbol));
        }
        text.skipSeparators();
    }

    private void accept(int cell) {
        if (cell < 0) {
            throw refusal("it is off the board; " + cellRange(grid));
        }
        if (!board.isLegal(cell)) {
            throw refusal(board.objectionTo(cell).orElseThrow());
        }
        play.accept(cell);
    }

    private static String cellRange(Grid grid) {
        return "cells run from " + grid.name(0) + " to " + grid.name(grid.size() - 1);
    }

    private InputException unexpected(String wanted) {
        String found = text.atEnd() ? "the text ends" : "found " + quote(text.wordFrom(text.position()));
        return new InputException("Move " + (board.ply() + 1) + ": expected " + wanted + " at character "
                + (text.position() + 1) + ", but " + found + ". A list of moves looks like [[0,0],[2,0]].");
    }

    private InputException refusal(String reason) {
        return refusal(board, text.since(moveStart), reason);
    }
}
