package dev.inarow.internal.solver.proof;

import dev.inarow.internal.board.Board;
import dev.inarow.internal.board.MoveSequence;
import dev.inarow.internal.board.Option;
import dev.inarow.internal.board.PositionKey;
import dev.inarow.internal.board.Rules;
import dev.inarow.internal.board.UltimateBoard;
import dev.inarow.internal.runtime.budget.NodeCounter;
import dev.inarow.internal.runtime.memory.KeyIndex;
import java.util.List;

/**
 * Proposes X's moves where won boards stay open, after Bertholon, Geraud-Stewart, Kugelmann, Lenoir and Naccache (arXiv
 * 2006.02353): X gives the centre board away, and then keeps sending O to two opposite boards. The strategy is not taken on trust: X is said to win only once every reply has been played out against it.
 */
public final class UltimateGuide {
    private static final int BOARDS = 9;
    private static final int CENTRE = BOARDS / 2;

    /** O has filled the centre board once this many stones are down. */
    private static final int OPENING_PLIES = 2 * (BOARDS - 1);

    private final Board board;
    private final PositionKey keys;
    private final long[] key;
    private final KeyIndex won;

    public UltimateGuide(Rules rules) {
        board = rules.newBoard();
        keys = new PositionKey(board, rules.symmetries().subgroup(Integer.MAX_VALUE));
        key = new long[PositionKey.wordsFor(board)];
        won = new KeyIndex(key.length);
    }

    public static boolean suits(Rules rules) {
        return rules.hasSmallBoards()
                && rules.usesOnly(Option.OPEN, Option.MAJORITY, Option.TIEBREAK)
                && rules.has(Option.OPEN)
                && rules.geometry().grid().extents().equals(List.of(3, 3));
    }

    /** Returns X's move in a game that has followed the guide. It may be illegal. */
    static int propose(Board position) {
        UltimateBoard ultimate = (UltimateBoard) position;
        if (position.ply() < OPENING_PLIES) {
            return ultimate.cellOf(ultimate.target() == Board.NONE ? CENTRE : ultimate.target(), CENTRE);
        }
        int near = ultimate.spotOf(position.moveAt(OPENING_PLIES - 1));
        int far = BOARDS - 1 - near;
        int small = ultimate.target() == Board.NONE ? far : ultimate.target();
        return ultimate.cellOf(small, position.stoneAt(ultimate.cellOf(small, near)) == Board.EMPTY ? near : far);
    }

    /** Tells whether X has kept to the guide from the empty board, and wins by keeping to it. */
    public boolean wins(MoveSequence moves, NodeCounter counter) {
        if (moves.start().isSetUp()) {
            return false;
        }
        keys.setUp(MoveSequence.EMPTY_BOARD);
        for (int move : moves.toArray()) {
            if (board.toMove() == Board.X && move != propose(board)) {
                return false;
            }
            keys.play(move);
        }
        return wins(counter);
    }

    /** Returns the winning move, if X is to move in the position that {@link #wins} last said yes to. */
    public int move() {
        return propose(board);
    }

    private boolean wins(NodeCounter counter) {
        counter.count();
        if (board.status() != Board.PENDING) {
            return board.status() == Board.X;
        }
        if (board.toMove() == Board.X) {
            return board.isLegal(propose(board)) && winsAfter(propose(board), counter);
        }
        keys.write(key);
        if (!won.contains(key)) {
            for (int reply : board.legalMoves()) {
                if (!winsAfter(reply, counter)) {
                    return false;
                }
            }
            keys.write(key);
            won.add(key);
        }
        return true;
    }

    private boolean winsAfter(int move, NodeCounter counter) {
        keys.play(move);
        boolean wins = wins(counter);
        keys.undo();
        return wins;
    }
}
