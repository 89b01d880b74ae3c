package dev.inarow.internal.heuristic.pvs;

/** How selective a search is. Depths are in fractions of a ply, so that a move among few can cost less than one. */
public final class PruningParameters {
    static final int PLY = 16;

    /** Every move, to the same depth. */
    public static final PruningParameters FULL_WIDTH = new PruningParameters(0, 0, 0, 0, 0, 2);

    private static final int TABULATED = 128;

    private final int[] costs = new int[TABULATED];
    private final int[] reductions = new int[TABULATED * TABULATED];
    private final int[] widths = new int[TABULATED];
    private final int futilityMargin;
    private final int historyWeight;
    private final double reductionPerLogit;

    /**
     * @param branchingFactor a move among so many costs one ply; 0 if every move does
     * @param lateMoveFactor plies less for a late move, times the logarithms of its rank and of the depth
     * @param reductionPerLogit plies less for each logit by which a move is less promising than the first
     * @param width how many moves to try at a depth of one ply; 0 for all
     * @param futilityMargin how far a ply of search is taken to move an estimate at most; 0 for no limit
     * @param historyWeight how many logits of promise a move gains at most by having refuted others
     */
    public PruningParameters(
            int branchingFactor,
            double lateMoveFactor,
            double reductionPerLogit,
            double width,
            int futilityMargin,
            int historyWeight) {
        this.historyWeight = historyWeight;
        this.futilityMargin = futilityMargin;
        this.reductionPerLogit = reductionPerLogit;
        for (int n = 0; n < TABULATED; n++) {
            costs[n] = branchingFactor == 0
                    ? PLY
                    : (int) Math.round(PLY * Math.log(Math.max(1, n)) / Math.log(branchingFactor));
            widths[n] = width == 0 ? Integer.MAX_VALUE : (int) (width * (1 + Math.pow(n, 1.5)) / 2);
            for (int rank = 0; rank < TABULATED; rank++) {
                reductions[n * TABULATED + rank] =
                        (int) (PLY * lateMoveFactor * Math.log(n + 1.0) * Math.log(rank + 1.0));
            }
        }
    }

    int historyWeight() {
        return historyWeight;
    }

    int cost(int moves) {
        return costs[Math.min(moves, TABULATED - 1)];
    }

    int width(int depth) {
        return widths[plies(depth)];
    }

    int reduction(int depth, int rank, int priorityGap) {
        return reductions[plies(depth) * TABULATED + Math.min(rank, TABULATED - 1)]
                + (int) (priorityGap * reductionPerLogit * PLY / MoveList.PER_LOGIT);
    }

    int futilityMargin(int depth) {
        return futilityMargin == 0 ? 2 * HeuristicScore.WIN : futilityMargin * (depth + PLY / 2) / PLY;
    }

    /** Rounds up, and gives forced play past the horizon a ply. */
    private static int plies(int depth) {
        return Math.max(1, Math.min(TABULATED - 1, (depth + PLY - 1) / PLY));
    }
}
