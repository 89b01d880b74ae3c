package dev.inarow.internal.heuristic.pattern;

import dev.inarow.internal.heuristic.simd.CellKernels;
import dev.inarow.internal.heuristic.simd.PackedLanes;
import java.util.Arrays;

/**
 * The {@link PatternNetwork}'s sums for each cell of one board. Most positions of a search are never evaluated, so only those
 * that are get a <em>frame</em>: a copy of the frame before it on the stack, with the cells that differ sent again.
 */
final class PatternPlane {
    private static final int WORDS = CellKernels.WORDS;

    // Frames take turns with at most so many arrays. A search's evaluated ancestors seldom need more, but a whole game
    // does.
    private static final int MAX_ARRAYS = 48;
    private static final int MIN_ARRAYS = 4;
    private static final int MAX_WORDS_IN_ALL = 1 << 20;

    private static final class Frame {
        int ply;
        int changeCount;

        // The places whose sums count. Those outside have never been sent to, or lie in the margin.
        int firstPlace;
        int endPlace;
    }

    private final PatternBoard board;
    private final long[] rows;
    private final CellChanges changes;
    private final long[][] sums;

    /** The first is the empty board's, and has no sums. */
    private final Frame[] frames;

    private int top;

    /** The frames below this, but for the first, have had their arrays taken. */
    private int lowestKept;

    PatternPlane(PatternBoard board, PatternNetwork network, boolean isXRestricted) {
        this.board = board;
        rows = network.rows;
        changes = new CellChanges(board, network, isXRestricted);
        int affordable = MAX_WORDS_IN_ALL / (board.padded.places * WORDS);
        sums = new long[Math.max(MIN_ARRAYS, Math.min(MAX_ARRAYS, affordable))][0];
        frames = new Frame[board.padded.placeOfCell.length + 1];
        Arrays.setAll(frames, index -> new Frame());
        frames[0].changeCount = changes.count;
    }

    /** Must be called after the board has taken a move back. */
    void afterUndo() {
        if (frames[top].ply > board.ply()) {
            top = top > lowestKept ? top - 1 : 0;
            lowestKept = Math.min(lowestKept, top);
        }
    }

    boolean isUpToDate() {
        return frames[top].ply == board.ply();
    }

    long[] sums() {
        return sums[top % sums.length];
    }

    /** Brings the sums up to date, and adds up the live cells' activations. */
    void pool(CellKernels kernels, int[] channels) {
        changes.takeBackTo(frames[top].changeCount);
        if (!isUpToDate()) {
            push(kernels);
        }
        if (changes.liveCount == 0) {
            Arrays.fill(channels, 0);
        } else {
            kernels.pool(sums(), changes.live, changes.liveCount, channels);
        }
    }

    private void push(CellKernels kernels) {
        Frame below = frames[top];
        long[] sumsBelow = sums();
        Frame frame = frames[++top];
        lowestKept = Math.max(lowestKept, top - sums.length + 1);
        for (int index = board.changeCount(below.ply), end = board.changeCount(board.ply()); index < end; index++) {
            changes.compare(board.changedPlace(index));
        }
        frame.ply = board.ply();
        frame.changeCount = changes.count;
        if (sums().length == 0) {
            sums[top % sums.length] = new long[board.padded.places * WORDS];
        }
        copy(below, sumsBelow, frame);
        kernels.update(
                rows, changes.entries, below.changeCount, changes.count, board.padded.steps, changes.sent, sums());
    }

    /** Copies only the rows of the board that messages have reached, so that a large board costs no more than a small. */
    private void copy(Frame below, long[] sumsBelow, Frame frame) {
        int[] places = board.padded.placeOfCell;
        int reach = CellKernels.REACH * board.padded.longestStep();
        boolean isFirst = below.firstPlace == below.endPlace;
        int first = isFirst ? Integer.MAX_VALUE : below.firstPlace;
        int end = below.endPlace;
        for (int change = below.changeCount; change < changes.count; change++) {
            first = Math.min(first, changes.placeOf(change) - reach);
            end = Math.max(end, changes.placeOf(change) + reach + 1);
        }
        frame.endPlace = Math.min(end, places[places.length - 1] + 1);
        frame.firstPlace = Math.min(frame.endPlace, Math.max(first, places[0]));
        int from = (isFirst ? frame.firstPlace : below.firstPlace) * WORDS;
        int length = (below.endPlace - below.firstPlace) * WORDS;
        Arrays.fill(sums(), frame.firstPlace * WORDS, from, PackedLanes.ZEROS);
        Arrays.fill(sums(), from + length, frame.endPlace * WORDS, PackedLanes.ZEROS);
        if (!isFirst) {
            System.arraycopy(sumsBelow, from, sums(), from, length);
        }
    }
}
