package dev.inarow.internal.heuristic.tactics;

import dev.inarow.internal.board.Board;
import dev.inarow.internal.board.Option;
import dev.inarow.internal.board.UltimateBoard;
import dev.inarow.internal.geometry.Geometry;

/**
 * The tactics of Ultimate, which has no move that is always forced. It prefers moves that take or save a small board,
 * and that send the opponent to a board on few lines rather than give it a free choice.
 */
final class UltimateTactics implements Tactics {
    private static final long TAKES_BOARD = 40;
    private static final long BLOCKS_BOARD = 10;
    private static final long GIVES_FREE_CHOICE = -30;

    private final UltimateBoard board;
    private final Geometry geometry;
    private final boolean onlyTheMoverWins;

    UltimateTactics(UltimateBoard board) {
        this.board = board;
        geometry = board.rules().geometry();
        onlyTheMoverWins = board.rules().usesOnly(Option.OPEN, Option.MAJORITY);
    }

    @Override
    public void played(int cell, int side) {}

    @Override
    public void undone(int cell, int side) {}

    /** A tiebreak can hand a side the game on its opponent's move. */
    @Override
    public int earliestWin(int side) {
        return board.stoneCount() + (onlyTheMoverWins && side != board.toMove() ? 2 : 1);
    }

    @Override
    public int onlyMove() {
        return Board.NONE;
    }

    @Override
    public long priority(int cell) {
        int side = board.toMove();
        int spot = board.spotOf(cell);

        return (board.completesLine(cell, side) ? TAKES_BOARD : 0)
                + (board.completesLine(cell, Board.opponent(side)) ? BLOCKS_BOARD : 0)
                + (board.isInPlay(spot) ? -tracksThrough(spot) : GIVES_FREE_CHOICE);
    }

    @Override
    public boolean isIdle(int cell) {
        return false;
    }

    @Override
    public long evaluation(int side) {
        long total = 0;
        for (int small = 0; small < geometry.grid().size(); small++) {
            total += board.winnerOf(small) == side ? TAKES_BOARD * tracksThrough(small) : 0;
        }
        return total;
    }

    private int tracksThrough(int small) {
        return geometry.firstCrossing(small + 1) - geometry.firstCrossing(small);
    }
}
