package dev.inarow.internal.heuristic.pattern;

import dev.inarow.internal.board.Board;
import dev.inarow.internal.heuristic.simd.CellKernels;
import java.util.Arrays;

/**
 * The changes to cells' features that a {@link PatternPlane} has taken in, in order and laid out for {@link CellKernels}.
 * It knows which cells they leave live, and can take the latest back.
 */
final class CellChanges {
    /** The number of a change that sent nothing, and stands before each place's first. */
    private static final int NO_CHANGE = 0;

    private static final int FIRST_CAPACITY = 1 << 9;

    int count = NO_CHANGE + 1;
    int[] entries = new int[FIRST_CAPACITY * CellKernels.CHANGE];
    long[] sent = new long[FIRST_CAPACITY * CellKernels.SENT];

    /** The live places, in any order. */
    final int[] live;

    int liveCount;

    private final PatternBoard board;
    private final int cellsOfX;
    private final int cellsOfO;

    /** For each change, both sides' line patterns after it; 0 if it left its cell not live. */
    private int[] patterns = new int[FIRST_CAPACITY];

    // By place.
    private final int[] lastChanges;
    private final int[] liveIndexes;

    CellChanges(PatternBoard board, PatternNetwork network, boolean isXRestricted) {
        this.board = board;
        cellsOfX = network.cellsStart(Board.X, isXRestricted);
        cellsOfO = network.cellsStart(Board.O, false);
        live = new int[board.padded.places];
        lastChanges = new int[live.length];
        liveIndexes = new int[live.length];
    }

    /** Adds a change if the place is not as its last change left it. */
    void compare(int place) {
        int now = board.isLive(place) ? board.linePatternsOfBoth(place) : 0;
        int last = lastChanges[place];
        if (now == patterns[last]) {
            return;
        }
        if (count == patterns.length) {
            patterns = Arrays.copyOf(patterns, 2 * count);
            entries = Arrays.copyOf(entries, 2 * entries.length);
            sent = Arrays.copyOf(sent, 2 * sent.length);
        }
        int at = count * CellKernels.CHANGE;
        if (now == 0) {
            Arrays.fill(entries, at, at + CellKernels.FEATURES, PatternNetwork.NO_FEATURE);
        } else {
            writeFeatures(place, at);
        }
        entries[at + CellKernels.PLACE] = place;
        entries[at + CellKernels.LAST_CHANGE] = last;
        patterns[count] = now;
        setLastChange(place, count++);
    }

    private void writeFeatures(int place, int at) {
        for (int direction = 0; direction < CellPatterns.DIRECTIONS; direction++) {
            entries[at + direction] = PatternNetwork.lineStart(
                    direction,
                    board.linePattern(place, Board.X, direction),
                    board.linePattern(place, Board.O, direction));
        }
        entries[at + CellPatterns.DIRECTIONS] = PatternNetwork.cellStart(cellsOfX, board.cellPattern(place, Board.X));
        entries[at + CellPatterns.DIRECTIONS + 1] =
                PatternNetwork.cellStart(cellsOfO, board.cellPattern(place, Board.O));
    }

    int placeOf(int change) {
        return entries[change * CellKernels.CHANGE + CellKernels.PLACE];
    }

    void takeBackTo(int earlierCount) {
        while (count > earlierCount) {
            count--;
            setLastChange(placeOf(count), entries[count * CellKernels.CHANGE + CellKernels.LAST_CHANGE]);
        }
    }

    private void setLastChange(int place, int change) {
        if (patterns[lastChanges[place]] == 0) {
            liveIndexes[place] = liveCount;
            live[liveCount++] = place;
        } else if (patterns[change] == 0) {
            int moved = live[--liveCount];
            live[liveIndexes[place]] = moved;
            liveIndexes[moved] = liveIndexes[place];
        }
        lastChanges[place] = change;
    }
}
