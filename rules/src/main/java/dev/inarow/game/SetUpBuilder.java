package dev.inarow.game;

import dev.inarow.input.InputException;
import dev.inarow.internal.board.Board;
import dev.inarow.internal.board.Rules;
import dev.inarow.internal.board.Start;
import dev.inarow.internal.notation.DiagramReader;
import dev.inarow.internal.text.Wording;
import java.util.OptionalInt;
import java.util.stream.IntStream;

/**
 * Makes a <em>set-up</em>: a position with any stones and either side to move, whether or not play can reach it.
 *
 * <pre>{@code Position puzzle = game.setUp(Side.O).place(Side.X, game.cell("h8")).build();}</pre>
 */
public final class SetUpBuilder {
    private final Game game;
    private final Rules rules;
    private final int toMove;
    private byte[] stones;
    private OptionalInt stonesLeft = OptionalInt.empty();
    private int target = Board.NONE;

    SetUpBuilder(Game game, Side toMove) {
        this.game = game;
        this.toMove = toMove.stone();
        rules = game.rules();
        stones = new byte[rules.grid().size()];
    }

    /**
     * Takes the stones of a board such as {@code .xo/xx./...}, in place of any placed so far.
     *
     * @throws InputException if the board cannot be read
     */
    public SetUpBuilder board(String board) {
        stones = DiagramReader.read(rules, board);
        return this;
    }

    /**
     * Adds a stone.
     *
     * @throws InputException if the cell has one already, or is of another board
     */
    public SetUpBuilder place(Side side, Cell cell) {
        if (stones[game.indexOf(cell)] != Board.EMPTY) {
            throw new InputException("There are two stones on " + cell + ".");
        }
        stones[cell.index()] = (byte) side.stone();
        return this;
    }

    /**
     * Says how many stones the side to move has left in this turn, in a game with several a turn. Without this it has a
     * whole turn, unless the counts of stones are those of ordinary play in the middle of its turn.
     *
     * @throws InputException if a turn does not have so many
     */
    public SetUpBuilder stonesLeft(int count) {
        if (count < 1 || count > rules.stonesPerTurn()) {
            throw new InputException("A turn of " + game.name() + " has "
                    + Wording.count(rules.stonesPerTurn(), "stone") + ", so " + count + " cannot be left in it.");
        }
        stonesLeft = OptionalInt.of(count);
        return this;
    }

    /**
     * Sends Ultimate's side to move to one of the {@link Game#boards}. Without this, or if that board is closed, it may
     * choose.
     *
     * @throws InputException if the game has no such small board
     */
    public SetUpBuilder sentTo(Cell smallBoard) {
        if (!game.boards().contains(smallBoard)) {
            throw new InputException(smallBoard + " is not a small board of " + game.name() + ".");
        }
        target = smallBoard.index();
        return this;
    }

    /**
     * Returns the position, which has no moves yet. If one side has a line, its game is over.
     *
     * @throws InputException if a stone floats under gravity, or both sides have a line
     */
    public Position build() {
        return game.startAt(Start.of(rules, stones, toMove, stonesLeft.orElseGet(this::usualStonesLeft), target));
    }

    private int usualStonesLeft() {
        int ofX = count(Board.X);
        int ply = ofX + count(Board.O);
        boolean asInPlay = rules.sideAt(ply) == toMove && rules.movesOf(Board.X, ply) == ofX;
        return asInPlay ? rules.stonesLeftAt(ply) : rules.stonesPerTurn();
    }

    private int count(int side) {
        return (int) IntStream.range(0, stones.length)
                .filter(cell -> stones[cell] == side)
                .count();
    }
}
