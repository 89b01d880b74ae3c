package dev.inarow.game;

import dev.inarow.input.InputException;
import dev.inarow.internal.board.Board;
import dev.inarow.internal.board.MoveSequence;
import dev.inarow.internal.board.Rules;
import dev.inarow.internal.board.Start;
import dev.inarow.internal.geometry.Geometry;
import dev.inarow.internal.notation.MoveReader;
import dev.inarow.internal.notation.NamedGames;
import dev.inarow.internal.notation.SpecReader;
import java.math.BigInteger;
import java.util.Arrays;
import java.util.List;
import java.util.Map;

/**
 * A k-in-a-row game: a board and its rules.
 *
 * <pre>{@code Position position = Game.of("connect4").parse("4453");}</pre>
 */
public final class Game {
    private final Rules rules;

    private Game(Rules rules) {
        this.rules = rules;
    }

    /**
     * Makes a game from a name such as {@code gomoku}, or a spec such as {@code mnk:7,6,4,gravity}, {@code cube:4,3}
     * or {@code ultimate:3,3,3,open}.
     *
     * @throws InputException if there is no such game, or it is past the limits
     */
    public static Game of(String spec) {
        return new Game(SpecReader.read(spec));
    }

    /** Lists the names that {@link #of} knows. */
    public static List<String> names() {
        return List.copyOf(NamedGames.SPECS.keySet());
    }

    /** Returns the spec in full, spelled the same for equal games. */
    public String spec() {
        return rules.spec();
    }

    /** Returns the game's name, such as {@code connect4}, or its spec if it has no name. */
    public String name() {
        return NamedGames.nameOf(spec());
    }

    /** Returns the empty board. */
    public Position start() {
        return new Position(this, rules.newBoard());
    }

    /**
     * Plays moves from the start: cells ({@code h8 i9}), columns under gravity ({@code 4453}), or {@code [row,
     * column]} pairs from the top left ({@code [[0,0],[2,0]]}).
     *
     * @throws InputException if a move cannot be read or is illegal
     */
    public Position parse(String moves) {
        return start().play(moves);
    }

    /**
     * Reads a board such as {@code .xo/xxo/o..}, in any form that {@link PositionReader} takes. The position's moves are one
     * of the orders that reach it.
     *
     * @throws InputException if the board cannot be read, or play cannot reach it
     */
    public Position parseBoard(String board) {
        return PositionReader.of(this).read(board, "");
    }

    /** Begins a set-up: a position with any stones and this side to move, whether or not play can reach it. */
    public SetUpBuilder setUp(Side toMove) {
        return new SetUpBuilder(this, toMove);
    }

    /**
     * Reads a set-up on one line: a board, the side to move and any moves from there, as in {@code xx./.../... o c3}. The
     * side may add the stones left in its turn ({@code o:1}), or in Ultimate the small board to be played ({@code o:b2}).
     *
     * @throws InputException if it cannot be read or {@linkplain SetUpBuilder#build built}, or a move is illegal
     */
    public Position parseSetUp(String text) {
        return SetUpNotation.read(this, text);
    }

    /** Returns the board's size along each axis: columns, rows, and a cube's further dimensions. */
    public List<Integer> shape() {
        return rules.grid().extents();
    }

    /** Lists all cells from {@code a1}, with the column changing fastest. */
    public List<Cell> cells() {
        return Cell.view(rules.grid().size(), cell -> new Cell(rules.grid(), cell));
    }

    /**
     * Finds a cell by its name.
     *
     * @throws InputException if the board has no such cell
     */
    public Cell cell(String name) {
        return new Cell(rules.grid(), MoveReader.readCell(rules.grid(), name));
    }

    /**
     * Finds a cell by its coordinates from 0: the column, the row from the bottom, then a cube's further axes.
     *
     * @throws InputException if the board has no such cell
     */
    public Cell cell(int... coordinates) {
        int cell = rules.grid().cellAt(coordinates);
        if (cell < 0) {
            throw new InputException(
                    "There is no cell at " + Arrays.toString(coordinates) + " on a board of shape " + shape() + ".");
        }
        return new Cell(rules.grid(), cell);
    }

    /** Lists Ultimate's small boards, as the cells of the board of boards. Other games have none. */
    public List<Cell> boards() {
        Geometry geometry = rules.geometry();
        int count = rules.hasSmallBoards() ? geometry.grid().size() : 0;
        return Cell.view(count, board -> new Cell(geometry.grid(), board));
    }

    /** Tells whether stones fall to the lowest free cell of their column. */
    public boolean hasGravity() {
        return rules.hasGravity();
    }

    /** Counts the stones of a turn: 2 in Connect6, and 1 in most games. X's first turn always has one. */
    public int stonesPerTurn() {
        return rules.stonesPerTurn();
    }

    /** Lists every line of K cells. In Ultimate these are one board's, and their cells are those of {@link #boards}. */
    public List<List<Cell>> lines() {
        Geometry geometry = rules.geometry();
        return Cell.view(geometry.lineCount(), line -> Cell.along(geometry.grid(), geometry.line(line)));
    }

    /** Counts the lines by direction. */
    public Map<String, Integer> lineCountsByKind() {
        return rules.geometry().lineCountsByKind();
    }

    /** Lists the whole rows, columns and diagonals, from edge to edge, that the {@link #lines} lie on. */
    public List<List<Cell>> tracks() {
        Geometry geometry = rules.geometry();
        return Cell.view(geometry.trackCount(), track -> Cell.along(geometry.grid(), geometry.track(track)));
    }

    /**
     * Counts the symmetries: rotations and reflections, only the mirror under gravity, and for a cube every map that
     * takes lines to lines.
     */
    public BigInteger symmetryCount() {
        return rules.symmetries().order();
    }

    Position startAt(Start start) {
        Board board = rules.newBoard();
        board.setUp(MoveSequence.from(start));
        return new Position(this, board);
    }

    int indexOf(Cell cell) {
        if (!cell.isOn(rules.grid())) {
            throw new InputException("The cell " + cell + " belongs to another board than that of " + this + ".");
        }
        return cell.index();
    }

    Rules rules() {
        return rules;
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof Game game && spec().equals(game.spec());
    }

    @Override
    public int hashCode() {
        return spec().hashCode();
    }

    @Override
    public String toString() {
        return spec();
    }
}
