package dev.inarow.odds;

import dev.inarow.agent.Agent;
import dev.inarow.agent.Choice;
import dev.inarow.game.Game;
import dev.inarow.game.Position;
import dev.inarow.game.Side;
import dev.inarow.game.Status;
import dev.inarow.internal.arena.agents.AgentLimits;
import dev.inarow.internal.census.Ratio;
import dev.inarow.internal.runtime.budget.BudgetMeter;
import dev.inarow.internal.runtime.budget.Stopped;
import dev.inarow.job.Budget;
import dev.inarow.play.Agents;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** Counts or samples the results between two agents, the first as X. */
final class AgentDuel implements AutoCloseable {
    /** These choose uniformly among candidates that they list, so their games can be counted. */
    private static final List<String> COUNTABLE_AGENTS = List.of("random", "perfect");

    private static final long NODES_FOR_A_MOVE = 20_000;

    private final List<String> specs;
    private final List<Agent> agents;
    private final List<Budget> budgets;
    private final BudgetMeter meter;
    private final Map<Position, List<Ratio>> known = new HashMap<>();

    AgentDuel(List<String> specs, Game game, long seed, BudgetMeter meter) {
        this.specs = specs;
        budgets = specs.stream()
                .map(spec -> AgentLimits.forManyMoves(spec, NODES_FOR_A_MOVE))
                .toList();
        this.meter = meter;
        agents = IntStream.range(0, specs.size())
                .mapToObj(i -> Agents.of(specs.get(i), game, 2 * seed + i))
                .toList();
    }

    boolean canBeCounted() {
        return COUNTABLE_AGENTS.containsAll(specs);
    }

    @Override
    public void close() {
        agents.forEach(Agent::close);
    }

    private Choice choose(Position position) {
        int side = position.toMove() == Side.X ? 0 : 1;
        Choice choice = agents.get(side).choose(position, budgets.get(side), meter.asMonitor());
        if (choice.move().isEmpty() || meter.isSpent()) {
            throw new Stopped();
        }
        return choice;
    }

    /** Returns each result's exact chance. It throws {@link Stopped} if an agent finds no move within the budget. */
    List<Ratio> enumerate(Position position) {
        List<Ratio> shares = position.isOver() ? Shares.certain(position.status()) : known.get(position);
        if (shares == null) {
            List<List<Ratio>> after = choose(position).candidates().stream()
                    .map(move -> enumerate(position.play(move)))
                    .toList();
            shares = IntStream.range(0, Shares.RESULTS.size())
                    .mapToObj(result -> after.stream()
                            .map(each -> each.get(result))
                            .reduce(Ratio.ZERO, Ratio::plus)
                            .dividedBy(after.size()))
                    .toList();
            known.put(position, shares);
        }
        return shares;
    }

    /** Throws {@link Stopped} if the budget runs out, since leaving the hard games out would bias the rest. */
    Shares sample(Position start, int games) {
        int[] counts = new int[Shares.RESULTS.size()];
        for (int played = 0; played < games; played++) {
            meter.note("game " + (played + 1) + " of " + games);
            if (meter.isSpent()) {
                throw new Stopped();
            }
            agents.forEach(Agent::newGame);
            Position position = start;
            while (position.status() == Status.PENDING) {
                position = position.play(choose(position).move().orElseThrow());
            }
            counts[Shares.RESULTS.indexOf(position.status())]++;
        }
        return Shares.Sampled.ofCounts(counts[0], counts[1], counts[2]);
    }
}
