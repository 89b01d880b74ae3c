package dev.inarow.cli;

import dev.inarow.batch.BatchReader;
import dev.inarow.game.Game;
import dev.inarow.internal.cluster.Cluster;
import dev.inarow.internal.runtime.budget.BudgetMeter;
import dev.inarow.internal.runtime.tasks.ItemTask;
import dev.inarow.job.Budget;
import dev.inarow.solve.Solver;
import java.io.Serializable;
import java.time.Duration;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Solves the lines of a batch on a cluster. Each thread has a solver, and each line the whole budget. */
record LineSolving(
        String spec,
        NotationOptions notation,
        SolveTask task,
        Cluster.@Nullable SharedFile book,
        Limits limits,
        boolean expect,
        boolean json)
        implements ItemTask<Solver, BatchReader.Line, Batch.Printed> {
    /** A budget that can be sent. */
    record Limits(@Nullable Duration time, long nodes, long memory) implements Serializable {
        Limits(Budget budget) {
            this(budget.time().orElse(null), budget.nodes().orElse(Long.MAX_VALUE), budget.memory());
        }

        Budget forOneThread() {
            Budget budget = Budget.standard().withThreads(1).withMemory(memory).withNodes(nodes);
            return time == null ? budget : budget.withTime(time);
        }
    }

    @Override
    public Supplier<Solver> open() {
        return () -> task.solverFor(Game.of(spec), limits.forOneThread(), book == null ? null : book.path());
    }

    @Override
    public Optional<Batch.Printed> apply(Solver solver, BatchReader.Line line, BudgetMeter meter) {
        Batch.Answer answer = Batch.answer(
                line,
                notation.readerOf(Game.of(spec)),
                expect,
                (position, expected) -> task.ask(solver, position, expected, limits.forOneThread(), meter.asMonitor()));
        return meter.isSpent()
                ? Optional.empty()
                : Optional.of(new Batch.Printed(Output.lineOf(answer.report(), json), answer.code()));
    }
}
