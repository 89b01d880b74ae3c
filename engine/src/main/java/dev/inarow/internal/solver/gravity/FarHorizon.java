package dev.inarow.internal.solver.gravity;

/**
 * The horizon from which a node counts as far from the leaves, and so repays costly move ordering. On a larger board the
 * bounds end lines earlier, and a node at the same horizon has less below it. So the horizon rises until few nodes are far.
 */
final class FarHorizon {
    private static final int LOWEST = 22;
    private static final int NODES_PER_REVIEW = 1 << 18;

    // The shares of the nodes that may be far. Each ply more nearly halves the share.
    private static final int MOST_FAR = NODES_PER_REVIEW / 20;
    private static final int FEWEST_FAR = NODES_PER_REVIEW / 50;

    private int horizon = LOWEST;
    private int nodes;
    private int farNodes;

    /** Returns by how many plies a horizon is past this one, or less than 0 if it is not far. */
    int excessOf(int nodesHorizon) {
        return nodesHorizon - horizon;
    }

    void count(boolean isFar) {
        farNodes += isFar ? 1 : 0;
        if (++nodes == NODES_PER_REVIEW) {
            horizon = Math.max(LOWEST, horizon + (farNodes > MOST_FAR ? 1 : farNodes < FEWEST_FAR ? -1 : 0));
            nodes = 0;
            farNodes = 0;
        }
    }
}
