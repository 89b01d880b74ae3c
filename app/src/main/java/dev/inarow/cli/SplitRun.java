package dev.inarow.cli;

import dev.inarow.game.Position;
import dev.inarow.internal.board.Board;
import dev.inarow.internal.board.MoveSequence;
import dev.inarow.internal.board.Rules;
import dev.inarow.internal.bridge.Bridge;
import dev.inarow.internal.runtime.budget.BudgetMeter;
import dev.inarow.internal.runtime.tasks.TaskExecutor;
import dev.inarow.internal.solver.proof.ProofWriter;
import dev.inarow.internal.solver.split.SplitSolve;
import dev.inarow.internal.solver.split.SplitTree;
import dev.inarow.job.Budget;
import dev.inarow.report.ProofReport;
import dev.inarow.report.Report;
import dev.inarow.report.SplitReport;
import dev.inarow.terminal.Terminal;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** One run of {@code solve} on an unfinished position, in parts. */
record SplitRun(
        Terminal terminal,
        Position position,
        Budget budget,
        @Nullable Path checkpoint,
        @Nullable Path proofFile) {
    /** The crew is asked for only if there is something left to search. */
    Batch.Answer on(Supplier<TaskExecutor> crews) {
        Rules rules = Bridge.rulesOf(position.game());
        MoveSequence start = Bridge.sequenceOf(position);
        return Checkpoints.with(checkpoint, rules.spec(), SplitSolve.jobName(rules, start), folder -> {
            SplitSolve solve = new SplitSolve(rules, start, proofFile != null, budget.memory(), folder);
            Duration time = solve.tree().winner() == Board.PENDING ? search(solve, crews) : Duration.ZERO;
            boolean solved = solve.tree().winner() != Board.PENDING;
            Report report = new SplitReport(position, solve.tree(), checkpoint, time);
            if (proofFile != null) {
                report = new ProofReport(report, solved ? writeProof(solve.tree(), proofFile) : null, proofFile);
            }
            return new Batch.Answer(report, ExitCode.answeredIf(solved));
        });
    }

    private Duration search(SplitSolve solve, Supplier<TaskExecutor> crews) throws IOException {
        try (TaskExecutor crew = crews.get()) {
            BudgetMeter meter = new BudgetMeter(budget, terminal.monitor());
            solve.run(crew, meter);
            return meter.elapsed();
        }
    }

    private ProofReport.Written writeProof(SplitTree tree, Path file) throws IOException {
        long started = System.nanoTime();
        String spec = position.game().spec();
        byte[] body;
        try {
            body = terminal.ticking("joining the parts", tree::proof);
        } catch (UncheckedIOException failure) {
            throw failure.getCause();
        }
        try {
            ProofWriter.FORMAT.write(file, spec, body);
        } catch (IOException failure) {
            throw FileProblems.cannot("write", file, failure);
        }
        return new ProofReport.Written(
                ProofWriter.FORMAT.size(spec, body), Duration.ofNanos(System.nanoTime() - started));
    }
}
