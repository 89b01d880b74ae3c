package dev.inarow.internal.arena.agents;

import dev.inarow.agent.Agent;
import dev.inarow.agent.Choice;
import dev.inarow.game.Cell;
import dev.inarow.game.Position;
import dev.inarow.internal.board.MoveSequence;
import dev.inarow.internal.board.Rules;
import dev.inarow.internal.bridge.Bridge;
import dev.inarow.internal.heuristic.pvs.HeuristicScore;
import dev.inarow.internal.heuristic.pvs.MultiPv;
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
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Consumer;
import java.util.function.Supplier;

/**
 * Plays by principal-variation search, {@link Pvs}. Further threads search the same position from other depths and share
 * the transposition table (Lazy SMP). The search prunes, so a win that it sees stays an estimate unless the exact solver
 * confirms it.
 */
final class SearchAgent implements Agent {
    private static final int CELLS_BETWEEN_CLOCK_CHECKS = 1 << 13;

    /** About how fast one thread fills the table. */
    private static final long BYTES_PER_SECOND = 32L << 20;

    private static final int BYTES_PER_NODE = 16;
    private static final long MIN_TABLE_BYTES = 1L << 18;

    /** The first stone's search plans the turn. The rest of the budget is in case that plan is short. */
    private static final double SHARE_OF_FIRST_STONE = 0.95;

    /** When several moves are ranked, the rest of the budget is for proving them. */
    private static final double SHARE_OF_RANKING = 0.9;

    private record Finish(PvsResult result, boolean wasCutShort) {}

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
        MoveBudget allowance = allowanceOf(budget);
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

    @Override
    public List<Choice> topMoves(Position position, int count, Budget budget, Monitor monitor) {
        MoveBudget allowance = allowanceOf(budget);
        MoveSequence moves = Bridge.sequenceOf(position);
        prepare(allowance.rest(1));
        List<Integer> legalMoves = Choices.nearestToLastMove(position, count).stream()
                .map(Cell::index)
                .toList();
        BudgetMeter meter = new BudgetMeter(allowance.rest(SHARE_OF_RANKING), monitor);
        int lastDepth = lastDepth(moves, monitor);
        List<PvsResult> results = withHelpers(
                moves,
                lastDepth,
                meter,
                () -> new MultiPv(searches.get(0), moves, legalMoves).search(1, lastDepth, counterOf(meter)));
        allowance.spend(meter.nodes());
        List<Choice> top = new ArrayList<>();
        for (PvsResult result : results) {
            Choice choice = choiceOf(position, result);
            if (sawTheEnd(result, moves)) {
                Budget share = allowance.rest(1.0 / (results.size() - top.size()));
                choice = top.isEmpty()
                        ? confirmation.of(position, choice, share, monitor)
                        : confirmation.ofMove(position, choice, share, monitor);
            }
            top.add(choice.withEffort(result.depth(), meter.nodes()));
        }
        return top;
    }

    private MoveBudget allowanceOf(Budget budget) {
        return new MoveBudget(
                depth.isEmpty() || MoveBudget.isLimited(budget) ? budget : budget.withNodes(Long.MAX_VALUE),
                MoveBudget.DEFAULT_TIME);
    }

    /** A proof of the turn's first stone says nothing of the one that the search meant to follow it with. */
    private Choice nextStone(Position position, MoveBudget allowance, Monitor monitor) {
        Choice rest = Choice.ofLine(plan.line().subList(1, plan.line().size())).withEffort(plan.depth(), 0);
        if (plan.value() == Value.UNKNOWN) {
            return plan.estimate().isPresent()
                    ? rest.withEstimate(plan.estimate().getAsDouble())
                    : rest;
        }
        double expected = Choices.belowCertainty(plan.value() == Value.DRAW ? 0.5 : plan.value() == Value.WIN ? 1 : 0);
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
        Budget budget = allowance.rest(share);
        Duration spare = monitor instanceof DeepeningMonitor deepening ? deepening.spareTime() : Duration.ZERO;
        Optional<Duration> target = budget.time().filter(time -> !spare.isZero());
        Optional<TimeManager> timeManager = target.map(TimeManager::new);
        BudgetMeter meter =
                new BudgetMeter(target.map(spare::plus).map(budget::withTime).orElse(budget), monitor);
        int lastDepth = lastDepth(moves, monitor);
        Consumer<PvsResult> listener = soFar -> {
            if (monitor instanceof DeepeningMonitor deepening) {
                deepening.onDepthFinished(choiceOf(position, soFar).withEffort(soFar.depth(), meter.nodes()));
            }
            if (timeManager.isPresent() && timeManager.get().shouldStop(soFar, meter.elapsed())) {
                meter.stop();
            }
        };
        Finish finish = withHelpers(
                moves,
                lastDepth,
                meter,
                () -> new Finish(
                        searches.get(0).search(moves, 1, lastDepth, counterOf(meter), listener), meter.isSpent()));
        PvsResult result = finish.result();
        allowance.spend(meter.nodes());
        Choice choice = choiceOf(position, result);
        if (sawTheEnd(result, moves)) {
            choice = confirmation.of(position, choice, allowance.rest(share / 2), monitor);
        }
        // Of several moves that all keep a proven value, it does not matter which an old table leads to.
        boolean repeats =
                choice.value() != Value.UNKNOWN || (depth.isPresent() && searches.size() == 1 && !finish.wasCutShort());
        return (repeats ? Choices.settled(choice) : choice).withEffort(result.depth(), allowance.nodesSpent());
    }

    /** Runs the main thread's search, while the other threads fill the table for it. */
    private <T> T withHelpers(MoveSequence moves, int lastDepth, BudgetMeter meter, Supplier<T> mainSearch) {
        WorkerPool helpers = new WorkerPool(meter);
        for (int thread = 1; thread < searches.size(); thread++) {
            Pvs search = searches.get(thread);
            int firstDepth = 1 + thread;
            helpers.start(() -> search.search(moves, firstDepth, lastDepth, counterOf(meter)));
        }
        try {
            return mainSearch.get();
        } finally {
            meter.stop();
            helpers.join();
        }
    }

    private NodeCounter counterOf(BudgetMeter meter) {
        return new NodeCounter(
                meter, Math.max(1, CELLS_BETWEEN_CLOCK_CHECKS / rules.grid().size()), () -> false);
    }

    /** Deeper than the game is long, a selective search still makes up for its reductions. */
    private int lastDepth(MoveSequence moves, Monitor monitor) {
        int own = Math.min(depth.orElse(Pvs.MAX_DEPTH), 2 * emptyCellsAfter(moves));
        return monitor instanceof DeepeningMonitor deepening ? Math.min(own, deepening.maxDepth()) : own;
    }

    private boolean sawTheEnd(PvsResult result, MoveSequence moves) {
        return result.score() != HeuristicScore.NONE
                && (HeuristicScore.isWin(result.score())
                        || HeuristicScore.isLoss(result.score())
                        || result.depth() >= emptyCellsAfter(moves));
    }

    private int emptyCellsAfter(MoveSequence moves) {
        return rules.grid().size() - moves.stoneCount();
    }

    private static Choice choiceOf(Position position, PvsResult result) {
        Choice choice = Choices.line(position, result.line());
        return result.score() == HeuristicScore.NONE
                ? choice
                : choice.withEstimate(Choices.belowCertainty(HeuristicScore.expectedResult(result.score())));
    }
}
