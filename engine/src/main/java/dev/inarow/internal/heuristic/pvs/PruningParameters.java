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
    private final int margin;
    private final int trust;
    private final double doubt;

    /**
     * @param usualMoves a move among so many costs one ply; 0 if every move does
     * @param lateness plies less for a late move, times the logarithms of its rank and of the depth
     * @param doubt plies less for each logit by which a move is less promising than the first
     * @param width how many moves to try at a depth of one ply; 0 for all
     * @param margin how far a ply of search is taken to move an estimate at most; 0 for no limit
     * @param trust how many logits of promise a move gains at most by having refuted others
     */
    public PruningParameters(int usualMoves, double lateness, double doubt, double width, int margin, int trust) {
        this.trust = trust;
        this.margin = margin;
        this.doubt = doubt;
        for (int n = 0; n < TABULATED; n++) {
            costs[n] = usualMoves == 0 ? PLY : (int) Math.round(PLY * Math.log(Math.max(1, n)) / Math.log(usualMoves));
            widths[n] = width == 0 ? Integer.MAX_VALUE : (int) (width * (1 + Math.pow(n, 1.5)) / 2);
            for (int rank = 0; rank < TABULATED; rank++) {
                reductions[n * TABULATED + rank] = (int) (PLY * lateness * Math.log(n + 1.0) * Math.log(rank + 1.0));
            }
        }
    }

    int trust() {
        return trust;
    }

    int cost(int moves) {
        return costs[Math.min(moves, TABULATED - 1)];
    }

    int width(int depth) {
        return widths[plies(depth)];
    }

    int reduction(int depth, int rank, int lessPromise) {
        return reductions[plies(depth) * TABULATED + Math.min(rank, TABULATED - 1)]
                + (int) (lessPromise * doubt * PLY / MoveList.PER_LOGIT);
    }

    int margin(int depth) {
        return margin == 0 ? 2 * HeuristicScore.WIN : margin * (depth + PLY / 2) / PLY;
    }

    /** Rounds up, and gives forced play past the horizon a ply. */
    private static int plies(int depth) {
        return Math.max(1, Math.min(TABULATED - 1, (depth + PLY - 1) / PLY));
    }
}
