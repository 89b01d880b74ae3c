package dev.inarow.internal.arena.review;

import dev.inarow.agent.Agent;
import dev.inarow.agent.Choice;
import dev.inarow.game.Cell;
import dev.inarow.game.Position;
import dev.inarow.internal.runtime.budget.BudgetMeter;
import dev.inarow.job.Budget;
import dev.inarow.job.Monitor;
import dev.inarow.solve.Detail;
import dev.inarow.solve.Solution;
import dev.inarow.solve.Solver;
import dev.inarow.solve.Value;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import java.util.Set;
import java.util.function.Consumer;

/**
 * Values every legal move, ever better. The solver and an agent take turns, each with more nodes than the last time. The
 * agent estimates what the solver has not proven: all of it at first, and later only the moves that look best.
 */
public final class Analyst {
    private static final long FIRST_NODES = 20_000;
    private static final int GROWTH = 3;
    private static final int FEWEST_DEEPENED = 10;

    /** In a game of more cells a node of the solver's costs more, and decides less. */
    private static final int CELLS_AT_FULL_SHARE = 64;

    private final Solver solver;
    private final Agent agent;

    public Analyst(Solver solver, Agent agent) {
        this.solver = solver;
        this.agent = agent;
    }

    /** Tells the listener of each step, and returns the last. The position must not be over. */
    public MoveValues analyse(Position position, Budget budget, Monitor monitor, Consumer<MoveValues> listener) {
        BudgetMeter meter = new BudgetMeter(budget, monitor);
        Budget size = Budget.standard().withMemory(budget.memory()).withThreads(budget.threads());
        Map<Cell, MoveValues.Entry> known = new LinkedHashMap<>();
        Outlook unknown = new Outlook(Value.UNKNOWN, OptionalDouble.empty());
        position.legalMoves()
                .forEach(move -> known.put(move, new MoveValues.Entry(move, unknown, OptionalInt.empty())));
        double share = Math.pow(
                Math.min(
                        1,
                        (double) CELLS_AT_FULL_SHARE / position.game().cells().size()),
                2);
        int deepened = known.size();
        for (long nodes = FIRST_NODES; ; nodes *= GROWTH) {
            Solution solution = prove(position, size.withNodes(1 + (long) (nodes * share)), meter, known);
            if (!solution.isComplete()) {
                estimate(position, size, nodes, deepened, meter, known);
            }
            MoveValues values = summary(solution, known, meter);
            if (values.complete() || meter.isSpent()) {
                return values;
            }
            listener.accept(values);
            deepened = nodes < GROWTH * GROWTH * FIRST_NODES ? deepened : Math.max(FEWEST_DEEPENED, deepened / 2);
        }
    }

    /** Values come first, since they are much cheaper than distances. */
    private Solution prove(Position position, Budget budget, BudgetMeter meter, Map<Cell, MoveValues.Entry> known) {
        Solution values = solver.solve(position, Set.of(Detail.EACH_MOVE), budget, meter.asMonitor());
        Solution distances =
                solver.solve(position, Set.of(Detail.EACH_MOVE, Detail.DISTANCE), budget, meter.asMonitor());
        for (Solution solution : List.of(values, distances)) {
            meter.add(solution.nodes());
            solution.evaluations().forEach((move, evaluation) -> {
                if (evaluation.plies().isPresent()
                        || (evaluation.value() != Value.UNKNOWN
                                && !Objects.requireNonNull(known.get(move))
                                        .outlook()
                                        .isProven())) {
                    known.put(move, new MoveValues.Entry(move, Outlook.proven(evaluation.value()), evaluation.plies()));
                }
            });
        }
        return distances.isComplete() || values.value() == Value.UNKNOWN || distances.value() != Value.UNKNOWN
                ? distances
                : values;
    }

    private void estimate(
            Position position,
            Budget size,
            long nodes,
            int most,
            BudgetMeter meter,
            Map<Cell, MoveValues.Entry> known) {
        List<MoveValues.Entry> open = known.values().stream()
                .filter(entry -> !entry.outlook().isProven())
                .sorted(MoveValues.Entry.BEST_FIRST)
                .limit(most)
                .toList();
        for (MoveValues.Entry entry : open) {
            Position after = position.play(entry.move());
            if (after.isOver()) {
                continue;
            }
            Choice reply = agent.choose(after, size.withNodes(1 + nodes / open.size()), meter.asMonitor());
            meter.add(reply.nodes());
            if (meter.isSpent()) {
                return;
            }
            Outlook outlook = Outlook.of(reply).passed(after.toMove(), position.toMove());
            known.put(
                    entry.move(),
                    outlook.score().isPresent()
                            ? new MoveValues.Entry(entry.move(), outlook, OptionalInt.empty())
                            : entry);
        }
    }

    private static MoveValues summary(Solution solution, Map<Cell, MoveValues.Entry> known, BudgetMeter meter) {
        List<MoveValues.Entry> moves =
                known.values().stream().sorted(MoveValues.Entry.BEST_FIRST).toList();
        Outlook best = moves.get(0).outlook();
        boolean allProven = moves.stream().allMatch(entry -> entry.outlook().isProven());
        Outlook outlook = solution.value() != Value.UNKNOWN
                ? Outlook.proven(solution.value())
                : allProven || best.value() == Value.WIN ? best : new Outlook(Value.UNKNOWN, best.score());
        boolean complete = allProven
                && moves.stream()
                        .allMatch(entry ->
                                entry.plies().isPresent() || entry.outlook().value() == Value.DRAW);
        return new MoveValues(solution.position(), outlook, moves, meter.nodes(), complete);
    }
}
