package dev.inarow.internal.python;

import dev.inarow.internal.board.Board;
import dev.inarow.internal.board.MoveSequence;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.List;

/** Rows of observations and their masks of legal actions, in buffers that NumPy shares. For one thread. */
public final class ObservationBatch {
    public final ByteBuffer observations;
    public final ByteBuffer masks;
    public final int rows;

    private final ObservationLayout layout;
    private final byte[] observation;
    private final byte[] mask;

    ObservationBatch(ObservationLayout layout, int rows) {
        this.layout = layout;
        this.rows = rows;
        observation = new byte[layout.length];
        mask = new byte[layout.actions.size()];
        observations = DirectBuffers.allocate(rows, observation.length);
        masks = DirectBuffers.allocate(rows, mask.length);
    }

    /** Shows each position to its side to move. */
    public static ObservationBatch of(ObservationLayout layout, List<MoveSequence> positions) {
        ObservationBatch batch = new ObservationBatch(layout, positions.size());
        Board board = layout.rules.newBoard();
        for (int row = 0; row < batch.rows; row++) {
            board.setUp(positions.get(row));
            batch.write(row, board, board.toMove());
        }
        return batch;
    }

    /** Writes what one side sees. It has no legal action unless it is to move. */
    void write(int row, Board board, int viewer) {
        layout.encode(board, viewer, observation);
        write(row, board, viewer, observation);
    }

    /** The same, for an observation that is already encoded. */
    void write(int row, Board board, int viewer, byte[] encoded) {
        observations.put(row * encoded.length, encoded);
        if (viewer == board.toMove()) {
            layout.actions.writeMask(board, mask);
        } else {
            Arrays.fill(mask, (byte) 0);
        }
        masks.put(row * mask.length, mask);
    }
}
