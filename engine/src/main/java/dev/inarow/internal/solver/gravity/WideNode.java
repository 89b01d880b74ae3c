package dev.inarow.internal.solver.gravity;

import java.lang.invoke.MethodHandles;

/**
 * A node for boards of up to 128 bits: {@link NarrowNode} step for step, with each bitboard in a low and a high word.
 * Only the copies that {@link Specialiser} makes of this class can be used.
 */
final class WideNode extends GravityNode {
    private static final BitboardLayout LAYOUT = Specialiser.layoutOf(MethodHandles.lookup());
    private static final int COLUMNS = LAYOUT.columns();
    private static final int ROWS = LAYOUT.rows();
    private static final int K = LAYOUT.lineLength();
    private static final int CELLS = LAYOUT.cells();
    private static final int UP = LAYOUT.stepUp();
    private static final int ACROSS = LAYOUT.stepAcross();
    private static final int RISING = LAYOUT.stepRising();
    private static final int FALLING = LAYOUT.stepFalling();
    private static final long BOARD_LO = LAYOUT.board().longValue();
    private static final long BOARD_HI = LAYOUT.board().shiftRight(Long.SIZE).longValue();
    private static final long BOTTOM_LO = LAYOUT.bottom().longValue();
    private static final long BOTTOM_HI = LAYOUT.bottom().shiftRight(Long.SIZE).longValue();
    private static final long ANSWER_ROWS_LO = LAYOUT.answerRows().longValue();
    private static final long ANSWER_ROWS_HI =
            LAYOUT.answerRows().shiftRight(Long.SIZE).longValue();
    private static final int[] WEIGHTS = MoveWeights.ofBits(LAYOUT);
    private static final int[] MIRROR = LAYOUT.mirrors();

    private long ownLo, ownHi;
    private long otherLo, otherHi;
    private long ownThreatsLo, ownThreatsHi;
    private long otherThreatsLo, otherThreatsHi;
    private long playableLo, playableHi;
    private long safeLo, safeHi;
    private long keyLo, keyHi;
    private long mirrorKeyLo, mirrorKeyHi;

    /** The result of {@link #findAbove}, since a method cannot return two words without allocating. */
    private long aboveLo, aboveHi;

    @Override
    void clear() {
        ownLo = ownHi = otherLo = otherHi = 0;
        ownThreatsLo = ownThreatsHi = otherThreatsLo = otherThreatsHi = 0;
        playableLo = safeLo = keyLo = mirrorKeyLo = BOTTOM_LO;
        playableHi = safeHi = keyHi = mirrorKeyHi = BOTTOM_HI;
        safeMoves = Bits128.count(safeLo, safeHi);
    }

    @Override
    void become(GravityNode parentNode, int bit, int empties) {
        WideNode parent = (WideNode) parentNode;
        long stoneLo = Bits128.upLo(1, bit);
        long stoneHi = Bits128.upHi(1, 0, bit);
        move = bit;
        ownLo = parent.otherLo;
        ownHi = parent.otherHi;
        otherLo = parent.ownLo | stoneLo;
        otherHi = parent.ownHi | stoneHi;
        ownThreatsLo = parent.otherThreatsLo & ~stoneLo;
        ownThreatsHi = parent.otherThreatsHi & ~stoneHi;
        playableLo = (parent.playableLo ^ Bits128.upLo(3, bit)) & BOARD_LO;
        playableHi = (parent.playableHi ^ Bits128.upHi(3, 0, bit)) & BOARD_HI;
        findOtherThreats();
        findSafeMoves();

        long change = 2L + ((CELLS - empties) & 1);
        keyLo = parent.keyLo ^ Bits128.upLo(change, bit);
        keyHi = parent.keyHi ^ Bits128.upHi(change, 0, bit);
        mirrorKeyLo = parent.mirrorKeyLo ^ Bits128.upLo(change, MIRROR[bit]);
        mirrorKeyHi = parent.mirrorKeyHi ^ Bits128.upHi(change, 0, MIRROR[bit]);
    }

    @Override
    void pass() {
        long stonesLo = ownLo, stonesHi = ownHi;
        ownLo = otherLo;
        ownHi = otherHi;
        otherLo = stonesLo;
        otherHi = stonesHi;
        ownThreatsLo = otherThreatsLo;
        ownThreatsHi = otherThreatsHi;
        findOtherThreats();
        findSafeMoves();
    }

