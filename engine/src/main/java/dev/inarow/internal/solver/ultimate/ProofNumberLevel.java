package dev.inarow.internal.solver.ultimate;

/** The children of the node that a df-pn search is expanding at one ply. Each has the numbers of its own mover. */
final class ProofNumberLevel {
    static final float SOLVED = 0;
    static final float NEVER = Float.POSITIVE_INFINITY;

    /** Sums stop here, so that none can overflow into {@link #NEVER}. */
    private static final float LARGEST = 1e30f;

    /** A move that another thread is searching looks this many times as costly. */
    private static final float CLAIMED = 4;

    final int[] cells;
    final float[] proofs;
    final float[] disproofs;
    final boolean[] claimed;
    int count;

    // Set by summarise: the parent's numbers, the child to search next, and the cost at which another would be better.
    float proof;
    float disproof;
    int best;
    float nextBestCost;

    ProofNumberLevel(int capacity) {
        cells = new int[capacity];
        proofs = new float[capacity];
        disproofs = new float[capacity];
        claimed = new boolean[capacity];
    }

    static boolean isSolved(float proof, float disproof) {
        return proof == SOLVED || disproof == SOLVED;
    }

    void add(int cell, float childsProof, float childsDisproof) {
        cells[count] = cell;
        set(count++, childsProof, childsDisproof);
    }

    void set(int child, float childsProof, float childsDisproof) {
        proofs[child] = childsProof;
        disproofs[child] = childsDisproof;
    }

    /** The parent succeeds if one child fails, and fails if all succeed. */
    void summarise(boolean heedsClaims) {
        double sum = 0;
        float leastCost = NEVER;
        proof = NEVER;
        nextBestCost = NEVER;
        best = 0;
        for (int i = 0; i < count; i++) {
            sum += proofs[i];
            proof = Math.min(proof, disproofs[i]);
            float cost = heedsClaims && claimed[i] ? CLAIMED * disproofs[i] : disproofs[i];
            nextBestCost = Math.min(nextBestCost, Math.max(leastCost, cost));
            best = cost < leastCost ? i : best;
            leastCost = Math.min(leastCost, cost);
        }
        disproof = Double.isInfinite(sum) ? NEVER : (float) Math.min(sum, LARGEST);
    }
}
