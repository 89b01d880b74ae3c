package dev.inarow.internal.atlas;

import dev.inarow.checker.Checker;
import dev.inarow.checker.Verdict;
import dev.inarow.game.Game;
import dev.inarow.game.Status;
import dev.inarow.job.Budget;
import dev.inarow.job.Monitor;
import dev.inarow.solve.Proof;
import dev.inarow.solve.Solution;
import dev.inarow.solve.Solver;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * One game solved with nothing stored, and its proof put to the checker.
 *
 * @param verdict null if the budget ran out before there was a proof
 */
public record AtlasCheck(
        String spec, @Nullable Verdict verdict, long bytes, Duration solving, Duration writing, Duration checking) {
    public static AtlasCheck of(Game game, Budget budget, Monitor monitor) throws IOException {
        Solver solver = Solver.builder(game).budget(budget).noBook().build();
        Solution solution = solver.solve(game.start(), Set.of(), monitor);
        Optional<Proof> proof = solver.prove(solution, monitor);
        if (proof.isEmpty()) {
            return new AtlasCheck(game.spec(), null, 0, solution.time(), Duration.ZERO, Duration.ZERO);
        }
        Path file = Files.createTempFile("inarow", ".proof");
        try {
            proof.get().write(file);
            long start = System.nanoTime();
            Verdict verdict = Checker.check(file);
            return new AtlasCheck(
                    game.spec(),
                    verdict,
                    proof.get().byteCount(),
                    solution.time(),
                    proof.get().time(),
                    Duration.ofNanos(System.nanoTime() - start));
        } finally {
            Files.delete(file);
        }
    }

    public boolean isVerified() {
        return verdict != null
                && verdict.isValid()
                && verdict.moves().isEmpty()
                && verdict.game().equals(Optional.of(spec));
    }

    /** Returns what the checker accepted, or {@link Status#PENDING}. */
    public Status result() {
        return verdict != null && isVerified()
                ? AtlasRow.resultOf(verdict.winner().orElseThrow())
                : Status.PENDING;
    }

    public boolean blocks() {
        return verdict != null && verdict.oBlocks();
    }

    /** Tells whether this shows all that the record says. */
    public boolean bearsOut(AtlasSources.Proved record) {
        return result() == record.result() && (blocks() || !record.blocks());
    }
}
