package dev.inarow.internal.board;

import dev.inarow.internal.geometry.Grid;
import dev.inarow.internal.geometry.Track;
import java.util.Arrays;
import java.util.List;

/**
 * A board of small boards. A cell of the whole grid is a <em>spot</em> on one of them. Spots and small boards are
 * numbered alike, so the spot played is the board that the opponent is sent to.
 */
public final class UltimateBoard extends Board {
    private final Grid small;
    private final LineRule lineRule;
    private final int boards;
    private final boolean open;
    private final boolean majority;
    private final boolean tiebreak;
    private final int[] cornerOfBoard;
    private final int[] offsetOfSpot;
    private final int[] boardOfColumn;
    private final int[] boardOfRow;

    private final byte[][] spots;
    private final int[] emptySpots;
    private final byte[] winners;
    private final int[] wonAtPly;
    private final int[] boardsWon = new int[O + 1];
    private int boardsInPlay;

    UltimateBoard(Rules rules) {
        super(rules);
        small = rules.geometry().grid();
        lineRule = rules.lineRule();
        boards = small.size();
        open = rules.has(Option.OPEN);
        majority = rules.has(Option.MAJORITY);
        tiebreak = rules.has(Option.TIEBREAK);
        Grid whole = rules.grid();
        boardOfColumn = new int[whole.columns()];
        boardOfRow = new int[whole.rows()];
        cornerOfBoard = new int[boards];
        offsetOfSpot = new int[boards];
        emptySpots = new int[boards];
        for (int column = 0; column < whole.columns(); column++) {
            boardOfColumn[column] = column / small.columns();
        }
        for (int row = 0; row < whole.rows(); row++) {
            boardOfRow[row] = row / small.rows() * small.columns();
        }
        for (int place = 0; place < boards; place++) {
            int column = small.coordinate(place, 0);
            int row = small.coordinate(place, 1);
            cornerOfBoard[place] = whole.cellAt(column * small.columns(), row * small.rows());
            offsetOfSpot[place] = whole.cellAt(column, row);
            emptySpots[place] = boards;
        }
        spots = new byte[boards][boards];
        winners = new byte[boards];
        wonAtPly = new int[boards];
        boardsInPlay = boards;
    }

    public int boardOf(int cell) {
        return boardOfColumn[cell % boardOfColumn.length] + boardOfRow[cell / boardOfColumn.length];
    }

    public int spotOf(int cell) {
        int offset = cell - cornerOfBoard[boardOf(cell)];
        return offset % boardOfColumn.length + offset / boardOfColumn.length * small.columns();
    }

    public int cellOf(int board, int spot) {
        return cornerOfBoard[board] + offsetOfSpot[spot];
    }

    /** Returns the side that won this small board, or {@link #EMPTY}. */
    public int winnerOf(int board) {
        return winners[board];
    }

    public boolean isInPlay(int board) {
        return emptySpots[board] > 0 && (open || winners[board] == EMPTY);
    }

    /** Returns the board that the side to move must use, or {@link #NONE} if it may choose. */
    public int target() {
        int board = ply() == 0 ? start().target() : spotOf(moveAt(ply() - 1));
        return board != NONE && isInPlay(board) ? board : NONE;
    }

    @Override
    public boolean completesLine(int cell, int side) {
        int board = boardOf(cell);
        return winners[board] == EMPTY && lineRule.completes(spots[board], spotOf(cell), side);
    }

    @Override
    int started() {
        Arrays.fill(boardsWon, 0);
        Arrays.fill(wonAtPly, 0);
        boardsInPlay = 0;
        for (int board = 0; board < boards; board++) {
            copySmallBoard(board);
            boardsWon[winners[board]] += winners[board] == EMPTY ? 0 : 1;
            boardsInPlay += isInPlay(board) ? 1 : 0;
        }
        if (majority) {
            int leader = boardsWon[X] > boardsWon[O] ? X : O;
            return 2 * boardsWon[leader] > boards ? leader : statusWithoutLine();
        }
        int side = lineRule.ownerOfLines(winners, small::name, "a line of boards");
        return side != EMPTY ? side : statusWithoutLine();
    }

    private void copySmallBoard(int board) {
        emptySpots[board] = 0;
        for (int spot = 0; spot < boards; spot++) {
            spots[board][spot] = stones[cellOf(board, spot)];
            emptySpots[board] += spots[board][spot] == EMPTY ? 1 : 0;
        }
        winners[board] = (byte) lineRule.ownerOfLines(
                spots[board], spot -> rules.grid().name(cellOf(board, spot)), "a line on board " + small.name(board));
    }

