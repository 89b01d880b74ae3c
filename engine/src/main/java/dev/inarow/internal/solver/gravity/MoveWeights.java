package dev.inarow.internal.solver.gravity;

/**
 * The move ordering of the gravity search: a move's rank is a weighted sum of its features. The weights were tuned for
 * fewest nodes on random Connect Four positions; they change only the order of the search, never an answer. A
 * <em>threat</em> is an empty cell that would complete a line.
 */
final class MoveWeights {
    private static final int LINE_THROUGH_CELL = 17;
    private static final int COLUMN_FROM_CENTRE = -22;
    private static final int ROW = 6;
    private static final int FILLS_COLUMN = 42;
    /** A side's own rows are those that it gets when the columns fill up: in Connect Four, X's are the odd ones. */
    private static final int ON_OWN_ROW = 31;

    private static final int ON_OWN_STONE = 24;

    /** Playing directly under one's own threat lets the opponent block it. */
    private static final int SPOILS_THREAT = -820;

    private static final int TWO_UNDER_THREAT = 62;
    private static final int THREE_UNDER_THREAT = 83;

    private static final int NEW_THREAT = 205;
    /** A threat on an own row decides its column, so the lower the better. */
    private static final int CELL_ABOVE_THREAT = 38;

    private static final int THREAT_ON_THREAT = 166;
    /** A move that leaves few replies is cheap to try, even if it fails. */
    private static final int REPLY = -70;

    private static final int FORCING = 130;

    private static final int OPEN_LINE_WITH_TWO = 58;
    private static final int OPPONENTS_LOW_LINE = -24;
    private static final int OPPONENTS_LINE_ON_ITS_ROWS = -16;

    private MoveWeights() {}

    /** Weighs where a stone lands. Bit n of {@code threatsAbove} is a threat of the mover's n cells above it. */
    static int ofPlace(int onOwnRow, int onOwnStone, long threatsAbove) {
        return ON_OWN_ROW * onOwnRow
                + ON_OWN_STONE * onOwnStone
                + SPOILS_THREAT * ((int) threatsAbove >>> 1 & 1)
                + TWO_UNDER_THREAT * ((int) threatsAbove >>> 2 & 1)
                + THREE_UNDER_THREAT * ((int) threatsAbove >>> 3 & 1);
    }

    /** Weighs the mover's threats after a move. A lasting one is new, of some use, and cannot be blocked yet. */
    static int ofThreats(int lasting, int cellsAbove, int stacked, int immediate, int replies) {
        return NEW_THREAT * Integer.signum(lasting)
                + CELL_ABOVE_THREAT * cellsAbove
                + THREAT_ON_THREAT * stacked
                + FORCING * immediate
                + REPLY * replies;
    }

    /** Weighs the lines that are left after a move, upright ones aside. A low one lacks only cells that are playable, or next to be. */
    static int ofLines(int openWithTwo, int opponentsLow, int opponentsOnItsRows) {
        return OPEN_LINE_WITH_TWO * openWithTwo
                + OPPONENTS_LOW_LINE * opponentsLow
                + OPPONENTS_LINE_ON_ITS_ROWS * opponentsOnItsRows;
    }

    /** Returns the part of each bit's weight that does not depend on the stones. */
    static int[] ofBits(BitboardLayout layout) {
        int[] weights = layout.linesThroughBits();
        for (int bit = 0; bit < weights.length; bit++) {
            weights[bit] = LINE_THROUGH_CELL * weights[bit]
                    + COLUMN_FROM_CENTRE * (Math.abs(2 * layout.column(bit) + 1 - layout.columns()) / 2)
                    + ROW * layout.row(bit)
                    + (layout.row(bit) == layout.rows() - 1 ? FILLS_COLUMN : 0);
        }
        return weights;
    }
}
