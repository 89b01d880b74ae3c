package dev.inarow.internal.arena.agents;

import dev.inarow.agent.Agent;
import dev.inarow.agent.Choice;
import dev.inarow.game.Position;
import dev.inarow.game.Side;
import dev.inarow.internal.board.Board;
import dev.inarow.internal.board.MoveSequence;
import dev.inarow.internal.board.Rules;
import dev.inarow.internal.bridge.Bridge;
import dev.inarow.internal.heuristic.mcts.MoveStatistics;
import dev.inarow.internal.heuristic.mcts.Uct;
import dev.inarow.internal.runtime.budget.BudgetMeter;
import dev.inarow.internal.runtime.random.FastRandom;
import dev.inarow.internal.runtime.tasks.WorkerPool;
import dev.inarow.job.Budget;
import dev.inarow.job.Monitor;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalLong;
import java.util.SplittableRandom;
import java.util.stream.Stream;

/**
 * Plays by Monte Carlo tree search. Each thread grows its own tree, and their statistics at the root are added up
 * (root parallelisation). The trees are kept from move to move.
 */
final class MonteCarloAgent implements Agent {
    private static final int MOVES_BETWEEN_CLOCK_CHECKS = 1 << 13;

    private final Rules rules;
    private final boolean proves;
    private final OptionalLong simulations;
    private final SplittableRandom seeds;
    private List<Uct> trees = List.of();
    private long memory;

    MonteCarloAgent(Rules rules, boolean proves, OptionalLong simulations, long seed) {
        this.rules = rules;
        this.proves = proves;
        this.simulations = simulations;
        seeds = new SplittableRandom(seed);
    }

    @Override
    public Choice choose(Position position, Budget budget, Monitor monitor) {
        return topMoves(position, 1, budget, monitor).get(0);
    }

    @Override
    public List<Choice> topMoves(Position position, int count, Budget budget, Monitor monitor) {
        Budget share = new MoveBudget(
                        simulations.isPresent()
                                ? budget.withNodes(simulations.getAsLong() * rules.stonesPerTurn())
                                : budget,
                        MoveBudget.DEFAULT_TIME)
                .rest(1.0 / rules.stonesPerTurn());
        BudgetMeter meter = new BudgetMeter(share, monitor);
        if (trees.size() != budget.threads() || memory != budget.memory()) {
            memory = budget.memory();
            trees = Stream.generate(() -> new Uct(rules, memory / budget.threads(), proves))
                    .limit(budget.threads())
                    .toList();
        }
        MoveSequence moves = Bridge.sequenceOf(position);
        long games = meter.nodesLeft();
        WorkerPool workers = new WorkerPool(meter);
        for (int thread = trees.size() - 1; thread >= 0; thread--) {
            Uct tree = trees.get(thread);
            long own = games / trees.size() + (thread < games % trees.size() ? 1 : 0);
            FastRandom random = new FastRandom(seeds.nextLong());
            workers.startOrRun(thread, () -> grow(tree, moves, own, random, meter));
        }
        workers.join();
        return answers(position, count).stream()
                .map(choice -> choice.withEffort(0, meter.nodes()))
                .toList();
    }

    private void grow(Uct tree, MoveSequence moves, long games, FastRandom random, BudgetMeter meter) {
        tree.setUp(moves);
        int interval = Math.max(1, MOVES_BETWEEN_CLOCK_CHECKS / rules.grid().size());
        long played = 0;
        do {
            long before = played;
            for (; played < Math.min(games, before + interval) && !tree.isDone(); played++) {
                tree.simulate(random);
            }
            meter.add(played - before);
        } while (played < games && !tree.isDone() && !meter.isSpent());
    }

    private List<Choice> answers(Position position, int count) {
        List<MoveStatistics> branches = new ArrayList<>(trees.get(0).rootStatistics());
        for (Uct tree : trees.subList(1, trees.size())) {
            tree.rootStatistics()
                    .forEach(branch -> branches.set(branch.choice(), branch.plus(branches.get(branch.choice()))));
        }
        int mover = position.toMove() == Side.X ? Board.X : Board.O;
        boolean allProven = branches.stream().allMatch(branch -> branch.proven() != Board.PENDING);
        branches.sort(MoveStatistics.worstFirst(mover).reversed());
        List<Choice> choices = new ArrayList<>();
        for (MoveStatistics branch : branches.subList(0, Math.min(count, branches.size()))) {
            Choice choice = Choices.line(position, trees.get(0).principalVariation(branch.choice()));
            // The first speaks for the position, whose value is proven only by a win or by all the moves.
            boolean isFirst = choices.isEmpty();
            if (isFirst ? branch.proven() == mover || allProven : branch.proven() != Board.PENDING) {
                choices.add(choice.withProven(Choices.valueFor(mover, branch.proven())));
            } else {
                choices.add(isFirst || branch.visits() > 0 ? choice.withEstimate(branch.mean()) : choice);
            }
        }
        return choices;
    }
}
