package dev.inarow.internal.solver.split;

/** The nodes that one search gets before its question is split: as a rule, and at most. */
record NodeAllowance(long usual, long most) {
    /** Parts grow with the job, or a long one would have millions; but not past some minutes, which a kill may lose. */
    private static final int MAX_GROWTH = 64;

    private static final int PARTS_PER_SLOT_BEFORE_GROWTH = 16;

    static NodeAllowance after(long work, int slots, long first) {
        long most = MAX_GROWTH * first;
        return new NodeAllowance(Math.max(first, Math.min(most, work / PARTS_PER_SLOT_BEFORE_GROWTH / slots)), most);
    }
}
