package dev.inarow.internal.solver.split;

import dev.inarow.internal.board.Rules;
import dev.inarow.internal.notation.SpecReader;
import dev.inarow.internal.runtime.tasks.Task;
import dev.inarow.internal.runtime.tasks.WorkerFactory;
import dev.inarow.internal.solver.selection.SolverWorker;
import dev.inarow.job.Monitor;
import java.util.function.Supplier;

/**
 * The task of making one {@link SplitPart}.
 *
 * @param allowance the nodes after which the question is too hard
 */
record PartTask(Factory factory, SplitQuestion question, long allowance, boolean wantsMove, boolean wantsProof)
        implements Task<PartSolver, SplitPart> {
    record Factory(String spec, long memory) implements WorkerFactory<PartSolver> {
        @Override
        public Supplier<PartSolver> open() {
            Rules rules = SpecReader.read(spec);
            Supplier<SolverWorker> workers = SolverWorker.supplier(rules, memory);
            return () -> new PartSolver(rules, workers.get());
        }
    }

    @Override
    public SplitPart run(PartSolver solver, Monitor monitor) {
        return solver.solve(this, monitor);
    }
}
