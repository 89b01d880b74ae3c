package dev.inarow.internal.solver.prover.defence;

import java.util.Arrays;

/**
 * Looks for a pairing strategy on bit masks: disjoint pairs of cells such that every line holds a pair. It backtracks,
 * always at the line with the fewest free cells, and tries only the best two pairs for it (limited discrepancy search).
 * It runs at most nodes of the defence search, so it soon gives up, and may miss a pairing.
 */
final class MaskPairingSearch {
    private static final int MAX_PAIRS = Long.SIZE / 2;

    private static final int MAX_TRIES = 240;

    /** How often one attempt may take the second best pair. */
    private static final int MAX_DETOURS = 2;

    /** Lines with more free cells than this are not told apart. */
    private static final int ROOMY = 6;

    private final long[] linesThrough = new long[Long.SIZE];

    /** For each number of pairs so far and each n, the lines that have at most n free cells. */
    private final long[][] tight = new long[MAX_PAIRS + 1][ROOMY + 1];

    private final long[] pairs = new long[MAX_PAIRS];
    private long[] lines = {};
    private int pairCount;
    private int triesLeft;
    private boolean hasLongLines;

    boolean find(LineMasks masks) {
        if (masks.count > Long.SIZE) {
            return false;
        }
        lines = masks.cells;
        Arrays.fill(linesThrough, 0);
        Arrays.fill(tight[0], 0);
        hasLongLines = false;
        for (int line = 0; line < masks.count; line++) {
            for (long rest = lines[line]; rest != 0; rest &= rest - 1) {
                linesThrough[Long.numberOfTrailingZeros(rest)] |= 1L << line;
            }
            hasLongLines |= Long.bitCount(lines[line]) > ROOMY;
            for (int size = Long.bitCount(lines[line]); size <= ROOMY; size++) {
                tight[0][size] |= 1L << line;
            }
        }
        triesLeft = MAX_TRIES;
        return cover(0, -1L >>> -masks.count, masks.span, MAX_DETOURS);
    }

    int pairCount() {
        return pairCount;
    }

    /** Returns a pair that was found, as a set of two cells. */
    long pair(int index) {
        return pairs[index];
    }

    long pairedCells() {
        long cells = 0;
        for (int index = 0; index < pairCount; index++) {
            cells |= pairs[index];
        }
        return cells;
    }

    /**
     * Tells whether the free cells can be paired so as to cover these lines, with {@code depth} pairs chosen already.
     */
    private boolean cover(int depth, long uncovered, long free, int detours) {
        if (uncovered == 0) {
            pairCount = depth;
            return true;
        }
        long[] atMost = tight[depth];
        if ((atMost[1] & uncovered) != 0 || triesLeft-- <= 0) {
            return false;
        }
        long cells = lines[tightestLine(atMost, uncovered)] & free;
        long best = 0;
        long second = 0;
        int bestGain = Integer.MIN_VALUE;
        int secondGain = Integer.MIN_VALUE;
        for (long firsts = cells; firsts != 0; firsts &= firsts - 1) {
            long throughFirst = linesThrough[Long.numberOfTrailingZeros(firsts)] & uncovered;
            for (long mates = firsts & (firsts - 1); mates != 0; mates &= mates - 1) {
                long throughMate = linesThrough[Long.numberOfTrailingZeros(mates)] & uncovered;
                long narrowed = throughFirst ^ throughMate;
                if ((narrowed & atMost[2]) == 0) {
                    int gain = gain(atMost, throughFirst & throughMate, narrowed);
                    long pair = Long.lowestOneBit(firsts) | Long.lowestOneBit(mates);
                    if (gain > bestGain) {
                        second = best;
                        secondGain = bestGain;
                        best = pair;
                        bestGain = gain;
                    } else if (gain > secondGain) {
                        second = pair;
                        secondGain = gain;
                    }
                }
            }
        }
        return (best != 0 && coverWith(best, depth, uncovered, free, detours))
                || (second != 0 && detours > 0 && coverWith(second, depth, uncovered, free, detours - 1));
    }

    private static int tightestLine(long[] atMost, long uncovered) {
        for (int size = 2; size <= ROOMY; size++) {
            if ((atMost[size] & uncovered) != 0) {
                return Long.numberOfTrailingZeros(atMost[size] & uncovered);
            }
        }
        return Long.numberOfTrailingZeros(uncovered);
    }

    /**
     * Weighs the lines that a pair covers against those that it takes a cell from; the fewer free cells, the heavier.
     */
    private static int gain(long[] atMost, long covered, long narrowed) {
        return 12 * Long.bitCount(covered)
                + 4 * Long.bitCount(covered & atMost[3])
                + Long.bitCount(covered & atMost[4])
                - 4 * Long.bitCount(narrowed & atMost[3])
                - 2 * Long.bitCount(narrowed & atMost[4])
                - Long.bitCount(narrowed);
    }

    private boolean coverWith(long pair, int depth, long uncovered, long free, int detours) {
        long throughFirst = linesThrough[Long.numberOfTrailingZeros(pair)];
        long throughMate = linesThrough[Long.SIZE - 1 - Long.numberOfLeadingZeros(pair)];
        long narrowed = throughFirst ^ throughMate;
        long[] before = tight[depth];
        long[] after = tight[depth + 1];
        for (int size = 1; size < ROOMY; size++) {
            after[size] = before[size] | (before[size + 1] & narrowed);
        }
        after[ROOMY] = before[ROOMY];
        for (long rest = hasLongLines ? narrowed & ~before[ROOMY] : 0; rest != 0; rest &= rest - 1) {
            int line = Long.numberOfTrailingZeros(rest);
            after[ROOMY] |= Long.bitCount(lines[line] & free & ~pair) <= ROOMY ? 1L << line : 0;
        }
        pairs[depth] = pair;
        return cover(depth + 1, uncovered & ~(throughFirst & throughMate), free & ~pair, detours);
    }
}
