package dev.inarow.internal.arena.protocol;

import dev.inarow.agent.Agent;
import dev.inarow.agent.Choice;
import dev.inarow.game.Cell;
import dev.inarow.game.Game;
import dev.inarow.game.Position;
import dev.inarow.input.InputException;
import dev.inarow.job.Budget;
import dev.inarow.job.Monitor;
import java.time.Duration;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Keeps an agent for whichever game and memory the manager last set, and holds it to a deadline. */
public final class TimedAgent implements AutoCloseable {
    private static final long MILLI = 1_000_000;
    private static final Duration WARM_UP = Duration.ofMillis(200);
    private static final long MIN_MEMORY = 1L << 20;

    /** What the JVM, its compilers and an agent's weights take beside the tables. */
    private static final long OVERHEAD = 68L << 20;

    private record Current(Agent agent, Game game, long memory) {}

    private final Function<Game, Agent> agents;
    private final Budget budget;
    private long memory;
    private boolean warm;
    private @Nullable Current current;

    public TimedAgent(Function<Game, Agent> agents, Budget budget) {
        this.agents = agents;
        this.budget = budget;
        memory = budget.memory();
    }

    Budget budget() {
        return budget;
    }

    /** Sizes the tables so that the whole process stays within this many bytes; 0 for no limit. */
    void limitProcessTo(long bytes) {
        memory = bytes <= 0 ? budget.memory() : Math.min(budget.memory(), Math.max(MIN_MEMORY, (bytes - OVERHEAD) / 2));
    }

    void newGame(Game game) {
        if (hasAgentFor(game)) {
            agentFor(game).newGame();
        } else {
            agentFor(game);
        }
    }

    private boolean hasAgentFor(Game game) {
        return current != null && current.game().equals(game) && current.memory() == memory;
    }

    private Agent agentFor(Game game) {
        if (current != null && !hasAgentFor(game)) {
            close();
            // The new tables must take the place of the old, and not lie beside them.
            System.gc();
        }
        if (current == null) {
            current = new Current(agents.apply(game), game, memory);
            current.agent().newGame();
        }
        return current.agent();
    }

    /** Gets the search compiled, once. A spare agent does it, since the real one's memory may not be known yet. */
    void warmUp(Game game) {
        if (warm) {
            return;
        }
        warm = true;
        try (Agent spare = agents.apply(game)) {
            spare.newGame();
            // One stone, since an agent may know the first move by heart.
            Position position = game.start().play(game.cells().get(game.cells().size() / 2 + 1));
            Monitor clock = until(System.nanoTime() + WARM_UP.toNanos());
            Budget brief = budget.withMemory(MIN_MEMORY).withTime(WARM_UP.dividedBy(4));
            for (int moves = 0; moves < 8 && !position.isOver() && !clock.isCancelled(); moves++) {
                position = spare.choose(position, brief, clock)
                        .move()
                        .map(position::play)
                        .orElse(position);
            }
        }
    }

    /** Thinks for as long as the budget says. */
    Cell choose(Position position) {
        return moveOf(agentFor(position.game()).choose(position, budget.withMemory(memory), Monitor.NONE));
    }

    /** Answers early enough for the move to reach the manager within the limit. */
    Cell choose(Position position, long askedAt, Duration limit) {
        Agent agent = agentFor(position.game());
        long allowed = Math.min(TimeUnit.NANOSECONDS.convert(limit), Long.MAX_VALUE / 4);
        long margin = Math.min(250 * MILLI, 8 * MILLI + allowed / 25);
        long now = System.nanoTime();
        long left = Math.max(MILLI, askedAt + allowed - margin - now);
        // The monitor also stops an agent whose spec gave it a longer time.
        return moveOf(
                agent.choose(position, budget.withMemory(memory).withTime(Duration.ofNanos(left)), until(now + left)));
    }

    private static Monitor until(long deadline) {
        return new Monitor() {
            @Override
            public boolean isCancelled() {
                return System.nanoTime() - deadline > 0;
            }
        };
    }

    private static Cell moveOf(Choice choice) {
        return choice.move().orElseThrow(() -> new InputException("The agent found no move within its budget."));
    }

    @Override
    public void close() {
        if (current != null) {
            current.agent().close();
            current = null;
        }
    }
}
