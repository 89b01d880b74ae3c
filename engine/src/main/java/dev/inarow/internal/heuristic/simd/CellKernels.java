package dev.inarow.internal.heuristic.simd;

/**
 * The inner loops of the network for Gomoku and Connect6, which {@code PatternNetwork} describes. A <em>row</em> is
 * {@link #CHANNELS} channels of {@link PackedLanes}, and the <em>plane</em> has one for each place on the board.
 */
public interface CellKernels {
    int CHANNELS = 16;
    int WORDS = CHANNELS / PackedLanes.CHANNELS_PER_WORD;
    int DIRECTIONS = 4;

    /** How many places a message travels each way along its line. */
    int REACH = 3;

    int MAX_MESSAGE = 256;

    /** A cell's features: its line patterns in each direction, and then each side's cell pattern. */
    int FEATURES = DIRECTIONS + 2;

    // A feature's rows, from its start: for all four messages, for the cell itself, and for its own direction's
    // message.
    int SHARED_ROW = 0;
    int SELF_ROW = WORDS;
    int DIRECTION_ROW = 2 * WORDS;

    /** The ints in a change: where the rows of each new feature start, the place, and the number of its last change. */
    int CHANGE = FEATURES + 2;

    int PLACE = FEATURES;
    int LAST_CHANGE = FEATURES + 1;

    /** The words in which a change leaves what it added to the plane: four messages, and then its own term. */
    int SENT = (DIRECTIONS + 1) * WORDS;

    KernelChoice<CellKernels> CHOICE =
            new KernelChoice<>(CellKernels.class, new PlainCellKernels(), PlainCellKernels.exercise());

    /**
     * For each change from the first up to the end, takes what the place's last change sent out of the plane, and puts its
     * new messages and own term in.
     */
    void update(long[] rows, int[] changes, int first, int end, int[] steps, long[] sent, long[] plane);

    /** Adds up the activations of so many places, at least one, into the sums of X's view and then O's. */
    void pool(long[] plane, int[] places, int count, int[] sums);

    /** Replaces so many places by the dot product of their activations with the weights for X's view and then O's. */
    void weigh(long[] plane, int[] places, int count, int[] weights);
}
