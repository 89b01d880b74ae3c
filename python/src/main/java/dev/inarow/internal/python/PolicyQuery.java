package dev.inarow.internal.python;

import dev.inarow.input.InputException;
import dev.inarow.internal.board.Board;
import dev.inarow.internal.board.MoveSequence;
import dev.inarow.internal.bridge.Bridge;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;

/** Positions that wait for Python's answer, and the buffers that it answers in. For one thread. */
public final class PolicyQuery {
    private static final int MAX_ROWS = 4096;
    private static final int MAX_OBSERVATION_BYTES = 16 << 20;

    public final ObservationBatch batch;

    /** For each row, a double for each action: its probability, up to a common factor. */
    public final ByteBuffer weights;

    /** For each row, a double: the value for the side to move. Only a tree search reads it. */
    public final ByteBuffer values;

    private final ObservationLayout layout;
    private final List<MoveSequence> positions = new ArrayList<>();

    /** Has room for so many rows, or for fewer if that would make the batches too large. */
    public PolicyQuery(ObservationLayout layout, int wantedRows) {
        this.layout = layout;
        int rows = Math.min(wantedRows, Math.min(MAX_ROWS, MAX_OBSERVATION_BYTES / layout.length));
        batch = new ObservationBatch(layout, rows);
        weights = DirectBuffers.allocate(rows, layout.actions.size() * Double.BYTES);
        values = DirectBuffers.allocate(rows, Double.BYTES);
    }

    public int size() {
        return positions.size();
    }

    public List<MoveSequence> positions() {
        return List.copyOf(positions);
    }

    /** Returns a row's position in words, for a message. */
    public String describe(int row) {
        String moves = Bridge.positionOf(layout.game, positions.get(row)).toString();
        return moves.isEmpty() ? "on the empty board" : "after '" + moves + "'";
    }

    /** Throws the refusal of an action that is not legal in a row's position. */
    public void refuse(int row, long action) {
        Board board = layout.rules.newBoard();
        board.setUp(positions.get(row));
        try {
            layout.actions.legalCellOf(board, action);
        } catch (InputException refusal) {
            throw new InputException("The policy's choice " + describe(row) + ": " + refusal.getMessage(), refusal);
        }
    }

    /** Adds an unfinished position, and returns its row. */
    int add(Board board) {
        batch.write(positions.size(), board, board.toMove());
        positions.add(board.sequence());
        return positions.size() - 1;
    }

    boolean isFull() {
        return positions.size() == batch.rows;
    }

    void clear() {
        positions.clear();
    }

    double weight(int row, int action) {
        return weights.getDouble((row * layout.actions.size() + action) * Double.BYTES);
    }

    double value(int row) {
        return values.getDouble(row * Double.BYTES);
    }
}
