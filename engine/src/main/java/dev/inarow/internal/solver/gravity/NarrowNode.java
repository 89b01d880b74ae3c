package dev.inarow.internal.solver.gravity;

import java.lang.invoke.MethodHandles;

/**
 * A node for boards of up to 64 bits, with each set of cells in one long as {@link BitboardLayout} draws it. Only the
 * copies that {@link Specialiser} makes of this class can be used.
 */
final class NarrowNode extends GravityNode {
    private static final BitboardLayout LAYOUT = Specialiser.layoutOf(MethodHandles.lookup());
    private static final int COLUMNS = LAYOUT.columns();
    private static final int ROWS = LAYOUT.rows();
    private static final int K = LAYOUT.lineLength();
    private static final int CELLS = LAYOUT.cells();
    private static final int UP = LAYOUT.stepUp();
    private static final int ACROSS = LAYOUT.stepAcross();
    private static final int RISING = LAYOUT.stepRising();
    private static final int FALLING = LAYOUT.stepFalling();
    private static final long BOARD = LAYOUT.board().longValue();
    private static final long BOTTOM = LAYOUT.bottom().longValue();
    private static final long ANSWER_ROWS = LAYOUT.answerRows().longValue();
    private static final int[] WEIGHTS = MoveWeights.ofBits(LAYOUT);
    private static final int[] MIRROR = LAYOUT.mirrors();

    // "Own" is the side to move, "other" its opponent.
    private long own;
    private long other;
    private long ownThreats;
    private long otherThreats;
    private long safe;
    private long key;
    private long mirrorKey;

    @Override
    void clear() {
        own = 0;
        other = 0;
        ownThreats = 0;
        otherThreats = 0;
        safe = BOTTOM;
        safeMoves = Long.bitCount(safe);
        key = BOTTOM;
        mirrorKey = BOTTOM;
    }

    @Override
    void become(GravityNode parentNode, int bit, int empties) {
        NarrowNode parent = (NarrowNode) parentNode;
        long stone = 1L << bit;
        move = bit;
        own = parent.other;
        other = parent.own | stone;
        ownThreats = parent.otherThreats & ~stone;
        otherThreats = threats(other) & (BOARD ^ own ^ other);
        findSafeMoves();

        // The height bit moves up by one; the first side leaves a set bit behind, the other a clear one.
        long change = 2L + ((CELLS - empties) & 1);
        key = parent.key ^ (change << bit);
        mirrorKey = parent.mirrorKey ^ (change << MIRROR[bit]);
    }

    @Override
    void pass() {
        long stones = own;
        own = other;
        other = stones;
        long threats = ownThreats;
        ownThreats = otherThreats;
        otherThreats = threats;
        findSafeMoves();
    }

    private void findSafeMoves() {
        safe = safeAmong(playable(), otherThreats);
        safeMoves = Long.bitCount(safe);
    }

    private static long safeAmong(long playable, long threats) {
        long blocks = playable & threats;
        long candidates = blocks == 0 ? playable : Long.bitCount(blocks) == 1 ? blocks : 0;
        return candidates & ~(threats >>> 1);
    }

    @Override
    int safeMoveAfter(int bit) {
        long later = safe & -1L << (bit + 1);
        return later == 0 ? -1 : Long.numberOfTrailingZeros(later);
    }

    /**
     * The move must make a threat that is playable at once, or else leave every playable cell under a threat. Either way
     * the lines in question lack only cells that are playable now, or one stone away.
     */
    @Override
    boolean winsInTwo(GravityNode scratch, int empties) {
        long playable = playable();
        long near = threats(own | playable) & BOARD;
        boolean mayRunOut = Long.bitCount(playable & ~(near >>> 1)) <= 1;
        for (long moves = mayRunOut ? safe : safe & (near | near >>> 1); moves != 0; moves &= moves - 1) {
            long stone = moves & -moves;
            long stones = own | other | stone;
            if (safeAmong((stones + BOTTOM) & BOARD, threats(own | stone) & (BOARD ^ stones)) == 0) {
                return true;
            }
        }
        return false;
    }

    @Override
    void expand(GravityNode[] children, int empties) {
        int count = 0;
        for (long moves = safe; moves != 0; moves &= moves - 1) {
            children[count++].become(this, Long.numberOfTrailingZeros(moves), empties);
        }
    }

    @Override
    void chooseKey() {
        keyLow = Math.min(key, mirrorKey);
    }

    @Override
    void describeColumns(LineFeatures features) {
        for (int column = 0; column < COLUMNS; column++) {
            features.setColumn(
                    column,
                    slice(own, column),
                    slice(other, column),
                    slice(ownThreats, column),
                    slice(otherThreats, column));
        }
    }

    private static int slice(long cells, int column) {
        return (int) (cells >>> (column * (ROWS + 1))) & ((1 << ROWS) - 1);
    }

    @Override
    int winningMove() {
        long wins = playable() & ownThreats;
        return wins == 0 ? -1 : Long.numberOfTrailingZeros(wins);
    }

    @Override
    int lastResort() {
        long blocks = playable() & otherThreats;
        return Long.numberOfTrailingZeros(blocks == 0 ? playable() : blocks);
    }

