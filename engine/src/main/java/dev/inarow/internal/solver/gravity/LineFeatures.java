package dev.inarow.internal.solver.gravity;

import java.util.Arrays;

/**
 * What the {@link ValueNetwork} sees of a position: for each column, a list of features. Each empty cell has a feature
 * for each line through it that a side may still complete. The feature tells whose line it is and how full, how deep
 * its empty cells lie, and how many are on the rows that an answering side gets. None names a place, so one network
 * serves boards of any size.
 *
 * <pre>
 *   . X X a b . .     X's line along the second row gives a and b a feature each:
 *   . O O X . O .     "two stones, one cell playable and one a stone away, both on answer rows".
 * </pre>
 */
public final class LineFeatures {
    private static final int LENGTH = 4;
    private static final int MAX_ROWS = 15;

    // A cell's code. The sum of a line's codes counts each field over its cells.
    private static final int OWN = 1;
    private static final int OTHER = 1 << 3;
    private static final int DEPTH = 1 << 6;
    private static final int ANSWER_ROW = 1 << 10;
    private static final int OVER_THREAT = 1 << 13;

    /** From {@link #OVER_THREAT} up: over a threat of the mover's, over one on its own rows, and the same of the opponent's. */
    private static final int THREAT_FIELD_BITS = 3;

    /** For each side: over no threat, over one, or over one on its own rows. */
    private static final int THREAT_KINDS = 3 * 3;

    /** A cell's depth is the count of empty cells below it, up to this. */
    private static final int MAX_DEPTH = 3;

    /** The kinds of empty cell: each depth, on an answer row or not. */
    private static final int PLACES = 2 * (MAX_DEPTH + 1);

    /** No stones; one to three of the mover's; one to three of the opponent's. */
    private static final int FILLINGS = 2 * LENGTH - 1;

    // The features, in order: lines in the open, lines over a threat, and columns.
    private static final int DEPTH_STEPS = 7;
    private static final int KINDS_PER_FILLING = DEPTH_STEPS * (LENGTH + 1);
    private static final int FIRST_OVER_THREAT = FILLINGS * KINDS_PER_FILLING * PLACES;
    private static final int FIRST_COLUMN = FIRST_OVER_THREAT + THREAT_KINDS * FILLINGS * (LENGTH + 1) * PLACES;
    private static final int MAX_ROOM = 8;
    private static final int PER_PARITY = FIRST_COLUMN + (MAX_ROOM + 1) * FILLINGS;

    /** Who would fill the last cell changes everything, so an odd count of empty cells has features of its own. */
    public static final int COUNT = 2 * PER_PARITY;

    /** By the sum of a line's codes, less the threats: its first feature, or -1 if nobody can complete it. */
    private final short[] firstFeatures = new short[OVER_THREAT];

    private final int columns;
    private final int rows;
    private final int capacity;

    /** The cells of all lines but the upright ones, four by four. */
    private final int[] lineCells;

    private final int[] columnOf;
    private final int[] codes;
    private final int[] places;
    private final int[] liveLines;
    private final int[] sums;
    private final int[] features;
    private final int[] ends;
    private int firstOfParity;
    private int moversRows;

    LineFeatures(BitboardLayout layout) {
        for (int sum = 0; sum < firstFeatures.length; sum++) {
            firstFeatures[sum] = (short) firstFeature(sum);
        }
        columns = layout.columns();
        rows = layout.rows();
        capacity = 3 * LENGTH * rows + 2;
        lineCells = layout.bitsOfLines(false);
        columnOf = new int[layout.bits()];
        Arrays.setAll(columnOf, layout::column);
        codes = new int[layout.bits()];
        places = new int[layout.bits()];
        liveLines = new int[lineCells.length / LENGTH + 1];
        sums = new int[liveLines.length];
        features = new int[columns * capacity];
        ends = new int[columns];
    }

    static boolean suit(BitboardLayout layout) {
        return layout.lineLength() == LENGTH && layout.columns() > LENGTH && layout.rows() <= MAX_ROWS;
    }

    /** Returns a coarser feature that many share, from which training can tell something of a rare one. */
    public static int coarsen(int feature) {
        int withinParity = feature % PER_PARITY;
        if (withinParity >= FIRST_COLUMN) {
            return feature;
        }
        int kinds = withinParity < FIRST_OVER_THREAT ? KINDS_PER_FILLING : LENGTH + 1;
        return feature - withinParity / PLACES % kinds * PLACES;
    }

