package dev.inarow.solve;

import dev.inarow.internal.board.Board;
import dev.inarow.internal.board.MoveSequence;
import dev.inarow.internal.runtime.budget.BudgetMeter;
import dev.inarow.internal.solver.core.ScoreNarrowing;
import dev.inarow.internal.solver.proof.ProofReader;
import dev.inarow.internal.solver.proof.StoredProof;
import java.time.Duration;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import org.jspecify.annotations.Nullable;

/**
 * One solve's questions to a stored proof, asked so that the proof never makes the answer worse. A question that needs
 * the whole proof unpacked is put off. The search keeps all of its budget meanwhile, and may well answer first.
 */
final class ProofLookups {
    /** How long past the solve's time it waits for the proof, if the search has found nothing. */
    private static final Duration GRACE = Duration.ofMillis(750);

    private static final long MILLIS_BETWEEN_POLLS = 20;

    private final @Nullable StoredProof proof;
    private final Map<ScoreNarrowing, MoveSequence> putOff = new LinkedHashMap<>();
    private @Nullable CompletableFuture<ProofReader> whole;
    private final Set<ScoreNarrowing> answered = new HashSet<>();

    /** Make it before the solve's clock starts: it reads as much of the proof as the position's quick look-up needs. */
    ProofLookups(@Nullable StoredProof proof, MoveSequence position) {
        this.proof = proof;
        try {
            if (proof != null) {
                StoredProof.advise(proof.start(), position);
            }
        } catch (ProofReader.OutOfReach far) {
            // It will be put off.
        }
    }

    /** Passes on what the proof says of the board's position, or puts the question off. */
    void ask(Board board, ScoreNarrowing narrowing) {
        try {
            if (proof != null) {
                consult(proof.start(), narrowing, board.sequence());
            }
        } catch (ProofReader.OutOfReach far) {
            putOff.put(narrowing, board.sequence());
        }
    }

    /**
     * Answers what was put off, if the proof is unpacked by now. Without a time limit it waits for that, so that a node
     * budget gives the same answer on every run.
     *
     * @param isLastChance the search is over, so the proof is worth a short wait in any case
     */
    void catchUp(BudgetMeter meter, boolean isLastChance) {
        putOff.keySet().removeIf(known -> known.lower() > 0 || known.upper() < 0 || known.isSettled());
        if (putOff.isEmpty() || proof == null) {
            return;
        }
        whole = whole == null ? proof.whole() : whole;
        while ((isLastChance || !meter.hasTimeLimit()) && !whole.isDone() && meter.mayOverrun(GRACE)) {
            waitBriefly(whole);
        }
        if (whole.isDone()) {
            if (!whole.isCompletedExceptionally()) {
                ProofReader reader = whole.join();
                putOff.forEach((narrowing, moves) -> consult(reader, narrowing, moves));
            }
            putOff.clear();
        }
    }

    boolean hasAnswered(ScoreNarrowing narrowing) {
        return answered.contains(narrowing);
    }

    private static void waitBriefly(CompletableFuture<?> future) {
        try {
            future.get(MILLIS_BETWEEN_POLLS, TimeUnit.MILLISECONDS);
        } catch (TimeoutException | ExecutionException notNow) {
            // The caller looks at how it stands. A proof that does not fit in memory leaves the search's answer.
        } catch (InterruptedException interrupt) {
            Thread.currentThread().interrupt();
        }
    }

    private void consult(ProofReader reader, ScoreNarrowing narrowing, MoveSequence moves) {
        StoredProof.advise(reader, moves).ifPresent(move -> {
            Knowledge.takeWin(narrowing, move);
            answered.add(narrowing);
        });
    }
}
