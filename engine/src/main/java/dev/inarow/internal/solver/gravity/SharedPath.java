package dev.inarow.internal.solver.gravity;

/**
 * The nodes from the root down to where one thread is searching, which other threads may be searching too. Now and then
 * it looks in the shared table whether another has settled one of them, since all work below that node is then in vain.
 */
final class SharedPath {
    private static final int NODES_PER_CHECK = 256;

    /** Unwinds the search to the node that is settled. */
    static final class Settled extends RuntimeException {
        private static final long serialVersionUID = 1;

        final int empties;
        final int bound;

        private Settled(int empties, int bound) {
            super(null, null, false, false);
            this.empties = empties;
            this.bound = bound;
        }
    }

    private final NodeTable table;
    private final GravityNode[] nodes;
    private final int[] empties;
    private final int[] targets;
    private int length;
    private long nextCheck;

    SharedPath(NodeTable table, int cells) {
        this.table = table;
        nodes = new GravityNode[cells + 1];
        empties = new int[cells + 1];
        targets = new int[cells + 1];
    }

    void clear() {
        length = 0;
        nextCheck = 0;
    }

    void enter(GravityNode node, int emptyCells, int target) {
        nodes[length] = node;
        empties[length] = emptyCells;
        targets[length++] = target;
    }

    void leave() {
        length--;
    }

    /**
     * Throws {@link Settled} for the highest settled node, if a check is due. The root does not count: it must name a
     * move.
     */
    void throwIfSettled(long nodesSearched, int rootEmpties) {
        if (nodesSearched < nextCheck) {
            return;
        }
        nextCheck = nodesSearched + NODES_PER_CHECK;
        for (int level = 0; level < length; level++) {
            int entry = empties[level] == rootEmpties ? 0 : table.get(nodes[level]);
            if (ShortEntry.settles(entry, targets[level])) {
                throw new Settled(empties[level], ShortEntry.score(entry));
            }
        }
    }
}
