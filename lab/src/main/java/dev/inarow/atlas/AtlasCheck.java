package dev.inarow.atlas;

import dev.inarow.checker.Checker;
import dev.inarow.checker.Verdict;
import dev.inarow.game.Game;
import dev.inarow.game.Status;
import dev.inarow.internal.runtime.budget.BudgetMeter;
import dev.inarow.job.Budget;
import dev.inarow.job.Monitor;
import dev.inarow.job.Progress;
import dev.inarow.solve.Proof;
import dev.inarow.solve.Solution;
import dev.inarow.solve.Solver;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import org.jspecify.annotations.Nullable;

/** What came of solving one game with nothing stored, and of putting its proof to the checker. Immutable. */
public final class AtlasCheck {
    private static final int MILLIS_BETWEEN_POLLS = 50;

    private final Game game;
    private final Duration solveTime;
    private final Duration proofTime;
    private final long proofBytes;
    private final Duration checkTime;

    /** Null if the budget ran out first. */
    private final @Nullable Verdict verdict;

    private AtlasCheck(
            Game game, Solution solution, Optional<Proof> proof, @Nullable Verdict verdict, Duration checkTime) {
        this.game = game;
        this.verdict = verdict;
        this.checkTime = checkTime;
        solveTime = solution.time();
        proofTime = proof.map(Proof::time).orElse(Duration.ZERO);
        proofBytes = proof.isPresent() ? proof.get().byteCount() : 0;
    }

    static AtlasCheck of(Game game, Budget budget, Monitor monitor) throws IOException {
        Monitor timed = withTimeLimit(monitor, budget);
        Solver solver = Solver.builder(game).budget(budget).noBook().build();
        Solution solution = solver.solve(game.start(), Set.of(), timed);
        Optional<Proof> proof = solver.prove(solution, timed);
        if (proof.isEmpty()) {
            return new AtlasCheck(game, solution, proof, null, Duration.ZERO);
        }
        Path file = Files.createTempFile("inarow", ".proof");
        try {
            proof.get().write(file);
            BudgetMeter meter = new BudgetMeter(Budget.standard(), timed);
            Verdict verdict = verify(file, meter);
            return new AtlasCheck(game, solution, proof, verdict, meter.elapsed());
        } finally {
            Files.delete(file);
        }
    }

    /** Gives the solve, the proof and the check one clock. */
    private static Monitor withTimeLimit(Monitor monitor, Budget budget) {
        BudgetMeter clock = new BudgetMeter(budget, Monitor.NONE);
        return new Monitor() {
            @Override
            public boolean isCancelled() {
                return clock.isSpent() || monitor.isCancelled();
            }

            @Override
            public void onProgress(Progress progress) {
                monitor.onProgress(progress);
            }
        };
    }

    /** The checker knows no monitor, but stops when interrupted. So it gets a thread, which this one watches. */
    private static @Nullable Verdict verify(Path proof, BudgetMeter meter) throws IOException {
        meter.note("verifying");
        FutureTask<Verdict> check = new FutureTask<>(() -> Checker.check(proof));
        new Thread(check, "inarow-atlas").start();
        try {
            while (!meter.isSpent()) {
                try {
                    return check.get(MILLIS_BETWEEN_POLLS, TimeUnit.MILLISECONDS);
                } catch (TimeoutException stillChecking) {
                    // Ask the meter again.
                }
            }
        } catch (InterruptedException interrupt) {
            Thread.currentThread().interrupt();
        } catch (ExecutionException wrapped) {
            if (wrapped.getCause() instanceof IOException failure) {
                throw failure;
            }
            throw new IllegalStateException(wrapped);
        } finally {
            check.cancel(true);
        }
        return null;
    }

    public Game game() {
        return game;
    }

    /** Is false if the budget ran out or the monitor cancelled before the checker's verdict. */
    public boolean isComplete() {
        return verdict != null;
    }

    /** Returns how the game ends with perfect play, if the checker accepted a proof of that. */
    public Optional<Status> result() {
        return Optional.ofNullable(verdict)
                .filter(given -> given.isValid()
                        && given.moves().isEmpty()
                        && given.game().equals(Optional.of(game.spec())))
                .flatMap(Verdict::winner)
                .map(AtlasSources::resultOf);
    }

    /** Tells whether the proof shows that O stops every line with no threat of its own. */
    public boolean oBlocks() {
        return verdict != null && verdict.oBlocks();
    }

    /** Says what went wrong, unless there is a result and it confirms all that is on record as proved of this game. */
    public Optional<String> failure() {
        if (verdict == null) {
            return Optional.of("The work stopped before there was a proof.");
        }
        boolean agrees = result().isPresent()
                && AtlasSources.PROVED.stream()
                        .filter(proved -> proved.game().equals(game))
                        .allMatch(this::confirms);
        return agrees
                ? Optional.empty()
                : verdict.reason().or(() -> Optional.of("The proof does not show what the atlas says."));
    }

    boolean confirms(AtlasSources.Proved proved) {
        return result().equals(Optional.of(proved.result())) && (oBlocks() || !proved.oBlocks());
    }

    /** Returns the size of the proof's file, or 0 if there was none. */
    public long proofBytes() {
        return proofBytes;
    }

    public Duration solveTime() {
        return solveTime;
    }

    public Duration proofTime() {
        return proofTime;
    }

    public Duration checkTime() {
        return checkTime;
    }

    @Override
    public String toString() {
        return game.spec() + ": " + failure().orElseGet(() -> result().orElseThrow() + ", proved");
    }
}
