package dev.inarow.internal.lines;

import dev.inarow.internal.board.Board;
import java.util.Arrays;
import java.util.BitSet;

/**
 * A relevance zone: which extra stones of the loser's a result can bear. Each cell has a level from 1 up, or none. The
 * result stands with any extra stones of which, for every n, fewer than n are on cells of level n or below.
 *
 * <p>Sound only in monotone games, where taking those stones away again cannot help the loser. The levels above 1 are
 * what accounts for the loser's counter-threats: a line of its own that lacks n stones puts level n on them.
 */
public final class Zone {
    private static final byte NO_LEVEL = Byte.MAX_VALUE;

    private final byte[] levels;

    public Zone(int cells) {
        levels = new byte[cells];
        Arrays.fill(levels, NO_LEVEL);
    }

    /** Returns the zone of a win that is there, or that comes on {@code winningCell} with the next move. */
    public static Zone ofWin(LineState state, int winner, int winningCell) {
        Zone zone = new Zone(state.table.cells);
        int mark = state.mark();
        if (winningCell != Board.NONE) {
            state.place(winningCell, winner);
            zone.limit(winningCell, 1);
        }
        for (int line = 0; line < state.table.lineCount(); line++) {
            zone.limitLine(state, Board.opponent(winner), line, 0);
        }
        state.undoTo(mark);
        return zone;
    }

    public Zone limit(int cell, int level) {
        levels[cell] = (byte) Math.min(levels[cell], Math.min(level, NO_LEVEL - 1));
        return this;
    }

    /** Keeps extra stones from filling a line of the loser's, if it is live, even with so many moves on top. */
    public void limitLine(LineState state, int loser, int line, int moves) {
        if (state.isLive(loser, line)) {
            int level = Math.max(1, state.lacking(loser, line) - moves);
            for (int cell : state.table.cellsOf[line]) {
                if (state.isEmpty(cell)) {
                    limit(cell, level);
                }
            }
        }
    }

    /** Takes in another zone's limits. If that must bear one stone more than this one, its levels drop by one. */
    public Zone include(Zone other, boolean oneStoneMore) {
        int drop = oneStoneMore ? 1 : 0;
        for (int cell = 0; cell < levels.length; cell++) {
            int level = other.levels[cell];
            if (level != NO_LEVEL) {
                levels[cell] = (byte) Math.min(levels[cell], Math.max(1, level - drop));
            }
        }
        return this;
    }

    /** Takes in the zone of one reply's branch. Returns the open replies that it bears too, which are then not open. */
    public BitSet includeBranch(Zone branch, BitSet open) {
        BitSet borne = new BitSet();
        for (int cell = open.nextSetBit(0); cell >= 0; cell = open.nextSetBit(cell + 1)) {
            if (branch.levels[cell] > 1) {
                borne.set(cell);
            }
        }
        open.andNot(borne);
        include(branch, !borne.isEmpty());
        return borne;
    }

    /** The same for a branch after the first, which bears no others unless this zone {@link #letsBear} it. */
    public BitSet includeLaterBranch(Zone branch, BitSet open) {
        return includeBranch(branch, letsBear(branch) ? open : new BitSet());
    }

    /**
     * Tells whether a branch may bear other replies without lowering this zone's highest level. On a large board that is the
     * level of nearly every cell, and one less costs far more replies further up than are saved here.
     */
    public boolean letsBear(Zone branch) {
        return Math.max(1, branch.highestLevel() - 1) >= highestLevel();
    }

    private int highestLevel() {
        int highest = 1;
        for (byte level : levels) {
            highest = Math.max(highest, level == NO_LEVEL ? 1 : level);
        }
        return highest;
    }

    public boolean bearsStoneOn(int cell) {
        return levels[cell] > 1;
    }

    /** Returns a copy with each level moved to where the map takes its cell. */
    public Zone mapped(int[] map) {
        Zone image = new Zone(levels.length);
        for (int cell = 0; cell < levels.length; cell++) {
            image.levels[map[cell]] = levels[cell];
        }
        return image;
    }
}
