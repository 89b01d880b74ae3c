package dev.inarow.internal.solver.threats;

import dev.inarow.internal.board.Board;
import dev.inarow.internal.board.MoveSequence;
import dev.inarow.internal.board.Rules;
import dev.inarow.internal.hash.Hashing;
import java.util.Arrays;
import java.util.BitSet;

/**
 * The game that a puzzle sets: after each of its moves the <em>attacker</em> must have won, or have a threat on the
 * board. That is a four, or where threes are allowed a three. The defender may play anywhere.
 *
 * <p>A <em>score</em> is always the attacker's: one more than the cells left empty when it wins, or 0 if it has no such
 * win. So the attacker hurries, and the defender delays.
 */
final class ThreatGame {
    /**
     * What the threats on the board say of a position, without search.
     *
     * @param bestCase an upper bound on the score
     * @param isExact whether that is the score
     * @param replies where the defender is to move and the score is open, how many of its moves need a search; else 1
     */
    record Outlook(int bestCase, boolean isExact, int replies) {}

    private static final Outlook NO_WIN = new Outlook(0, true, 1);
    private static final int CELLS_PER_WORD = Long.SIZE / 2;

    /** The whole position: two bits for each cell, and then a word for the question and the turn. */
    private final long[] key;

    private final ThreatBoard board;
    private int attacker;
    private int defender;
    private boolean withThrees;

    ThreatGame(Rules rules) {
        board = new ThreatBoard(rules);
        key = new long[(board.cells() + CELLS_PER_WORD - 1) / CELLS_PER_WORD + 1];
    }

    /** Goes to an unfinished position, whose side to move becomes the attacker. */
    void setUp(MoveSequence moves, boolean threesAllowed) {
        board.setUp(moves);
        attacker = board.toMove();
        defender = Board.opponent(attacker);
        withThrees = threesAllowed;
        Arrays.fill(key, 0);
        for (int cell = 0; cell < board.cells(); cell++) {
            toggleInKey(cell);
        }
    }

    void play(int cell) {
        board.play(cell);
        toggleInKey(cell);
    }

    void undo(int cell) {
        toggleInKey(cell);
        board.undo();
    }

    private void toggleInKey(int cell) {
        key[cell / CELLS_PER_WORD] ^= (long) board.stoneAt(cell) << (2 * (cell % CELLS_PER_WORD));
    }

    /** Returns an array that the next move changes. */
    long[] key() {
        key[key.length - 1] = questionAndTurn();
        return key;
    }

    long hash() {
        return board.hash() ^ Hashing.ofWord(questionAndTurn());
    }

    private int questionAndTurn() {
        return attacker << 2 | (withThrees ? 2 : 0) | (attackerMoves() ? 1 : 0);
    }

    boolean attackerMoves() {
        return board.toMove() == attacker;
    }

    /** Returns the score of a win so many plies from here. */
    int winIn(int plies) {
        return Math.max(0, board.emptyCells() + 1 - plies);
    }

    BitSet winningCellsOfAttacker() {
        return board.winningCells(attacker);
    }

    Outlook outlook() {
        int ofAttacker = board.winningCells(attacker).cardinality();
        int ofDefender = board.winningCells(defender).cardinality();
        return attackerMoves() ? outlookOfAttacker(ofAttacker, ofDefender) : outlookOfDefender(ofAttacker, ofDefender);
    }

    private Outlook outlookOfAttacker(int ownWinningCells, int othersWinningCells) {
        if (ownWinningCells > 0) {
            return new Outlook(winIn(1), true, 1);
        }
        if (othersWinningCells > 0) {
            // The block may itself be a fork.
            return othersWinningCells > 1 ? NO_WIN : new Outlook(winIn(3), false, 1);
        }
        boolean hasFork = board.blocksOfForks(attacker) != null;
        return new Outlook(winIn(hasFork ? 3 : 5), hasFork, 1);
    }

    private Outlook outlookOfDefender(int othersWinningCells, int ownWinningCells) {
        if (ownWinningCells > 0) {
            return NO_WIN;
        }
        if (othersWinningCells > 0) {
            return othersWinningCells > 1 ? new Outlook(winIn(2), true, 1) : new Outlook(winIn(4), false, 1);
        }
        int replies = withThrees ? answersToThree().cardinality() : 0;
        return replies == 0 ? NO_WIN : new Outlook(winIn(4), false, replies);
    }

    /**
     * Lists the moves that need a search, where the side to move cannot win at once. The attacker's include all its
     * threats. The defender's leave out only moves that lose at least as soon as any that is listed.
     */
    BitSet moves() {
        BitSet blocks = board.winningCells(Board.opponent(board.toMove()));
        if (!blocks.isEmpty()) {
            return blocks;
        }
        if (!attackerMoves()) {
            return answersToThree();
        }
        BitSet threats = board.fourCells(attacker);
        if (withThrees) {
            threats.or(board.possibleThreeCells(attacker));
        }
        return threats;
    }

    /** A three is answered by a block, or put off by a four. Lists nothing if the attacker has no three. */
    private BitSet answersToThree() {
        BitSet answers = board.blocksOfForks(attacker);
        if (answers == null) {
            return new BitSet();
        }
        answers.or(board.fourCells(defender));
        return answers;
    }
}
