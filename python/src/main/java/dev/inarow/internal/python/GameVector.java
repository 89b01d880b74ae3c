package dev.inarow.internal.python;

import dev.inarow.input.InputException;
import dev.inarow.internal.board.Board;
import dev.inarow.internal.board.MoveSequence;
import dev.inarow.internal.runtime.random.FastRandom;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.List;

/** Many games that step together, each of which starts again as it ends. For one thread. */
public final class GameVector {
    public final ObservationBatch batch;

    /** A long for each game: what {@link #step} plays, and {@link #drawActions} writes. */
    public final ByteBuffer actions;

    /** A float for each game, for the side that made the last step. */
    public final ByteBuffer rewards;

    /** A byte for each game: whether the last step ended it. */
    public final ByteBuffer ended;

    /** A byte for each game: 0 if X is to move, and 1 if O is. */
    public final ByteBuffer sides;

    private final ObservationLayout layout;
    private final int maxOpeningPlies;
    private final Board[] boards;

    /** By game, X's observation and then O's. A move sets one byte of each, which spares encoding the whole board. */
    private final byte[][] views;

    /** By game, the cell that the step in progress plays. */
    private final int[] chosenCells;

    private final int[] legalCells;
    private FastRandom random;

    public GameVector(ObservationLayout layout, int count, int maxOpeningPlies, long seed) {
        this.layout = layout;
        this.maxOpeningPlies = Math.min(maxOpeningPlies, layout.rules.grid().size());
        batch = new ObservationBatch(layout, count);
        actions = DirectBuffers.allocate(count, Long.BYTES);
        rewards = DirectBuffers.allocate(count, Float.BYTES);
        ended = DirectBuffers.allocate(count, 1);
        sides = DirectBuffers.allocate(count, 1);
        boards = new Board[count];
        Arrays.setAll(boards, game -> layout.rules.newBoard());
        views = new byte[2 * count][layout.length];
        chosenCells = new int[count];
        legalCells = new int[layout.rules.grid().size()];
        random = new FastRandom(seed);
        reset();
    }

    public void seed(long seed) {
        random = new FastRandom(seed);
    }

    public void reset() {
        for (int game = 0; game < boards.length; game++) {
            restart(game);
            show(game);
        }
    }

    /**
     * Plays the {@link #actions}.
     *
     * @throws InputException if any is not legal; no game has changed then
     */
    public void step() {
        for (int game = 0; game < boards.length; game++) {
            try {
                chosenCells[game] = layout.actions.legalCellOf(boards[game], actions.getLong(game * Long.BYTES));
            } catch (InputException refusal) {
                throw new InputException("Game " + game + ": " + refusal.getMessage(), refusal);
            }
        }
        for (int game = 0; game < boards.length; game++) {
            step(game, chosenCells[game]);
        }
    }

    private void step(int game, int cell) {
        Board board = boards[game];
        int mover = board.toMove();
        board.play(cell);
        int status = board.status();
        rewards.putFloat(game * Float.BYTES, status == mover ? 1 : status == Board.opponent(mover) ? -1 : 0);
        ended.put(game, (byte) (status == Board.PENDING ? 0 : 1));
        if (status == Board.PENDING) {
            addStone(game, cell, mover);
        } else {
            restart(game);
        }
        show(game);
    }

    /** Writes a uniformly random legal action for each game. */
    public void drawActions() {
        for (int game = 0; game < boards.length; game++) {
            actions.putLong(game * Long.BYTES, layout.actions.actionOf(randomMove(boards[game])));
        }
    }

    public List<MoveSequence> positions() {
        return Arrays.stream(boards).map(Board::sequence).toList();
    }

    /** Opens with a random number of random moves, and stops short of one that would end the game. */
    private void restart(int game) {
        Board board = boards[game];
        board.setUp(MoveSequence.EMPTY_BOARD);
        Arrays.fill(view(game, Board.X), (byte) 0);
        Arrays.fill(view(game, Board.O), (byte) 0);
        for (int plies = random.below(maxOpeningPlies + 1); plies > 0; plies--) {
            int cell = randomMove(board);
            board.play(cell);
            if (board.status() != Board.PENDING) {
                board.undo();
                return;
            }
            addStone(game, cell, board.stoneAt(cell));
        }
    }

    private int randomMove(Board board) {
        return legalCells[random.below(board.listMoves(legalCells))];
    }

    private void addStone(int game, int cell, int side) {
        view(game, side)[layout.offsetOf(cell)] = 1;
        view(game, Board.opponent(side))[layout.offsetOf(cell) + 1] = 1;
    }

    private void show(int game) {
        Board board = boards[game];
        int mover = board.toMove();
        byte[] view = view(game, mover);
        layout.encodeBesideStones(board, mover, view);
        batch.write(game, board, mover, view);
        sides.put(game, (byte) (mover - Board.X));
    }

    private byte[] view(int game, int side) {
        return views[2 * game + side - Board.X];
    }
}
