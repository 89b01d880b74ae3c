package dev.inarow.internal.arena.agents;

import dev.inarow.agent.Agent;
import dev.inarow.agent.Choice;
import dev.inarow.game.Position;
import dev.inarow.internal.board.MoveSequence;
import dev.inarow.internal.board.Rules;
import dev.inarow.internal.bridge.Bridge;
import dev.inarow.internal.heuristic.pvs.HeuristicScore;
import dev.inarow.internal.heuristic.pvs.Pvs;
import dev.inarow.internal.heuristic.pvs.PvsResult;
import dev.inarow.internal.heuristic.pvs.SearchPosition;
import dev.inarow.internal.heuristic.pvs.TranspositionTable;
import dev.inarow.internal.runtime.budget.BudgetMeter;
import dev.inarow.internal.runtime.budget.NodeCounter;
import dev.inarow.internal.runtime.tasks.WorkerPool;
import dev.inarow.job.Budget;
import dev.inarow.job.Monitor;
import dev.inarow.solve.Value;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import java.util.function.Supplier;

/**
 * Plays by principal-variation search, {@link Pvs}. Further threads search the same position from other depths and share
 * the transposition table (Lazy SMP). The search prunes, so a win that it sees stays an estimate unless the exact solver
 * confirms it.
 */
final class SearchAgent implements Agent {
    private static final int CELLS_BETWEEN_CLOCK_CHECKS = 1 << 15;

    /** About how fast one thread fills the table. */
    private static final long BYTES_PER_SECOND = 32L << 20;

    private static final int BYTES_PER_NODE = 16;
    private static final long MIN_TABLE_BYTES = 1L << 18;

    /** The first stone's search plans the turn. The rest of the budget is in case that plan is short. */
    private static final double SHARE_OF_FIRST_STONE = 0.95;

    /** The highest estimate, since only a proof may claim certainty. */
    private static final double MAX_ESTIMATE = 0.999;

    private final Rules rules;
    private final Supplier<SearchPosition> newPosition;
    private final OptionalInt depth;
    private final SolverConfirmation confirmation;
    private final List<SearchPosition> threadPositions = new ArrayList<>();
    private List<Pvs> searches = List.of();
    private TranspositionTable table = new TranspositionTable(0);
    private long tableBytes;

    // In a turn of several stones: the choice for the last stone, whose line holds the next, and the moves before it.
    private Choice plan = Choice.unknown();
    private MoveSequence plannedAt = MoveSequence.EMPTY_BOARD;

    SearchAgent(Rules rules, Supplier<SearchPosition> newPosition, OptionalInt depth) {
        this.rules = rules;
        this.newPosition = newPosition;
        this.depth = depth;
        confirmation = new SolverConfirmation();
    }

    @Override
    public void newGame() {
        plan = Choice.unknown();
        if (threadPositions.isEmpty()) {
            threadPositions.add(newPosition.get());
        }
    }

    @Override
    public Choice choose(Position position, Budget budget, Monitor monitor) {
        MoveBudget allowance = new MoveBudget(
                depth.isEmpty() || MoveBudget.isLimited(budget) ? budget : budget.withNodes(Long.MAX_VALUE),
                MoveBudget.DEFAULT_TIME);
        MoveSequence moves = Bridge.sequenceOf(position);
        boolean followsOwnStone =
                plan.move().isPresent() && moves.length() == plannedAt.length() + 1 && moves.startsWith(plannedAt);
        Choice choice;
        if (followsOwnStone
                && plan.line().size() > 1
                && moves.moveAt(plannedAt.length()) == plan.move().orElseThrow().index()) {
            choice = nextStone(position, allowance, monitor);
        } else {
            prepare(allowance.rest(1));
            double share = followsOwnStone
                    ? (1 - SHARE_OF_FIRST_STONE) / rules.stonesPerTurn()
                    : position.stonesLeft() > 1 ? SHARE_OF_FIRST_STONE : 1;
            choice = think(position, moves, allowance, share, monitor);
        }
        plan = position.stonesLeft() > 1 ? choice : Choice.unknown();
        plannedAt = moves;
        return choice;
    }

    /** A proof of the turn's first stone says nothing of the one that the search meant to follow it with. */
    private Choice nextStone(Position position, MoveBudget allowance, Monitor monitor) {
        Choice rest = Choice.ofLine(plan.line().subList(1, plan.line().size())).withEffort(plan.depth(), 0);
        if (plan.value() == Value.UNKNOWN) {
            return plan.estimate().isPresent()
                    ? rest.withEstimate(plan.estimate().getAsDouble())
                    : rest;
        }
        double expected =
                plan.value() == Value.DRAW ? 0.5 : plan.value() == Value.WIN ? MAX_ESTIMATE : 1 - MAX_ESTIMATE;
        return confirmation.of(
                position, rest.withEstimate(expected), allowance.rest(1 - SHARE_OF_FIRST_STONE), monitor);
    }

