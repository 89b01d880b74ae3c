package dev.inarow.internal.playout;

import dev.inarow.internal.board.Board;
import dev.inarow.internal.board.Option;
import dev.inarow.internal.board.Rules;
import dev.inarow.internal.board.UltimateBoard;
import dev.inarow.internal.geometry.Geometry;

/** Plays Ultimate with small boards of up to 16 spots, where a table tells whether a set of spots holds a line. */
final class UltimatePlayout extends Playout {
    private static final int SPOT_BITS = 4;
private static final int MOST_SPOTS = 1 << SPOT_BITS;

    // Places in the state: each board's number of free spots (0 once it is closed) and their sum; the board that the
    // mover is sent to; each side's boards; each side's spots on each board; and each board's free spots.
    private static final int COUNTS = 0;
    private static final int ANYWHERE = COUNTS + MOST_SPOTS;
    private static final int TARGET = ANYWHERE + 1;
    private static final int WON = TARGET + 1;
    private static final int STONES = WON + 2;
    private static final int FREE = STONES + 2 * MOST_SPOTS;

    private final int boards;
    private final boolean open;
    private final boolean majority;
    private final boolean tiebreak;
    private final boolean[] holdsLine;
    private final int[] cells = new int[MOST_SPOTS * MOST_SPOTS];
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
        state = new char[FREE + boards * MOST_SPOTS];
        for (int board = 0; board < boards; board++) {
            copyBoard(start, board);
        }
        state[TARGET] = (char) (start.target() == Board.NONE ? ANYWHERE : start.target());
        startState = state.clone();
    }

    static boolean suits(Rules rules) {
        return rules.geometry().grid().size() <= MOST_SPOTS;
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
            cells[board * MOST_SPOTS + spot] = cell;
            if (start.stoneAt(cell) != Board.EMPTY) {
                state[STONES + 2 * board + start.stoneAt(cell) - Board.X] |= (char) (1 << spot);
            } else if (start.isInPlay(board)) {
                state[FREE + board * MOST_SPOTS + state[COUNTS + board]++] = (char) spot;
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
        int place = placeOf(state[TARGET], choice); return cells[place / MOST_SPOTS * MOST_SPOTS + state[FREE + place]];
    }

    /** Returns where the choice lies in the lists of free spots. */
    private int placeOf(int target, int choice) { int board = target;
        int index = choice;
        if (board == ANYWHERE) {
            for (board = 0; index >= state[COUNTS + board]; board++) {
                index -= state[COUNTS + board];
            }
        }
        return board * MOST_SPOTS + index;
    }

    @Override public int take(int choice) {
int next = advance(state[TARGET], choice);
state[TARGET] = (char) Math.max(0, next);
return Math.max(Board.PENDING, -next); }

/** The same as taking move after move, but the next board need not pass through memory. */
@Override public int finish(Dice dice) {
int next = state[TARGET];
while (next >= 0) { next = advance(next, dice.below(state[COUNTS + next])); }
return -next; }

/** Plays a move, and returns the next target; or the status, negated, if the game is over. */
private int advance(int target, int choice) {
int place = placeOf(target, choice);
int board = place >>> SPOT_BITS; int spot = state[FREE + place];
state[FREE + place] = state[FREE + board * MOST_SPOTS + --state[COUNTS + board]];
state[ANYWHERE]--;
int mover = ply & 1;
moves[ply++] = cells[board * MOST_SPOTS + spot];
int stones = state[STONES + 2 * board + mover] |= (char) (1 << spot);
if (holdsLine[stones] && ((state[WON] | state[WON + 1]) & 1 << board) == 0 && winsByTaking(board, mover)) { return -(Board.X + mover); }
if (state[COUNTS + spot] > 0) { return spot; }
return state[ANYWHERE] > 0 ? ANYWHERE : -resultOfFullBoard(); }

private boolean winsByTaking(int board, int mover) {
        int won = state[WON + mover] |= (char) (1 << board);
        if (!open) {
            state[ANYWHERE] -= state[COUNTS + board];
            state[COUNTS + board] = 0;
        }
        return majority ? 2 * Integer.bitCount(won) > boards : holdsLine[won];
    }

    private int resultOfFullBoard() {
        int lead = tiebreak ? Integer.bitCount(state[WON]) - Integer.bitCount(state[WON + 1]) : 0;
        return lead == 0 ? Board.DRAW : lead > 0 ? Board.X : Board.O;
    }
}
