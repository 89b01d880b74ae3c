package dev.inarow.internal.heuristic.playout;

import dev.inarow.internal.board.Board;
import dev.inarow.internal.board.Option;
import dev.inarow.internal.board.Rules;
import dev.inarow.internal.board.UltimateBoard;
import dev.inarow.internal.geometry.Geometry;
import dev.inarow.internal.runtime.random.FastRandom;
import org.jspecify.annotations.Nullable;

/**
 * Plays Ultimate with small boards of up to 16 cells (<em>spots</em>), where a table tells whether a set of spots holds
 * a line. The whole position is one array, so going back to the start is one copy.
 */
final class UltimatePlayout extends Playout {
    private static final int MAX_SPOTS = 16;

    // Places in the state: each board's number of free spots (0 once it is closed) and their sum; the board that the
    // mover is sent to; each side's boards; each side's spots on each board; and each board's free spots.
    private static final int COUNTS = 0;
    private static final int ANYWHERE = COUNTS + MAX_SPOTS;
    private static final int TARGET = ANYWHERE + 1;
    private static final int WON = TARGET + 1;
    private static final int STONES = WON + 2;
    private static final int FREE = STONES + 2 * MAX_SPOTS;

    private final int boards;
    private final boolean open;
    private final boolean majority;
    private final boolean tiebreak;
    private final boolean[] holdsLine;
    private final int[] cells = new int[MAX_SPOTS * MAX_SPOTS];
    private final char[] state;
    private final char[] startState;

    UltimatePlayout(UltimateBoard start) {
        super(start);
        Rules rules = start.rules();
        boards = rules.geometry().grid().size();
        open = rules.has(Option.OPEN);
        majority = rules.has(Option.MAJORITY);
        tiebreak = rules.has(Option.TIEBREAK);
        holdsLine = lineTable(rules.geometry());
        state = new char[FREE + boards * MAX_SPOTS];
        for (int board = 0; board < boards; board++) {
            copyBoard(start, board);
        }
        state[TARGET] = (char) (start.target() == Board.NONE ? ANYWHERE : start.target());
        startState = state.clone();
    }

    static boolean suits(Rules rules) {
        return rules.usesOnly(Option.OPEN, Option.MAJORITY, Option.TIEBREAK)
                && rules.geometry().grid().size() <= MAX_SPOTS;
    }

    private static boolean[] lineTable(Geometry geometry) {
        boolean[] table = new boolean[1 << geometry.grid().size()];
        for (int line = 0; line < geometry.lineCount(); line++) {
            int mask = 0;
            for (int offset = 0; offset < geometry.lineLength(); offset++) {
                mask |= 1 << geometry.line(line).cell(offset);
            }
            for (int spots = mask; spots < table.length; spots = (spots + 1) | mask) {
                table[spots] = true;
            }
        }
        return table;
    }

    private void copyBoard(UltimateBoard start, int board) {
        for (int spot = 0; spot < boards; spot++) {
            int cell = start.cellOf(board, spot);
            cells[board * MAX_SPOTS + spot] = cell;
            if (start.stoneAt(cell) != Board.EMPTY) {
                state[STONES + 2 * board + start.stoneAt(cell) - Board.X] |= (char) (1 << spot);
            } else if (start.isInPlay(board)) {
                state[FREE + board * MAX_SPOTS + state[COUNTS + board]++] = (char) spot;
            }
        }
        state[ANYWHERE] += state[COUNTS + board];
        if (start.winnerOf(board) != Board.EMPTY) {
            state[WON + start.winnerOf(board) - Board.X] |= (char) (1 << board);
        }
    }

    @Override
    void restore() {
        System.arraycopy(startState, 0, state, 0, state.length);
    }

    @Override
    void save() {
        System.arraycopy(state, 0, startState, 0, state.length);
    }

    @Override
    public int choices() {
        return state[COUNTS + state[TARGET]];
    }

    @Override
    public int cellOf(int choice) {
        int board = state[TARGET];
        int index = choice;
        if (board == ANYWHERE) {
            for (board = 0; index >= state[COUNTS + board]; board++) {
                index -= state[COUNTS + board];
            }
        }
        return cells[board * MAX_SPOTS + state[FREE + board * MAX_SPOTS + index]];
    }

    @Override
    public int take(int choice) {
        return run(null, choice);
    }

    @Override
    public int finish(FastRandom random) {
        return run(random, 0);
    }

    /**
     * Plays at random to the end or, with no generator, just the given choice. One loop keeps the state in registers.
     */
    private int run(@Nullable FastRandom random, int given) {
        int now = ply;
        int wonByMover = state[WON + (now & 1)];
        int wonByOther = state[WON + 1 - (now & 1)];
        int freeInAll = state[ANYWHERE];
        int board = state[TARGET];
        do {
            int choice;
            if (board != ANYWHERE && state[COUNTS + board] > 0) {
                choice = random == null ? given : random.below(state[COUNTS + board]);
            } else {
                choice = random == null ? given : random.below(freeInAll);
                for (board = 0; choice >= state[COUNTS + board]; board++) {
                    choice -= state[COUNTS + board];
                }
            }
            int spot = takeFreeSpot(board, choice);
            freeInAll--;
            moves[now] = cells[board * MAX_SPOTS + spot];
            int stones = state[STONES + 2 * board + (now & 1)] |= (char) (1 << spot);
            if (holdsLine[stones] && ((wonByMover | wonByOther) & 1 << board) == 0) {
                wonByMover |= 1 << board;
                if (majority ? 2 * Integer.bitCount(wonByMover) > boards : holdsLine[wonByMover]) {
                    ply = now + 1;
                    return Board.X + (now & 1);
                }
                if (!open) {
                    freeInAll -= state[COUNTS + board];
                    state[COUNTS + board] = 0;
                }
            }
            int wonByNext = wonByOther;
            wonByOther = wonByMover;
            wonByMover = wonByNext;
            board = spot;
            now++;
        } while (random != null && freeInAll > 0);
        ply = now;
        state[WON + (now & 1)] = (char) wonByMover;
        state[WON + 1 - (now & 1)] = (char) wonByOther;
        state[ANYWHERE] = (char) freeInAll;
        state[TARGET] = (char) (state[COUNTS + board] > 0 ? board : ANYWHERE);
        return freeInAll > 0 ? Board.PENDING : resultOfFullBoard();
    }

    private int takeFreeSpot(int board, int choice) {
        int list = FREE + board * MAX_SPOTS;
        int spot = state[list + choice];
        state[list + choice] = state[list + --state[COUNTS + board]];
        return spot;
    }

    private int resultOfFullBoard() {
        int lead = tiebreak ? Integer.bitCount(state[WON]) - Integer.bitCount(state[WON + 1]) : 0;
        return lead == 0 ? Board.DRAW : lead > 0 ? Board.X : Board.O;
    }
}
