package dev.inarow.internal.arena.agents;

import dev.inarow.agent.Agent;
import dev.inarow.agent.Choice;
import dev.inarow.game.Cell;
import dev.inarow.game.Game;
import dev.inarow.game.Position;
import dev.inarow.internal.bridge.Bridge;
import dev.inarow.job.Budget;
import dev.inarow.job.Monitor;
import dev.inarow.solve.Detail;
import dev.inarow.solve.Solution;
import dev.inarow.solve.Solver;
import java.time.Duration;
import java.util.List;
import java.util.Set;
import java.util.SplittableRandom;
import org.jspecify.annotations.Nullable;

/**
 * Plays by the exact solver, in three steps, each as far as the budget goes: a move that keeps the value; the quickest
 * win or the slowest loss; and all the moves that are as good, to pick one of them at random.
 */
public final class PerfectAgent implements Agent {
    private static final Duration DEFAULT_TIME = Duration.ofSeconds(10);

    /** Unless the budget has limits of its own, the later steps get no more than this each. */
    private static final long DEFAULT_NODES_TO_REFINE = 2_000_000;

    private final Game game;
    private final int stonesPerTurn;
    private final SplittableRandom random;
    private final @Nullable Agent fallback;
    private @Nullable Solver solver;
    private List<Long> builtFor = List.of();

    public PerfectAgent(Game game, long seed, @Nullable Agent fallback) {
        this.game = game;
        stonesPerTurn = Bridge.rulesOf(game).stonesPerTurn();
        this.fallback = fallback;
        random = new SplittableRandom(seed);
    }

    @Override
    public Choice choose(Position position, Budget budget, Monitor monitor) {
        MoveBudget allowance = new MoveBudget(budget, fallback == null ? DEFAULT_TIME : MoveBudget.DEFAULT_TIME);
        // The fallback needs time too, and memory.
        Budget own = fallback == null ? budget : MoveBudget.withHalfMemory(budget);
        Solver exact = solverFor(own);
        double share = 1.0 / stonesPerTurn;
        Solution known = exact.solve(position, Set.of(), allowance.rest(fallback == null ? share : share / 2), monitor);
        allowance.spend(known.nodes());
        if (known.bestMove().isEmpty()) {
            return fallback == null
                    ? Choice.unknown().withEffort(0, known.nodes())
                    : Choices.unsettled(fallback.choose(
                            position, allowance.rest(1 / (2 - share)).withMemory(own.memory()), monitor));
        }
        List<Cell> best = List.of(known.bestMove().get());
        for (Set<Detail> details : List.of(Set.of(Detail.DISTANCE), Set.of(Detail.DISTANCE, Detail.EACH_MOVE))) {
            Budget rest = allowance.rest(share / 2);
            Solution finer = exact.solve(
                    position,
                    details,
                    MoveBudget.isLimited(budget) ? rest : MoveBudget.atMost(rest, DEFAULT_NODES_TO_REFINE),
                    monitor);
            allowance.spend(finer.nodes());
            if (finer.bestMove().isEmpty()) {
                break;
            }
            known = finer;
            best = finer.bestMoves().isEmpty() ? List.of(finer.bestMove().get()) : finer.bestMoves();
        }
        Choice choice = Choice.of(best.get(random.nextInt(best.size())))
                .withProven(known.value(), known.plies().orElse(0))
                .withEffort(0, allowance.nodesSpent());
        return known.isComplete() && !known.evaluations().isEmpty() ? choice.among(best) : choice;
    }

    /**
     * Ranks the moves by value and then by distance. Moves that it cannot prove are left to the fallback. Without one, it
     * lists only moves that are proven to be as good as any of those.
     */
    @Override
    public List<Choice> topMoves(Position position, int count, Budget budget, Monitor monitor) {
        MoveBudget allowance = new MoveBudget(budget, fallback == null ? DEFAULT_TIME : MoveBudget.DEFAULT_TIME);
        Budget own = fallback == null ? budget : MoveBudget.withHalfMemory(budget);
        ProvenRanking proven = new ProvenRanking(solverFor(own), position, allowance, monitor);
        proven.search(fallback == null ? 0.9 : 0.5);
        List<Choice> estimated = fallback == null || proven.settlesTheTop(count)
                ? List.of()
                : fallback.topMoves(position, count, allowance.rest(0.9).withMemory(own.memory()), monitor);
        estimated.stream().findFirst().ifPresent(first -> allowance.spend(first.nodes()));
        return proven.top(count, estimated).stream()
                .map(choice -> choice.withEffort(choice.depth(), allowance.nodesSpent()))
                .toList();
    }

    private Solver solverFor(Budget budget) {
        List<Long> size = List.of(budget.memory(), (long) budget.threads());
        if (solver == null || !size.equals(builtFor)) {
            solver = Solver.builder(game).budget(budget).build();
            builtFor = size;
        }
        return solver;
    }

    @Override
    public void newGame() {
        if (fallback != null) {
            fallback.newGame();
        }
    }

    @Override
    public void close() {
        if (fallback != null) {
            fallback.close();
        }
    }
}
