package dev.inarow.internal.solver.book;

import dev.inarow.internal.board.Board;
import dev.inarow.internal.board.MoveSequence;
import dev.inarow.internal.notation.SpecReader;
import dev.inarow.internal.runtime.budget.BudgetMeter;
import dev.inarow.internal.runtime.tasks.ItemTask;
import dev.inarow.internal.solver.core.ScoreNarrowing;
import dev.inarow.internal.solver.selection.SolverWorker;
import java.util.Optional;
import java.util.function.Supplier;

/** Finds the exact score of the position after some moves. */
record ScoringTask(String spec, long memory) implements ItemTask<SolverWorker, MoveSequence, Integer> {
    @Override
    public Supplier<SolverWorker> open() {
        return SolverWorker.supplier(SpecReader.read(spec), memory);
    }

    @Override
    public Optional<Integer> apply(SolverWorker worker, MoveSequence moves, BudgetMeter meter) {
        Board board = worker.board();
        board.setUp(moves);
        ScoreNarrowing narrowing = new ScoreNarrowing(board, () -> moves, true);
        narrowing.finish(worker.parallelSearch(), meter);
        return narrowing.isSettled() ? Optional.of(narrowing.lower()) : Optional.empty();
    }
}