    @Override
    int placed(int cell, int side) {
        int board = boardOf(cell);
        int spot = spotOf(cell);
        spots[board][spot] = (byte) side;
        emptySpots[board]--;
        boolean taken = winners[board] == EMPTY && lineRule.completes(spots[board], spot, side);
        if (taken) {
            winners[board] = (byte) side;
            wonAtPly[board] = ply();
            boardsWon[side]++;
        }
        boardsInPlay -= isInPlay(board) ? 0 : 1;
        if (taken && (majority ? 2 * boardsWon[side] > boards : lineRule.completes(winners, board, side))) {
            return side;
        }
        return statusWithoutLine();
    }

    /** Returns the status where nobody has a line of boards, or under the majority rule more than half of them. */
    private int statusWithoutLine() {
        if (boardsInPlay > 0) {
            return PENDING;
        }
        if (!tiebreak || boardsWon[X] == boardsWon[O]) {
            return DRAW;
        }
        return boardsWon[X] > boardsWon[O] ? X : O;
    }

    @Override
    void removed(int cell) {
        int board = boardOf(cell);
        boardsInPlay += isInPlay(board) ? 0 : 1;
        spots[board][spotOf(cell)] = EMPTY;
        emptySpots[board]++;
        if (winners[board] != EMPTY && wonAtPly[board] > ply()) {
            boardsWon[winners[board]]--;
            winners[board] = EMPTY;
        }
    }

    @Override
    boolean isPlayable(int cell) {
        return mayUse(boardOf(cell), target());
    }

    private boolean mayUse(int board, int target) {
        return target == NONE ? isInPlay(board) : board == target;
    }

    @Override
    String whyNotPlayable(int cell) {
        int board = boardOf(cell);
        String place = rules.grid().name(cell) + " is in " + describe(board);
        return target() == NONE
                ? place + ", which " + sideName(winners[board]) + " has won and is closed"
                : place + ", but " + sideName(toMove()) + " was sent to " + describe(target());
    }

    private String describe(int board) {
        Grid whole = rules.grid();
        return "board " + small.name(board) + " (cells " + whole.name(cellOf(board, 0)) + " to "
                + whole.name(cellOf(board, boards - 1)) + ")";
    }

    @Override
    int nextPlayable(int previous) {
        int target = target();
        int spot = previous == NONE ? 0 : spotOf(previous) + 1;
        for (int board = previous == NONE ? 0 : boardOf(previous); board < boards; board++, spot = 0) {
            for (; spot < boards && mayUse(board, target); spot++) {
                if (spots[board][spot] == EMPTY) {
                    return cellOf(board, spot);
                }
            }
        }
        return NONE;
    }

    /** Returns what {@code legalMoves()[rank]} would, and looks into only one small board. */
    int legalMoveAt(int rank) {
        int target = target();
        int toSkip = rank;
        int board = Math.max(0, target);
        for (; !mayUse(board, target) || emptySpots[board] <= toSkip; board++) {
            toSkip -= mayUse(board, target) ? emptySpots[board] : 0;
        }
        for (int spot = 0; ; spot++) {
            if (spots[board][spot] == EMPTY && toSkip-- == 0) {
                return cellOf(board, spot);
            }
        }
    }

    @Override
    int playableCount() {
        int target = target();
        if (target != NONE) {
            return emptySpots[target];
        }
        int count = 0;
        for (int board = 0; board < boards; board++) {
            count += isInPlay(board) ? emptySpots[board] : 0;
        }
        return count;
    }

    @Override
    public List<Track> winningRuns() {
        if (majority || (status() != X && status() != O)) {
            return List.of();
        }
        if (ply() == 0) {
            return lineRule.runs(winners);
        }
        int board = boardOf(moveAt(ply() - 1));
        return winners[board] == EMPTY ? List.of() : lineRule.runsThrough(winners, board);
    }

    /** Grants the side every board that still has a line open to it, so it never gives up on a game too early. */
    @Override
    public boolean mightWin(int side) {
        byte[] prospects = new byte[boards];
        int reachable = 0;
        for (int board = 0; board < boards; board++) {
            boolean possible =
                    winners[board] == EMPTY ? lineRule.canFill(spots[board], side, boards) : winners[board] == side;
            prospects[board] = (byte) (possible ? side : opponent(side));
            reachable += possible ? 1 : 0;
        }
        boolean outright = majority ? 2 * reachable > boards : lineRule.canFill(prospects, side, 0);
        return outright || (tiebreak && reachable > boardsWon[opponent(side)]);
    }

    /** Two marks a board: its winner, and whether the side to move may use it. */
    @Override
    public int markCount() {
        return 2 * boards;
    }

    @Override
    public int mark(int index) {
        if (index < boards) {
            return winners[index];
        }
        return status() == PENDING && mayUse(index - boards, target()) ? 1 : 0;
    }

    @Override
    int markImage(int index, int[] symmetry) {
        int board = index % boards;
        return index - board + boardOf(symmetry[cornerOfBoard[board]]);
    }
}
