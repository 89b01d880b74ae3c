package dev.inarow.internal.arena.brain;

import dev.inarow.agent.Agent;
import dev.inarow.agent.Choice;
import dev.inarow.game.Position;
import dev.inarow.job.Budget;
import dev.inarow.job.Monitor;
import java.time.Duration;

/**
 * Who is to think about a move, and for how long.
 *
 * @param spareTime how far a search that manages its own time may go beyond the budget
 * @param deadline stops even an agent whose spec gave it a longer time than the budget's
 */
record Turn(Agent agent, Budget budget, Duration spareTime, Monitor deadline) {
    /** Returns this turn with a longer one's deadline, and the difference to spare. */
    Turn extendableTo(Turn longer) {
        Duration spare =
                longer.budget.time().orElse(Duration.ZERO).minus(budget.time().orElse(Duration.ZERO));
        return spare.isNegative() || spare.isZero() ? this : new Turn(agent, budget, spare, longer.deadline);
    }

    Choice choose(Position position) {
        return agent.choose(position, budget, deadline);
    }
}