    private void findSafeMoves() {
        int blocks = Bits128.count(playableLo & otherThreatsLo, playableHi & otherThreatsHi);
        long allowedLo = blocks == 0 ? -1 : blocks == 1 ? otherThreatsLo : 0;
        long allowedHi = blocks == 0 ? -1 : blocks == 1 ? otherThreatsHi : 0;
        safeLo = playableLo & allowedLo & ~Bits128.downLo(otherThreatsLo, otherThreatsHi, 1);
        safeHi = playableHi & allowedHi & ~Bits128.downHi(otherThreatsHi, 1);
        safeMoves = Bits128.count(safeLo, safeHi);
    }

    @Override
    int safeMoveAfter(int bit) {
        return Bits128.lowest(safeLo & Bits128.upLo(-1, bit + 1), safeHi & Bits128.upHi(-1, -1, bit + 1));
    }

    @Override
    boolean winsInTwo(GravityNode scratch, int empties) {
        WideNode child = (WideNode) scratch;
        child.otherLo = ownLo | playableLo;
        child.otherHi = ownHi | playableHi;
        child.findCompletingCells();
        long nearLo = child.otherThreatsLo & BOARD_LO, nearHi = child.otherThreatsHi & BOARD_HI;
        long underLo = Bits128.downLo(nearLo, nearHi, 1), underHi = Bits128.downHi(nearHi, 1);
        boolean mayRunOut = Bits128.count(playableLo & ~underLo, playableHi & ~underHi) <= 1;
        long movesLo = mayRunOut ? safeLo : safeLo & (nearLo | underLo);
        long movesHi = mayRunOut ? safeHi : safeHi & (nearHi | underHi);
        while ((movesLo | movesHi) != 0) {
            child.become(this, Bits128.lowest(movesLo, movesHi), empties);
            if (child.safeMoves == 0) {
                return true;
            }
            movesLo &= ~child.otherLo;
            movesHi &= ~child.otherHi;
        }
        return false;
    }

    private void findOtherThreats() {
        findCompletingCells();
        otherThreatsLo &= BOARD_LO ^ ownLo ^ otherLo;
        otherThreatsHi &= BOARD_HI ^ ownHi ^ otherHi;
    }

    /** Finds the opponent's threats, and also the like among cells that are not empty. */
    private void findCompletingCells() {
        otherThreatsLo = UP == 0 ? 0 : Bits128.upLo(otherLo, 1);
        otherThreatsHi = UP == 0 ? 0 : Bits128.upHi(otherLo, otherHi, 1);
        for (int i = 2; i < K; i++) {
            otherThreatsLo &= Bits128.upLo(otherLo, i);
            otherThreatsHi &= Bits128.upHi(otherLo, otherHi, i);
        }
        addCompletingCells(ACROSS);
        addCompletingCells(RISING);
        addCompletingCells(FALLING);
    }

    private void addCompletingCells(int step) {
        if (step == 0) {
            return;
        }
        long fullLo = otherLo, fullHi = otherHi;
        long oneShortLo = -1, oneShortHi = -1;
        for (int i = 1; i < K; i++) {
            long nextLo = Bits128.downLo(otherLo, otherHi, i * step), nextHi = Bits128.downHi(otherHi, i * step);
            oneShortLo = (oneShortLo & nextLo) | fullLo;
            oneShortHi = (oneShortHi & nextHi) | fullHi;
            fullLo &= nextLo;
            fullHi &= nextHi;
        }
        for (int i = 0; i < K; i++) {
            otherThreatsLo |= Bits128.upLo(oneShortLo, i * step);
            otherThreatsHi |= Bits128.upHi(oneShortLo, oneShortHi, i * step);
        }
    }

    @Override
    void expand(GravityNode[] children, int empties) {
        int count = 0;
        for (long moves = safeLo; moves != 0; moves &= moves - 1) {
            children[count++].become(this, Long.numberOfTrailingZeros(moves), empties);
        }
        for (long moves = safeHi; moves != 0; moves &= moves - 1) {
            children[count++].become(this, Long.SIZE + Long.numberOfTrailingZeros(moves), empties);
        }
    }

