package dev.inarow.internal.solver.gravity;

import dev.inarow.internal.hash.Hashing;
import dev.inarow.internal.solver.core.AbdadaClaims;

/**
 * Chooses one thread's next move at a node that several threads search. It takes a move that nobody has claimed, but
 * only if those that are claimed will probably fail, since a cut-off would waste the work. Otherwise it joins a thread that
 * is below a claimed move, and the two divide the work further down. Where too little is left to divide, it waits.
 */
final class WorkSharing {
    /** The least chance, for a move to be started early, that it will be needed at all. */
    private static final double CHANCE_NEEDED = 0.7;

    private static final int SPINS_BEFORE_YIELDING = 64;

    private final AbdadaClaims claims;

    WorkSharing(AbdadaClaims claims) {
        this.claims = claims;
    }

    boolean isActive() {
        return claims.isActive();
    }

    /**
     * Brings the move to search next to {@code place}.
     *
     * @param hasOdds whether the children have their odds
     * @param oneHasFailed if they have none, all are taken to fail once one has ("young brothers wait")
     */
    void chooseNext(GravityNode[] children, int place, int count, boolean hasOdds, boolean oneHasFailed) {
        int firstClaimed = -1;
        int firstFree = -1;
        double needed = 1;
        for (int i = count - 1; i >= place; i--) {
            if (claims.isTaken(claimOf(children[i]))) {
                firstClaimed = i;
                needed *= hasOdds ? 1 / (1 + Math.exp(children[i].cutOffOdds)) : oneHasFailed ? 1 : 0;
            } else {
                firstFree = i;
            }
        }
        int chosen = firstFree >= 0 && needed >= CHANCE_NEEDED ? firstFree : firstClaimed;
        GravityNode child = children[chosen];
        System.arraycopy(children, place, children, place + 1, chosen - place);
        children[place] = child;
    }

    /** A wait ends, since whoever is waited for can only be waiting for a deeper node. */
    @SuppressWarnings("ThreadPriorityCheck") // With more threads than cores, the one waited for may need this core.
    void claim(GravityNode child, boolean canBeDivided) {
        long claim = claimOf(child);
        for (int spins = 0; !canBeDivided && claims.isTaken(claim); spins++) {
            if (spins < SPINS_BEFORE_YIELDING) {
                Thread.onSpinWait();
            } else {
                Thread.yield();
            }
        }
        claims.take(claim);
    }

    void release(GravityNode child) {
        claims.release(claimOf(child));
    }

    /** It is never 0, which an empty slot would seem to hold. */
    private static long claimOf(GravityNode node) {
        return Hashing.ofWord(node.keyLow + Hashing.ofWord(node.keyHigh)) | 1;
    }
}
