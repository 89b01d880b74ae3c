package dev.inarow.internal.solver.proof;

import dev.inarow.internal.board.Board;
import dev.inarow.internal.board.MoveSequence;
import dev.inarow.internal.board.PositionKey;
import dev.inarow.internal.board.Rules;
import dev.inarow.internal.runtime.budget.NodeCounter;
import dev.inarow.internal.runtime.memory.KeyIndex;
import java.util.Arrays;
import java.util.List;
import java.util.function.ToIntFunction;
import org.jspecify.annotations.Nullable;

/**
 * Writes one side's strategy in a game that is not monotone. That side is the <em>hero</em>, and the other the
 * <em>rival</em>. It walks the game tree with one move wherever the hero is to move, and every reply wherever the rival
 * is. A branch ends where the game is as good as over, where the {@link FollowUp} strategy works, or at a position that
 * has been proven before, perhaps turned or mirrored.
 */
final class BoardProofBuilder {
    private static final int MAX_SYMMETRIES = 48;
    private static final int SYMMETRY_BITS = 8;

    private final ProofWriter out;
    private final ToIntFunction<Board> advisor;
    private final NodeCounter counter;
    private final int hero;
    private final boolean mustWin;
    private final Board board;
    private final List<int[]> symmetries;
    private final PositionKey keys;
    private final long[] key;
    private final KeyIndex proven;

    /** For each proven position, by its number: the offset of its step, above the number of its symmetry. */
    private long[] places = new long[16];

    private final @Nullable FollowUp followUp;

    /** The advisor names a move that keeps the goal within reach. */
    BoardProofBuilder(
            ProofWriter out,
            Rules rules,
            ToIntFunction<Board> advisor,
            int hero,
            boolean mustWin,
            NodeCounter counter) {
        this.out = out;
        this.advisor = advisor;
        this.hero = hero;
        this.mustWin = mustWin;
        this.counter = counter;
        board = rules.newBoard();
        symmetries = rules.symmetries().subgroup(MAX_SYMMETRIES);
        keys = new PositionKey(board, symmetries);
        key = new long[PositionKey.wordsFor(board)];
        proven = new KeyIndex(key.length);
        followUp = rules.isPlainGravity() ? new FollowUp(rules) : null;
    }

    void write(MoveSequence moves) {
        keys.setUp(moves);
        prove();
    }

    private void proveAfter(int move) {
        keys.play(move);
        prove();
        keys.undo();
    }

    private void prove() {
        counter.count();
        if (isSettled() || isSafe()) {
            out.step(ProofStep.END);
        } else if (board.toMove() == hero) {
            int move = cheapMove();
            move = move != Board.NONE ? move : advisor.applyAsInt(board);
            out.move(move);
            proveAfter(move);
        } else {
            answerReplies();
        }
    }

    /** Tells whether the game is over, or the hero wins it with the next move. */
    private boolean isSettled() {
        boolean settled = board.status() != Board.PENDING;
        for (int cell = board.nextMove(Board.NONE);
                !settled && board.toMove() == hero && cell != Board.NONE;
                cell = board.nextMove(cell)) {
            board.play(cell);
            settled = board.status() == hero;
            board.undo();
        }
        return settled;
    }

    /** Tells whether a draw is enough, and the rival can no longer win. */
    private boolean isSafe() {
        return !mustWin && !board.mightWin(Board.opponent(hero));
    }

    private int followUpOperand() {
        return followUp == null ? FollowUp.FAILS : followUp.find(board, hero, mustWin);
    }

    /** Returns a move after which the proof takes a single step, or {@link Board#NONE}. */
    private int cheapMove() {
        for (int cell : board.legalMoves()) {
            keys.play(cell);
            boolean cheap = board.status() == Board.PENDING
                    && board.toMove() != hero
                    && (provenAt() != 0 || followUpOperand() != FollowUp.FAILS);
            keys.undo();
            if (cheap) {
                return cell;
            }
        }
        return Board.NONE;
    }

    /** Returns the position's entry in {@link #places}, or 0 if it has no proof yet. */
    private long provenAt() {
        keys.write(key);
        int number = proven.find(key);
        return number == KeyIndex.NONE ? 0 : places[number];
    }

    private void answerReplies() {
        int operand = followUpOperand();
        if (operand != FollowUp.FAILS) {
            out.step(ProofStep.FOLLOW_UP);
            out.number(operand);
            return;
        }
        long earlier = provenAt();
        if (earlier != 0) {
            out.same((int) (earlier >>> SYMMETRY_BITS), symmetries.get((int) (earlier & 0xFF) - 1), keys.symmetry());
            return;
        }
        long place = (long) out.offset() << SYMMETRY_BITS | (symmetries.indexOf(keys.symmetry()) + 1);
        int[] replies =
                Arrays.stream(board.legalMoves()).filter(this::isSerious).toArray();
        if (replies.length == 1) {
            out.step(ProofStep.FORCED);
            proveAfter(replies[0]);
        } else {
            out.step(ProofStep.REPLIES);
            for (int reply : replies) {
                out.reply(reply);
                proveAfter(reply);
            }
            out.endReplies();
        }
        keys.write(key);
        int number = proven.add(key);
        if (number == places.length) {
            places = Arrays.copyOf(places, 2 * number);
        }
        if (number != KeyIndex.NONE) {
            places[number] = place;
        }
    }

    /** Tells whether a reply needs a branch of its own, because it does not end the game or lose at once. */
    private boolean isSerious(int reply) {
        board.play(reply);
        boolean settled = isSettled();
        board.undo();
        return !settled;
    }
}
