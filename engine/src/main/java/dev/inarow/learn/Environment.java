package dev.inarow.learn;

import dev.inarow.game.Cell;
import dev.inarow.game.Game;
import dev.inarow.game.Position;
import dev.inarow.game.Side;
import dev.inarow.input.InputException;
import dev.inarow.internal.board.ActionSpace;
import dev.inarow.internal.board.Board;
import dev.inarow.internal.board.MoveSequence;
import dev.inarow.internal.bridge.Bridge;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/**
 * A game in the terms of reinforcement learning, laid out as PettingZoo's board games are. Both sides act in the one
 * environment, in turn. For one thread.
 *
 * <p>Under gravity an action is a column, from 0 at the left. Otherwise it is a cell, counted in reading order from 0 at
 * the top left, and in a cube one layer after another.
 */
public final class Environment {
    private final Game game;
    private final Board board;
    private final ActionSpace actions;

    private Environment(Game game) {
        this.game = game;
        board = Bridge.rulesOf(game).newBoard();
        actions = new ActionSpace(board.rules());
    }

    /** Starts on the empty board. */
    public static Environment of(Game game) {
        return new Environment(game);
    }

    /** Goes back to the empty board. */
    public void reset() {
        board.setUp(MoveSequence.EMPTY_BOARD);
    }

    /**
     * Plays for the side to move, and returns that side's reward: 1 if the game is now won, -1 if it is lost, and else 0.
     * The other side's reward is the opposite.
     *
     * @throws InputException if the action is not legal; nothing has changed then
     */
    public int step(int action) {
        int cell = actions.legalCellOf(board, action);
        int side = board.toMove();
        board.play(cell);
        return board.status() == side ? 1 : board.status() == Board.opponent(side) ? -1 : 0;
    }

    public boolean isOver() {
        return board.status() != Board.PENDING;
    }

    /** Returns the side whose observation and reward these are. Where a turn has several stones, it acts several times. */
    public Side toMove() {
        return board.toMove() == Board.X ? Side.X : Side.O;
    }

    /** Counts the actions, legal or not. */
    public int actions() {
        return actions.size();
    }

    /** Returns whether each action is legal. None is once the game is over. */
    public boolean[] mask() {
        boolean[] mask = new boolean[actions()];
        for (int cell = board.nextMove(Board.NONE); cell != Board.NONE; cell = board.nextMove(cell)) {
            mask[actions.actionOf(cell)] = true;
        }
        return mask;
    }

    /** Returns the observation's shape: any layers of a cube, then rows, columns and the 2 planes. */
    public List<Integer> observationShape() {
        List<Integer> shape = new ArrayList<>(game.shape());
        Collections.reverse(shape);
        shape.add(2);
        return List.copyOf(shape);
    }

    /**
     * Returns the board in row-major order of its {@link #observationShape}, top row first. Of each cell's two numbers, the first is
     * 1 for the mover's stone and the second for the other side's.
     */
    public float[] observation() {
        float[] planes = new float[2 * board.rules().grid().size()];
        for (int ply = 0; ply < board.ply(); ply++) {
            int cell = board.moveAt(ply);
            planes[2 * actions.flipped(cell) + (board.stoneAt(cell) == board.toMove() ? 0 : 1)] = 1;
        }
        return planes;
    }

    /** Returns the game so far, to show to an agent or the solver. */
    public Position position() {
        return Bridge.positionOf(game, board.sequence());
    }

    /** Returns the action that plays on this cell, or in its column. */
    public int actionOf(Cell cell) {
        if (cell.index() >= board.rules().grid().size()
                || !game.cells().get(cell.index()).equals(cell)) {
            throw new InputException("The cell " + cell + " belongs to another board than that of " + game + ".");
        }
        return actions.actionOf(cell.index());
    }
}
