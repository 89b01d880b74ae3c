package dev.inarow.review;

import dev.inarow.agent.Agent;
import dev.inarow.agent.Choice;
import dev.inarow.game.Cell;
import dev.inarow.game.Game;
import dev.inarow.game.Position;
import dev.inarow.input.InputException;
import dev.inarow.internal.arena.agents.AgentSpec;
import dev.inarow.internal.arena.registry.AgentRegistry;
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
import java.util.OptionalInt;
import java.util.Set;
import java.util.function.Consumer;

/**
 * Ranks every legal move of a position, by iterative deepening. In each round the solver and then an agent search, with
 * three times the nodes of the round before. The agent estimates what the solver has not proven: every such move at
 * first, and later only those that look best. It keeps its tables between positions, and ranks one at a time.
 *
 * <pre>{@code RankedMoves ranked = MoveRanker.of(game).rank(position, Budget.standard().withNodes(100_000));}</pre>
 */
public final class MoveRanker {
    private static final long NODES_OF_FIRST_ROUND = 20_000;
    private static final int GROWTH = 3;
    private static final int MIN_MOVES_ESTIMATED = 10;

    /** On a board of more cells the solver gets fewer nodes, since each costs more and decides less. */
    private static final int MAX_CELLS_AT_FULL_SHARE = 64;

    private final Solver solver;
    private final Agent agent;

    private MoveRanker(Solver solver, Agent agent) {
        this.solver = solver;
        this.agent = agent;
    }

    /** Makes a ranker with the standard solver, and the built-in engine for the estimates. */
    public static MoveRanker of(Game game) {
        return of(Solver.of(game), AgentRegistry.make(AgentSpec.read("engine,solver=off"), game, 1));
    }

    /** Makes a ranker with any solver and agent of one game. The caller closes the agent. */
    public static MoveRanker of(Solver solver, Agent agent) {
        return new MoveRanker(solver, agent);
    }

    /** Ranks as {@link #rank(Position, Budget, Monitor, Consumer)} does, with nobody watching. */
    public RankedMoves rank(Position position, Budget budget) {
        return rank(position, budget, Monitor.NONE, soFar -> {});
    }

    /**
     * Searches until all is proven, the budget is spent or the monitor cancels, and returns what is known by then.
     *
     * @param budget its time and nodes are for the whole ranking. Its memory and threads are the agent's
     * @param listener hears of the ranking after each round but the last
     * @throws InputException if the game is over, or the position is of another game
     */
    public synchronized RankedMoves rank(
            Position position, Budget budget, Monitor monitor, Consumer<RankedMoves> listener) {
        if (position.isOver()) {
            throw new InputException("The game ended at move " + position.ply() + ", so there is no move to value.");
        }
        BudgetMeter meter = new BudgetMeter(budget, monitor);
        Budget unlimited = Budget.standard().withMemory(budget.memory()).withThreads(budget.threads());
        Map<Cell, RankedMoves.Entry> known = new LinkedHashMap<>();
        position.legalMoves()
                .forEach(move -> known.put(move, new RankedMoves.Entry(move, Outlook.UNKNOWN, OptionalInt.empty())));
        double solverShare = Math.pow(
                Math.min(
                        1,
                        (double) MAX_CELLS_AT_FULL_SHARE
                                / position.game().cells().size()),
                2);
        int movesToEstimate = known.size();
        // A round has three searches, and even a small budget should last for one round.
        for (long nodes = Math.min(NODES_OF_FIRST_ROUND, 1 + meter.nodesLeft() / 4); ; nodes *= GROWTH) {
            Solution solution = prove(position, 1 + (long) (nodes * solverShare), meter, known);
            if (!solution.isComplete()) {
                estimate(position, unlimited, nodes, movesToEstimate, meter, known);
            }
            RankedMoves values = summary(solution, known, meter);
            if (values.isComplete() || meter.isSpent()) {
                return values;
            }
            listener.accept(values);
            movesToEstimate = nodes < GROWTH * GROWTH * NODES_OF_FIRST_ROUND
                    ? movesToEstimate
                    : Math.max(MIN_MOVES_ESTIMATED, movesToEstimate / 2);
        }
    }

    /** Values come first, since they are much cheaper than distances. */
    private Solution prove(Position position, long nodes, BudgetMeter meter, Map<Cell, RankedMoves.Entry> known) {
        Solution values = solve(position, Set.of(Detail.EACH_MOVE), nodes, meter);
        Solution distances = solve(position, Set.of(Detail.EACH_MOVE, Detail.DISTANCE), nodes, meter);
        for (Solution solution : List.of(values, distances)) {
            solution.evaluations().forEach((move, evaluation) -> {
                if (evaluation.plies().isPresent()
                        || (evaluation.value() != Value.UNKNOWN
                                && !Objects.requireNonNull(known.get(move))
                                        .outlook()
                                        .isProven())) {
                    known.put(
                            move, new RankedMoves.Entry(move, Outlook.proven(evaluation.value()), evaluation.plies()));
                }
            });
        }
        return distances.isComplete() || values.value() == Value.UNKNOWN || distances.value() != Value.UNKNOWN
                ? distances
                : values;
    }

    private Solution solve(Position position, Set<Detail> details, long nodes, BudgetMeter meter) {
        Solution solution =
                solver.solve(position, details, withNodes(Budget.standard(), nodes, meter), meter.asMonitor());
        meter.add(solution.nodes());
        return solution;
    }

    /** Gives one search the nodes that it wants, or as many as the whole ranking has left. */
    private static Budget withNodes(Budget budget, long wanted, BudgetMeter meter) {
        return budget.withNodes(Math.max(1, Math.min(wanted, meter.nodesLeft())));
    }

    private void estimate(
            Position position,
            Budget unlimited,
            long nodes,
            int movesToEstimate,
            BudgetMeter meter,
            Map<Cell, RankedMoves.Entry> known) {
        List<RankedMoves.Entry> unproven = known.values().stream()
                .filter(entry -> !entry.outlook().isProven())
                .sorted(RankedMoves.Entry.BEST_FIRST)
                .limit(movesToEstimate)
                .toList();
        for (RankedMoves.Entry entry : unproven) {
            if (meter.isSpent()) {
                return;
            }
            Position after = position.play(entry.move());
            if (after.isOver()) {
                continue;
            }
            Choice reply =
                    agent.choose(after, withNodes(unlimited, 1 + nodes / unproven.size(), meter), meter.asMonitor());
            meter.add(reply.nodes());
            if (meter.isSpent()) {
                return;
            }
            Outlook outlook = Outlook.of(reply).converted(after.toMove(), position.toMove());
            known.put(
                    entry.move(),
                    outlook.score().isPresent()
                            ? new RankedMoves.Entry(entry.move(), outlook, OptionalInt.empty())
                            : entry);
        }
    }

    private static RankedMoves summary(Solution solution, Map<Cell, RankedMoves.Entry> known, BudgetMeter meter) {
        List<RankedMoves.Entry> moves =
                known.values().stream().sorted(RankedMoves.Entry.BEST_FIRST).toList();
        Outlook best = moves.get(0).outlook();
        boolean allProven = moves.stream().allMatch(entry -> entry.outlook().isProven());
        Outlook outlook = solution.value() != Value.UNKNOWN
                ? Outlook.proven(solution.value())
                : allProven || best.value() == Value.WIN ? best : best.asEstimate();
        boolean complete = allProven
                && moves.stream()
                        .allMatch(entry -> entry.pliesAtMost().isPresent()
                                || entry.outlook().value() == Value.DRAW);
        return new RankedMoves(outlook, moves, meter.nodes(), complete);
    }
}
