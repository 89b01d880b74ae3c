package dev.inarow.internal.notation;

import static dev.inarow.internal.text.Wording.quote;

import dev.inarow.input.InputException;
import dev.inarow.internal.board.Board;
import dev.inarow.internal.geometry.Grid;
import java.util.function.IntConsumer;

/** Reads moves in any notation: cells, columns under gravity, or a JSON list of {@code [row, column]} pairs. */
public final class MoveReader {
    private static final int MAX_COLUMNS_OF_ONE_DIGIT = 9;

    private final Board board;
    private final Grid grid;
    private final Scanner text;
    private final IntConsumer play;
    private final int[] coordinates;
    private int moveStart;

    private MoveReader(Board board, String text, IntConsumer play) {
        this.board = board;
        this.grid = board.rules().grid();
        this.text = new Scanner(text);
        this.play = play;
        coordinates = new int[grid.axes()];
    }

    /** Hands each move, once it is known to be legal, to {@code play}, which must make it on the board. */
    public static void read(Board board, String text, IntConsumer play) {
        new MoveReader(board, text, play).readAll();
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
            readPairs();
            return;
        }
        for (; !text.atEnd(); text.skipSeparators()) {
            moveStart = text.position();
            if (text.atDigit() && board.rules().hasGravity()) {
                readColumn();
            } else if (scanCell(text, coordinates)) {
                accept(grid.cellAt(coordinates));
            } else {
                String columns = board.rules().hasGravity() ? ", and columns from 1 to " + grid.columns() : "";
                throw refusal(board, text.wordFrom(moveStart), "this is not a move; " + cellRange(grid) + columns);
            }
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

    private void readColumn() {
        int columns = grid.columns();
        boolean oneDigit = columns <= MAX_COLUMNS_OF_ONE_DIGIT;
        int column = oneDigit ? text.digit() : text.number();
        if (column < 1 || column > columns) {
            throw refusal("there is no such column; they run from 1 to " + columns
                    + (oneDigit ? "" : ", and past nine columns moves need spaces or commas between them"));
        }
        int cell = column - 1;
        while (cell + columns < grid.size() && board.stoneAt(cell) != Board.EMPTY) {
            cell += columns;
        }
        if (board.stoneAt(cell) != Board.EMPTY && board.status() == Board.PENDING) {
            throw refusal("column " + column + " is full");
        }
        accept(cell);
    }

    private void readPairs() {
        for (text.skipSeparators(); !text.take("]"); text.skipSeparators()) {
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
        text.skipSeparators();
        if (!text.atEnd()) {
            throw unexpected("the end of the list");
        }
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