    @Override
    void rank(GravityNode[] children, int count, int empties, boolean countsLines) {
        long ownRows = (empties & 1) == 0 ? ~ANSWER_ROWS : ANSWER_ROWS;
        long outOfReach = above((otherThreats & ~ownRows) | (ownThreats & ownRows));
        long useless = ownThreats | outOfReach | otherThreats << 1;
        for (int i = 0; i < count; i++) {
            NarrowNode child = (NarrowNode) children[i];
            int bit = child.move;
            long playable = child.playable();
            long open = BOARD & ~(child.own | child.other | outOfReach);
            long threats = child.otherThreats;
            long lasting = threats & ~useless & ~playable;
            child.rank = WEIGHTS[bit]
                    + MoveWeights.ofPlace(
                            (int) (ownRows >>> bit) & 1, (int) (own << 1 >>> bit) & 1, (ownThreats & ~BOTTOM) >>> bit)
                    + MoveWeights.ofThreats(
                            Long.bitCount(lasting),
                            Long.bitCount(above(lasting & ownRows) & open),
                            Long.bitCount(threats & threats << 1),
                            Long.bitCount(threats & playable),
                            child.safeMoves);
            if (countsLines) {
                child.rank += MoveWeights.ofLines(
                        linesWithTwo(child.other, child.other | open),
                        lines(other | ((playable | playable << 1) & BOARD)),
                        lines(other | (open & ~ownRows)));
            }
        }
    }

    /** Counts the lines within {@code room} that are not upright. */
    private static int lines(long room) {
        return Long.bitCount(starts(room, ACROSS))
                + Long.bitCount(starts(room, RISING))
                + Long.bitCount(starts(room, FALLING));
    }

    private static int linesWithTwo(long stones, long room) {
        return linesWithTwo(stones, room, ACROSS)
                + linesWithTwo(stones, room, RISING)
                + linesWithTwo(stones, room, FALLING);
    }

    private static int linesWithTwo(long stones, long room, int step) {
        long one = stones;
        long two = 0;
        for (int i = 1; i < K; i++) {
            two |= one & stones >>> (i * step);
            one |= stones >>> (i * step);
        }
        return Long.bitCount(two & starts(room, step));
    }

    @Override
    int followUpBound(int empties) {
        if ((empties & 1) == 0) {
            return boundWithAnswersOn(ANSWER_ROWS);
        }
        long oddThreats = otherThreats & ~ANSWER_ROWS & ~playable();
        if (oddThreats == 0) {
            return NO_BOUND;
        }
        int bit = Long.numberOfTrailingZeros(oddThreats);
        long column = ((1L << ROWS) - 1) << (bit - bit % (ROWS + 1));
        return boundWithAnswersOn(ANSWER_ROWS ^ column);
    }

    /** Works out the {@link #followUpBound} when the opponent's answers get it the empty cells of these rows. */
    private int boundWithAnswersOn(long answerRows) {
        long empty = BOARD ^ own ^ other;
        long answers = empty & answerRows & ~playable();
        long winningAnswers = answers & otherThreats;
        long neverPlayed = above(winningAnswers);
        if (hasLine(own | (empty & ~answers & ~neverPlayed))) {
            return NO_BOUND;
        }
        if (winningAnswers != 0) {
            return -1 - Long.bitCount(neverPlayed) / 2;
        }
        return hasLine(other | answers) ? -1 : 0;
    }

    /** Adding the bottom row carries through each column's stones, and leaves a bit on its lowest empty cell. */
    private long playable() {
        return ((own | other) + BOTTOM) & BOARD;
    }

    /** Returns the cells that have one of {@code cells} somewhere below them. */
    private static long above(long cells) {
        long stops = cells | BOTTOM << ROWS;
        return BOARD & ~(stops ^ (stops - BOTTOM));
    }

    private static boolean hasLine(long stones) {
        return (starts(stones, UP) | starts(stones, ACROSS) | starts(stones, RISING) | starts(stones, FALLING)) != 0;
    }

    /** Returns the first cells of the lines that {@code stones} fill in one direction. */
    private static long starts(long stones, int step) {
        if (step == 0) {
            return 0;
        }
        if (K == 4) {
            long pairs = stones & stones >>> step;
            return pairs & pairs >>> (2 * step);
        }
        long starts = stones;
        for (int i = 1; i < K; i++) {
            starts &= stones >>> (i * step);
        }
        return starts;
    }

    /**
     * Returns the cells that would complete a line of {@code stones}. The caller must mask out those that are not
     * empty.
     */
    private static long threats(long stones) {
        // No stone lies above an empty cell, so an upright line can lack only its top.
        long onTop = UP == 0 ? 0 : stones << 1;
        for (int i = 2; i < K; i++) {
            onTop &= stones << i;
        }
        return onTop | threats(stones, ACROSS) | threats(stones, RISING) | threats(stones, FALLING);
    }

    private static long threats(long stones, int step) {
        if (step == 0) {
            return 0;
        }
        if (K == 4) {
            long before = stones << step;
            long after = stones >>> step;
            return (before & stones << (2 * step) & (stones << (3 * step) | after))
                    | (after & stones >>> (2 * step) & (stones >>> (3 * step) | before));
        }
        long full = stones;
        long oneShort = -1;
        for (int i = 1; i < K; i++) {
            oneShort = (oneShort & stones >>> (i * step)) | full;
            full &= stones >>> (i * step);
        }
        long cells = oneShort;
        for (int i = 1; i < K; i++) {
            cells |= oneShort << (i * step);
        }
        return cells;
    }
}
