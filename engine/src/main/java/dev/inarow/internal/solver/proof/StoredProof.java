package dev.inarow.internal.solver.proof;

import dev.inarow.internal.board.Rules;
import dev.inarow.internal.runtime.tasks.WorkerPool;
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
    private final ProofPlayer start;
    private @Nullable CompletableFuture<ProofPlayer> whole;

    public StoredProof(Rules rules, byte[] body) {
        this(rules, body, QUICK_BYTES);
    }

    /** Reads only so many unpacked bytes in the quick way. */
    public StoredProof(Rules rules, byte[] body, int quickBytes) {
        this.rules = rules;
        this.body = body;
        start = new ProofPlayer(rules, body, quickBytes);
    }

    public byte[] body() {
        return body;
    }

    /** Returns the player that throws {@link ProofPlayer.OutOfReach} rather than read far. */
    public ProofPlayer start() {
        return start;
    }

    /** Begins to unpack the whole proof, unless that has begun. It fails if the proof does not fit in the heap. */
    public synchronized CompletableFuture<ProofPlayer> whole() {
        if (whole == null || whole.isCompletedExceptionally()) {
            whole = CompletableFuture.supplyAsync(
                    () -> {
                        ProofPlayer player = new ProofPlayer(rules, body, Integer.MAX_VALUE);
                        player.readThrough();
                        return player;
                    },
                    WorkerPool.threads());
        }
        return whole;
    }
}