    @Override
    void chooseKey() {
        boolean mirrored = mirrorKeyHi == keyHi ? mirrorKeyLo < keyLo : mirrorKeyHi < keyHi;
        keyLow = mirrored ? mirrorKeyLo : keyLo;
        keyHigh = mirrored ? mirrorKeyHi : keyHi;
    }

    @Override
    void describeColumns(LineFeatures features) {
        for (int column = 0; column < COLUMNS; column++) {
            features.setColumn(
                    column,
                    slice(ownLo, ownHi, column),
                    slice(otherLo, otherHi, column),
                    slice(ownThreatsLo, ownThreatsHi, column),
                    slice(otherThreatsLo, otherThreatsHi, column));
        }
    }

    private static int slice(long lo, long hi, int column) {
        return (int) Bits128.downLo(lo, hi, column * (ROWS + 1)) & ((1 << ROWS) - 1);
    }

    @Override
    int winningMove() {
        return Bits128.lowest(playableLo & ownThreatsLo, playableHi & ownThreatsHi);
    }

    @Override
    int lastResort() {
        int block = Bits128.lowest(playableLo & otherThreatsLo, playableHi & otherThreatsHi);
        return block >= 0 ? block : Bits128.lowest(playableLo, playableHi);
    }

    @Override
    void rank(GravityNode[] children, int count, int empties, boolean countsLines) {
        long ownRowsLo = (empties & 1) == 0 ? ~ANSWER_ROWS_LO : ANSWER_ROWS_LO;
        long ownRowsHi = (empties & 1) == 0 ? ~ANSWER_ROWS_HI : ANSWER_ROWS_HI;
        findAbove(
                (otherThreatsLo & ~ownRowsLo) | (ownThreatsLo & ownRowsLo),
                (otherThreatsHi & ~ownRowsHi) | (ownThreatsHi & ownRowsHi));
        long uselessLo = ownThreatsLo | aboveLo | Bits128.upLo(otherThreatsLo, 1);
        long uselessHi = ownThreatsHi | aboveHi | Bits128.upHi(otherThreatsLo, otherThreatsHi, 1);
        for (int i = 0; i < count; i++) {
            WideNode child = (WideNode) children[i];
            int bit = child.move;
            long openLo = BOARD_LO & ~(child.ownLo | child.otherLo | aboveLo);
            long openHi = BOARD_HI & ~(child.ownHi | child.otherHi | aboveHi);
            long threatsLo = child.otherThreatsLo, threatsHi = child.otherThreatsHi;
            long lastingLo = threatsLo & ~uselessLo & ~child.playableLo;
            long lastingHi = threatsHi & ~uselessHi & ~child.playableHi;
            child.findAbove(lastingLo & ownRowsLo, lastingHi & ownRowsHi);
            child.rank = WEIGHTS[bit]
                    + MoveWeights.ofPlace(
                            (int) Bits128.downLo(ownRowsLo, ownRowsHi, bit) & 1,
                            (int) Bits128.downLo(Bits128.upLo(ownLo, 1), Bits128.upHi(ownLo, ownHi, 1), bit) & 1,
                            Bits128.downLo(ownThreatsLo & ~BOTTOM_LO, ownThreatsHi & ~BOTTOM_HI, bit))
                    + MoveWeights.ofThreats(
                            Bits128.count(lastingLo, lastingHi),
                            Bits128.count(child.aboveLo & openLo, child.aboveHi & openHi),
                            Bits128.count(
                                    threatsLo & Bits128.upLo(threatsLo, 1),
                                    threatsHi & Bits128.upHi(threatsLo, threatsHi, 1)),
                            Bits128.count(threatsLo & child.playableLo, threatsHi & child.playableHi),
                            child.safeMoves);
            if (countsLines) {
                long lowLo = (child.playableLo | Bits128.upLo(child.playableLo, 1)) & BOARD_LO;
                long lowHi = (child.playableHi | Bits128.upHi(child.playableLo, child.playableHi, 1)) & BOARD_HI;
                child.rank += MoveWeights.ofLines(
                        child.othersLinesWithTwo(child.otherLo | openLo, child.otherHi | openHi),
                        lines(otherLo | lowLo, otherHi | lowHi),
                        lines(otherLo | (openLo & ~ownRowsLo), otherHi | (openHi & ~ownRowsHi)));
            }
        }
    }

    private static int lines(long lo, long hi) {
        return lines(lo, hi, ACROSS) + lines(lo, hi, RISING) + lines(lo, hi, FALLING);
    }

