package dev.inarow.internal.dataset;

import dev.inarow.game.Game;
import dev.inarow.internal.board.MoveSequence;
import dev.inarow.internal.runtime.budget.BudgetMeter;
import dev.inarow.internal.runtime.tasks.ItemTask;
import dev.inarow.job.Budget;
import java.util.Optional;
import java.util.function.Supplier;

/** Turns a position's moves into its line, with the solver's label. Each thread has a table of this much memory. */
record LabellingTask(String spec, RowFormat format, boolean moveValues, long memory)
        implements ItemTask<RowWriter, MoveSequence, String> {
    @Override
    public Supplier<RowWriter> open() {
        Budget budget = Budget.standard().withThreads(1).withMemory(memory);
        return () -> new RowWriter(Game.of(spec), RowLabel.VALUE, format, moveValues, budget);
    }

    @Override
    public Optional<String> apply(RowWriter writer, MoveSequence moves, BudgetMeter meter) {
        return writer.lineOf(moves, meter);
    }
}
