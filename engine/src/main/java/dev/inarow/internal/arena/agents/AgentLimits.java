package dev.inarow.internal.arena.agents;

import dev.inarow.internal.text.Units;
import dev.inarow.job.Budget;
import java.time.Duration;
import java.util.Optional;

/** The limits that an agent's spec sets, which take the place of those that it is handed. */
public record AgentLimits(
        Optional<Duration> time, Optional<Long> nodes, Optional<Long> memory, Optional<Long> threads) {
    private static final long NODES_TO_SOLVE = 50_000_000;

    public static AgentLimits from(AgentSpec spec) {
        AgentLimits own = new AgentLimits(
                spec.setting("time", Units::time),
                spec.count("nodes", 1, Long.MAX_VALUE),
                spec.setting("memory", Units::bytes),
                spec.count("threads", 1, Integer.MAX_VALUE));
        // A limit out of range should be refused now, and not in the middle of a match.
        own.over(Budget.standard());
        return own;
    }

    public Budget over(Budget given) {
        Budget budget = time.map(given::withTime).orElse(given);
        budget = nodes.map(budget::withNodes).orElse(budget);
        budget = memory.map(budget::withMemory).orElse(budget);
        return threads.map(Long::intValue).map(budget::withThreads).orElse(budget);
    }

    /**
     * Returns a move's budget for a job that needs thousands of them: one thread and so many nodes. But {@code perfect}
     * gets enough to solve, and an agent that has a time of its own gets that time.
     */
    public static Budget forManyMoves(String agent, long defaultNodes) {
        AgentSpec spec = AgentSpec.read(agent);
        Budget budget = Budget.standard().withThreads(1);
        if (from(spec).time().isPresent()) {
            return budget;
        }
        return budget.withNodes(
                spec.name().equals("perfect") && spec.argument().isEmpty() ? NODES_TO_SOLVE : defaultNodes);
    }
}
