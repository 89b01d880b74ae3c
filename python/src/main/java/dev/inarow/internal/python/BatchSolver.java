package dev.inarow.internal.python;

import dev.inarow.game.Position;
import dev.inarow.internal.board.MoveSequence;
import dev.inarow.internal.bridge.Bridge;
import dev.inarow.internal.runtime.budget.BudgetMeter;
import dev.inarow.internal.runtime.tasks.WorkerPool;
import dev.inarow.job.Budget;
import dev.inarow.job.Monitor;
import dev.inarow.solve.Detail;
import dev.inarow.solve.Solution;
import dev.inarow.solve.Solver;
import dev.inarow.solve.Value;
import java.nio.ByteBuffer;
import java.nio.FloatBuffer;
import java.util.List;
import java.util.Set;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;

/** Solves a batch of positions with one solver on each thread. The solvers keep their tables from batch to batch. */
public final class BatchSolver {
    private final ObservationLayout layout;
    private final List<Solver> solvers;

    /** Takes the budget's threads, and its memory for each of them. */
    public BatchSolver(ObservationLayout layout, Budget budget) {
        this.layout = layout;
        Solver.Builder builder = Solver.builder(layout.game).budget(budget.withThreads(1));
        solvers = Stream.generate(builder::build).limit(budget.threads()).toList();
    }

    /**
     * Returns a row of floats for each position: its value for the side to move, and if {@code eachMove} then that of
     * each action. A value is 1, 0 or -1, or NaN if the action is not legal or the limits did not decide it.
     */
    public ByteBuffer solve(List<MoveSequence> positions, boolean eachMove, Budget limits, Monitor monitor) {
        int width = eachMove ? 1 + layout.actions.size() : 1;
        ByteBuffer bytes = DirectBuffers.allocate(positions.size(), width * Float.BYTES);
        FloatBuffer values = bytes.asFloatBuffer();
        Set<Detail> details = eachMove ? Set.of(Detail.EACH_MOVE) : Set.of();
        BudgetMeter meter = new BudgetMeter(Budget.standard(), monitor);
        AtomicInteger next = new AtomicInteger();
        WorkerPool workers = new WorkerPool(meter);
        for (Solver solver : solvers) {
            workers.start(() -> {
                for (int row; (row = next.getAndIncrement()) < positions.size() && !meter.isSpent(); ) {
                    Position position = Bridge.positionOf(layout.game, positions.get(row));
                    write(solver.solve(position, details, limits, meter.asMonitor()), values.slice(row * width, width));
                }
            });
        }
        workers.join();
        return bytes;
    }

    private void write(Solution solution, FloatBuffer row) {
        row.put(numberOf(solution.value()));
        while (row.hasRemaining()) {
            row.put(Float.NaN);
        }
        solution.evaluations()
                .forEach(
                        (move, evaluation) -> row.put(1 + layout.actionOf(move.index()), numberOf(evaluation.value())));
    }

    private static float numberOf(Value value) {
        return switch (value) {
            case WIN -> 1;
            case DRAW -> 0;
            case LOSS -> -1;
            case UNKNOWN -> Float.NaN;
        };
    }
}
