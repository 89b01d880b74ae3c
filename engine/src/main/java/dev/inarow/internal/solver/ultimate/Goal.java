package dev.inarow.internal.solver.ultimate;

import dev.inarow.internal.board.Board;
import dev.inarow.internal.heuristic.ultimate.UltimateBitboard;

/**
 * A probe as a question with two answers: does the <em>attacker</em> win within so many plies? A side <em>succeeds</em>
 * if the answer is the one that it wants.
 */
final class Goal {
    static final int KEY_WORDS = 3;

    enum Verdict {
        MOVER_SUCCEEDS,
        MOVER_FAILS,
        OPEN
    }

    private static final int TARGETS = 10;
    private static final int BOARDS_PER_WORD = 3;
    private static final int BITS_PER_BOARD = 20;
    private static final int BITS_TO_SPARE = Long.SIZE - BOARDS_PER_WORD * BITS_PER_BOARD;

    private final UltimateBitboard bits;
    private int attacker;
    private int lastPly;

    Goal(UltimateBitboard bits) {
        this.bits = bits;
    }

    /** Asks whether the mover scores at least {@code target}, with so many cells empty. */
    void set(int target, int empties) {
        attacker = target > 0 ? bits.toMove() : Board.opponent(bits.toMove());
        lastPly = bits.ply() + empties + 1 - (target > 0 ? target : 1 - target);
    }

    boolean moverAttacks() {
        return bits.toMove() == attacker;
    }

    /** Returns the most plies that a search can have to look ahead. */
    int horizon() {
        return Math.min(lastPly - bits.ply(), bits.spotsLeft());
    }

    /** Returns what can be told without a search. */
    Verdict verdict() {
        int status = bits.status();
        if (status != Board.PENDING || bits.ply() >= lastPly || !bits.mightWin(attacker)) {
            boolean attackerWins = status == attacker && bits.ply() <= lastPly;
            return attackerWins == moverAttacks() ? Verdict.MOVER_SUCCEEDS : Verdict.MOVER_FAILS;
        }
        return bits.moverWinsInOne() ? Verdict.MOVER_SUCCEEDS : Verdict.OPEN;
    }

    /** Writes the position and the question. A deadline past the end of every game is the same as none. */
    void writeKey(long[] key) {
        int rest = ((horizon() * TARGETS + bits.target()) * 2 + attacker - Board.X) * 2 + bits.toMove() - Board.X;
        for (int word = 0; word < KEY_WORDS; word++) {
            long codes = (long) rest >>> (word * BITS_TO_SPARE) & ((1 << BITS_TO_SPARE) - 1);
            for (int i = 0; i < BOARDS_PER_WORD; i++) {
                codes = codes << BITS_PER_BOARD | bits.code(word * BOARDS_PER_WORD + i);
            }
            key[word] = codes;
        }
    }
}