    /** A table larger than the search can fill would only cost the time to clear it. */
    private void prepare(Budget budget) {
        double useful = Math.min(
                (double) BYTES_PER_NODE * budget.nodes().orElse(Long.MAX_VALUE),
                budget.time()
                        .map(time -> time.toMillis() / 1e3 * BYTES_PER_SECOND * budget.threads())
                        .orElse(Double.MAX_VALUE));
        long allowed = budget.memory() - SolverConfirmation.memoryOf(budget);
        long bytes = (long) Math.min((double) allowed, Math.max(MIN_TABLE_BYTES, useful));
        if (depth.isPresent()) {
            // A search to a fixed depth is a yardstick, so what it saw before must not sway it.
            bytes = (long) Math.min(
                    (double) bytes, BYTES_PER_NODE * Math.pow(rules.grid().size(), (depth.getAsInt() + 1) / 2.0));
        }
        if (depth.isPresent()
                || bytes > 2 * tableBytes
                || tableBytes > allowed
                || searches.size() != budget.threads()) {
            // The old table must go before the new one comes.
            searches = List.of();
            table = new TranspositionTable(0);
            table = new TranspositionTable(bytes);
            tableBytes = bytes;
            while (threadPositions.size() < budget.threads()) {
                threadPositions.add(newPosition.get());
            }
            searches = threadPositions.stream()
                    .limit(budget.threads())
                    .map(own -> new Pvs(own, table))
                    .toList();
        }
        table.nextGeneration();
    }

    private Choice think(Position position, MoveSequence moves, MoveBudget allowance, double share, Monitor monitor) {
        BudgetMeter meter = new BudgetMeter(allowance.rest(share), monitor);
        int interval = Math.max(1, CELLS_BETWEEN_CLOCK_CHECKS / rules.grid().size());
        // Deeper than the game is long, a selective search still makes up for its reductions.
        int lastDepth = Math.min(maxDepth(monitor), 2 * (rules.grid().size() - moves.stoneCount()));
        WorkerPool helpers = new WorkerPool(meter);
        for (int thread = 1; thread < searches.size(); thread++) {
            Pvs search = searches.get(thread);
            int firstDepth = 1 + thread;
            helpers.start(
                    () -> search.search(moves, firstDepth, lastDepth, new NodeCounter(meter, interval, () -> false)));
        }
        PvsResult result;
        boolean cutShort;
        try {
            result = searches.get(0)
                    .search(moves, 1, lastDepth, new NodeCounter(meter, interval, () -> false), soFar -> {
                        if (monitor instanceof DeepeningMonitor deepening) {
                            deepening.onDepthFinished(
                                    choiceOf(position, soFar).withEffort(soFar.depth(), meter.nodes()));
                        }
                    });
            cutShort = meter.isSpent();
        } finally {
            meter.stop();
            helpers.join();
        }
        allowance.spend(meter.nodes());
        Choice choice = choiceOf(position, result);
        if (result.score() != HeuristicScore.NONE) {
            boolean sawTheEnd = HeuristicScore.isWin(result.score())
                    || HeuristicScore.isLoss(result.score())
                    || result.depth() >= rules.grid().size() - moves.stoneCount();
            choice = sawTheEnd ? confirmation.of(position, choice, allowance.rest(share / 2), monitor) : choice;
        }
        // Of several moves that all keep a proven value, it does not matter which an old table leads to.
        boolean repeats = choice.value() != Value.UNKNOWN || (depth.isPresent() && searches.size() == 1 && !cutShort);
        return (repeats ? Choices.settled(choice) : choice).withEffort(result.depth(), allowance.nodesSpent());
    }

    private int maxDepth(Monitor monitor) {
        int own = depth.orElse(Pvs.MAX_DEPTH);
        return monitor instanceof DeepeningMonitor deepening ? Math.min(own, deepening.maxDepth()) : own;
    }

    private static Choice choiceOf(Position position, PvsResult result) {
        Choice choice = Choices.line(position, result.line());
        return result.score() == HeuristicScore.NONE
                ? choice
                : choice.withEstimate(Math.max(
                        1 - MAX_ESTIMATE, Math.min(MAX_ESTIMATE, HeuristicScore.expectedResult(result.score()))));
    }
}