    private static int firstFeature(int sum) {
        int own = sum % OTHER;
        int other = sum % DEPTH / OTHER;
        int empty = LENGTH - own - other;
        if ((own > 0 && other > 0) || empty <= 0) {
            return -1;
        }
        int depths = sum % ANSWER_ROW / DEPTH;
        int depthStep = Math.min(DEPTH_STEPS - 1, empty > 2 ? depths / 2 : depths);
        int kind = depthStep * (LENGTH + 1) + Math.min(LENGTH, sum / ANSWER_ROW);
        return (filling(own, other) * KINDS_PER_FILLING + kind) * PLACES;
    }

    private static int filling(int own, int other) {
        return other == 0 ? own : LENGTH - 1 + other;
    }

    void describe(GravityNode node, int empties) {
        firstOfParity = (empties & 1) * PER_PARITY;
        int answerRows = (rows & 1) == 0 ? 0xAAAA : 0x5555;
        moversRows = (empties & 1) == 0 ? ~answerRows : answerRows;
        node.describeColumns(this);
        addLines(findLiveLines());
    }

    /** Takes a column's stones and threats, with a bit for each row. "Own" is the mover's. */
    void setColumn(int column, int own, int other, int ownThreats, int otherThreats) {
        int foot = column * (rows + 1);
        int height = Integer.bitCount(own | other);
        for (int row = 0; row < height; row++) {
            codes[foot + row] = OTHER - (own >>> row & 1) * (OTHER - OWN);
        }
        for (int row = height; row < rows; row++) {
            int depth = Math.min(row - height, MAX_DEPTH);
            int onAnswerRow = (rows - row) & 1;
            places[foot + row] = 2 * depth + onAnswerRow;
            codes[foot + row] = depth * DEPTH + onAnswerRow * ANSWER_ROW;
        }
        if ((ownThreats | otherThreats) != 0) {
            markAbove(foot, ownThreats, 0);
            markAbove(foot, ownThreats & moversRows, 1);
            markAbove(foot, otherThreats, 2);
            markAbove(foot, otherThreats & ~moversRows, 3);
        }

        // The stones on top stand for the one upright line that matters.
        int run = filling(runOnTop(own, height), runOnTop(other, height));
        features[start(column)] = firstOfParity + FIRST_COLUMN + Math.min(rows - height, MAX_ROOM) * FILLINGS + run;
        ends[column] = start(column) + (height < rows ? 1 : 0);
    }

    private void markAbove(int foot, int threats, int field) {
        for (int row = Integer.numberOfTrailingZeros(threats) + 1; row < rows; row++) {
            codes[foot + row] += OVER_THREAT << (field * THREAT_FIELD_BITS);
        }
    }

    private static int runOnTop(int stones, int height) {
        return Math.min(LENGTH - 1, Integer.numberOfLeadingZeros(~(stones << (Integer.SIZE - height))));
    }

    // The next two write first and count after, since no processor could predict a branch there.

    private int findLiveLines() {
        int count = 0;
        for (int line = 0; line < lineCells.length; line += LENGTH) {
            int sum = codes[lineCells[line]]
                    + codes[lineCells[line + 1]]
                    + codes[lineCells[line + 2]]
                    + codes[lineCells[line + 3]];
            liveLines[count] = line;
            sums[count] = sum;
            count += ~firstFeatures[sum & (OVER_THREAT - 1)] >>> 31;
        }
        return count;
    }

    private void addLines(int count) {
        for (int i = 0; i < count; i++) {
            int sum = sums[i];
            int first = firstOfParity + (sum < OVER_THREAT ? firstFeatures[sum] : firstFeatureOverThreat(sum));
            for (int offset = 0; offset < LENGTH; offset++) {
                int cell = lineCells[liveLines[i] + offset];
                int column = columnOf[cell];
                features[ends[column]] = first + places[cell];
                ends[column] += ((codes[cell] & (OWN | OTHER)) - 1) >>> 31;
            }
        }
    }

    private static int firstFeatureOverThreat(int sum) {
        int filling = filling(sum & (OTHER - 1), (sum & (DEPTH - 1)) / OTHER);
        int kind = 3 * (isOver(sum, 0) + isOver(sum, 1)) + isOver(sum, 2) + isOver(sum, 3);
        int onAnswerRows = (sum & (OVER_THREAT - 1)) / ANSWER_ROW;
        return FIRST_OVER_THREAT + ((kind * FILLINGS + filling) * (LENGTH + 1) + onAnswerRows) * PLACES;
    }

    private static int isOver(int sum, int field) {
        return Integer.signum((sum / OVER_THREAT) >>> (field * THREAT_FIELD_BITS) & ((1 << THREAT_FIELD_BITS) - 1));
    }

    /** Returns all the lists, which lie from each column's {@link #start} to its {@link #end}. */
    int[] features() {
        return features;
    }

    int start(int column) {
        return column * capacity;
    }

    int end(int column) {
        return ends[column];
    }
}
