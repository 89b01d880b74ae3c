package dev.inarow.internal.solver.proof;

import dev.inarow.internal.board.Board;
import dev.inarow.internal.board.MoveSequence;
import dev.inarow.internal.board.Rules;
import dev.inarow.internal.runtime.tasks.WorkerPool;
import java.util.OptionalInt;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;

/**
 * A proof that the solver answers from. It is one packed stream, so a line of play far into it can be found only after
 * all that comes before has been unpacked, which for Gomoku takes a second or two. So there are two ways in: one that
 * reads only the start and is always quick, and one for which the whole is unpacked once, in the background. Thread-safe.
 */
public final class StoredProof {
    /** Read in about a tenth of a second. Every proof in the jar is shorter. */
    private static final int QUICK_BYTES = 4 << 20;

    private final Rules rules;
    private final byte[] body;
    private final ProofReader start;
    private @Nullable CompletableFuture<ProofReader> whole;

    public StoredProof(Rules rules, byte[] body) {
        this(rules, body, QUICK_BYTES);
    }

    /** Reads only so many unpacked bytes in the quick way. */
    public StoredProof(Rules rules, byte[] body, int quickBytes) {
        this.rules = rules;
        this.body = body;
        start = new ProofReader(rules, body, quickBytes);
    }

    /** Tells whether this is a proof that the solver can play from. */
    public boolean isWinFromTheStart() {
        return start.position().equals(MoveSequence.EMPTY_BOARD) && start.winner() != Board.DRAW;
    }

    /**
     * If the winner has kept to the proof in these moves, returns its next one, or {@link Board#NONE} at the other side's
     * turn. Once it can win in one, the proof has no more to say.
     */
    public static OptionalInt advise(ProofReader proof, MoveSequence moves) {
        // The empty board with O to move is the ordinary game with the sides swapped.
        if (moves.withOrdinaryTurn(proof.rules())
                .filter(same -> !same.start().isSetUp())
                .isEmpty()) {
            return OptionalInt.empty();
        }
        ProofPlayer player = ProofPlayer.after(proof, proof.winner(), moves.toArray());
        if (player.movesPlayed() < moves.length() || player.isSettled()) {
            return OptionalInt.empty();
        }
        if (!player.isHerosMove()) {
            return OptionalInt.of(Board.NONE);
        }
        int move = player.move();
        return OptionalInt.of(move != Board.NONE ? move : player.board().nextMove(Board.NONE));
    }

    public byte[] body() {
        return body;
    }

    /** Returns the reader that throws {@link ProofReader.OutOfReach} rather than read far. */
    public ProofReader start() {
        return start;
    }

    /** Begins to unpack the whole proof, unless that has begun. It fails if the proof does not fit in the heap. */
    public synchronized CompletableFuture<ProofReader> whole() {
        if (whole == null || whole.isCompletedExceptionally()) {
            whole = CompletableFuture.supplyAsync(
                    () -> {
                        ProofReader reader = new ProofReader(rules, body, Integer.MAX_VALUE);
                        reader.readThrough();
                        return reader;
                    },
                    WorkerPool.threads());
        }
        return whole;
    }
}
