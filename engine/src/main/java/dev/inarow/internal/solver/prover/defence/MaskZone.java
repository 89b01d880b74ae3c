package dev.inarow.internal.solver.prover.defence;

/**
 * A relevance zone as three sets of cells: those at level 1, those up to level 2, and those with any level.
 * {@link dev.inarow.internal.solver.prover.lines.Zone} explains levels. Counting the higher ones as 3 only makes a zone
 * stricter.
 */
final class MaskZone {
    long first;
    long second;
    long third;

    void clear() {
        first = 0;
        second = 0;
        third = 0;
    }

    void copy(MaskZone other) {
        first = other.first;
        second = other.second;
        third = other.third;
    }

    /** Puts cells at level 1. */
    void require(long cells) {
        first |= cells;
        second |= cells;
        third |= cells;
    }

    /** Takes in another zone. If that must bear one stone more than this one, its levels drop by one. */
    void include(MaskZone other, boolean oneStoneMore) {
        first |= oneStoneMore ? other.second : other.first;
        second |= oneStoneMore ? other.third : other.second;
        third |= other.third;
    }

    /** Takes in a win on {@code winningCell}, which comes after the loser has had so many more moves. */
    void includeWin(long winningCell, LineMasks loser, int moves) {
        require(winningCell);
        for (int line = 0; line < loser.count; line++) {
            long needed = loser.cells[line];
            if ((needed & winningCell) == 0) {
                int level = Long.bitCount(needed) - moves;
                first |= level <= 1 ? needed : 0;
                second |= level <= 2 ? needed : 0;
                third |= needed;
            }
        }
    }
}