    private int othersLinesWithTwo(long roomLo, long roomHi) {
        return othersLinesWithTwo(roomLo, roomHi, ACROSS)
                + othersLinesWithTwo(roomLo, roomHi, RISING)
                + othersLinesWithTwo(roomLo, roomHi, FALLING);
    }

    private int othersLinesWithTwo(long roomLo, long roomHi, int step) {
        long oneLo = otherLo, oneHi = otherHi;
        long twoLo = 0, twoHi = 0;
        long startsLo = roomLo, startsHi = roomHi;
        for (int i = 1; i < K; i++) {
            long nextLo = Bits128.downLo(otherLo, otherHi, i * step), nextHi = Bits128.downHi(otherHi, i * step);
            twoLo |= oneLo & nextLo;
            twoHi |= oneHi & nextHi;
            oneLo |= nextLo;
            oneHi |= nextHi;
            startsLo &= Bits128.downLo(roomLo, roomHi, i * step);
            startsHi &= Bits128.downHi(roomHi, i * step);
        }
        return step == 0 ? 0 : Bits128.count(twoLo & startsLo, twoHi & startsHi);
    }

    @Override
    int followUpBound(int empties) {
        if ((empties & 1) == 0) {
            return boundWithAnswersOn(ANSWER_ROWS_LO, ANSWER_ROWS_HI);
        }
        int oddThreat = Bits128.lowest(
                otherThreatsLo & ~ANSWER_ROWS_LO & ~playableLo, otherThreatsHi & ~ANSWER_ROWS_HI & ~playableHi);
        if (oddThreat < 0) {
            return NO_BOUND;
        }
        int foot = oddThreat - oddThreat % (ROWS + 1);
        return boundWithAnswersOn(
                ANSWER_ROWS_LO ^ Bits128.upLo(-1, foot) ^ Bits128.upLo(-1, foot + ROWS),
                ANSWER_ROWS_HI ^ Bits128.upHi(-1, -1, foot) ^ Bits128.upHi(-1, -1, foot + ROWS));
    }

    private int boundWithAnswersOn(long rowsLo, long rowsHi) {
        long emptyLo = BOARD_LO ^ ownLo ^ otherLo, emptyHi = BOARD_HI ^ ownHi ^ otherHi;
        long answersLo = emptyLo & rowsLo & ~playableLo, answersHi = emptyHi & rowsHi & ~playableHi;
        long winningLo = answersLo & otherThreatsLo, winningHi = answersHi & otherThreatsHi;
        findAbove(winningLo, winningHi);
        if (hasLine(ownLo | (emptyLo & ~answersLo & ~aboveLo), ownHi | (emptyHi & ~answersHi & ~aboveHi))) {
            return NO_BOUND;
        }
        if ((winningLo | winningHi) != 0) {
            return -1 - Bits128.count(aboveLo, aboveHi) / 2;
        }
        return hasLine(otherLo | answersLo, otherHi | answersHi) ? -1 : 0;
    }

    /** Finds the cells that have one of the given cells somewhere below them. */
    private void findAbove(long cellsLo, long cellsHi) {
        long stopsLo = cellsLo | Bits128.upLo(BOTTOM_LO, ROWS);
        long stopsHi = cellsHi | Bits128.upHi(BOTTOM_LO, BOTTOM_HI, ROWS);
        long borrow = Long.compareUnsigned(stopsLo, BOTTOM_LO) < 0 ? 1 : 0;
        aboveLo = BOARD_LO & ~(stopsLo ^ (stopsLo - BOTTOM_LO));
        aboveHi = BOARD_HI & ~(stopsHi ^ (stopsHi - BOTTOM_HI - borrow));
    }

    private static boolean hasLine(long lo, long hi) {
        return lines(lo, hi, ACROSS) > 0
                || lines(lo, hi, RISING) > 0
                || lines(lo, hi, FALLING) > 0
                || lines(lo, hi, UP) > 0;
    }

    private static int lines(long lo, long hi, int step) {
        long startsLo = lo, startsHi = hi;
        for (int i = 1; i < K; i++) {
            startsLo &= Bits128.downLo(lo, hi, i * step);
            startsHi &= Bits128.downHi(hi, i * step);
        }
        return step == 0 ? 0 : Bits128.count(startsLo, startsHi);
    }
}
