package dev.inarow.internal.learning.grading;

import dev.inarow.agent.Agent;
import dev.inarow.game.Position;
import dev.inarow.internal.runtime.budget.BudgetMeter;
import java.util.List;

/**
 * An agent that answers many positions at once much faster than one by one, as a neural network does. The grader tells
 * it what it is about to ask. Both methods may throw {@link dev.inarow.internal.runtime.budget.Stopped}.
 */
public interface BatchAgent extends Agent {
    /** Works out its answers to these unfinished positions. */
    void prefetch(List<Position> positions, BudgetMeter meter);

    /** Works out its answer to every unfinished position of the game, which is small enough to enumerate. */
    void prefetchAll(BudgetMeter meter);
}
