package dev.inarow.internal.learning.grading;

import dev.inarow.agent.Agent;
import dev.inarow.agent.Choice;
import dev.inarow.game.Cell;
import dev.inarow.game.Position;
import dev.inarow.input.InputException;
import dev.inarow.internal.runtime.budget.BudgetMeter;
import dev.inarow.internal.runtime.budget.Stopped;
import dev.inarow.job.Budget;
import java.util.List;

/** The agent being graded. It notes whether the agent has always named every move that it might choose. */
final class GradedAgent {
    private final Agent agent;
    private final Budget budget;
    private final BudgetMeter meter;
    private boolean open = true;
    private boolean searches;

    GradedAgent(Agent agent, Budget budget, BudgetMeter meter) {
        this.agent = agent;
        this.budget = budget;
        this.meter = meter;
    }

    /** @throws Stopped if the job is cancelled */
    List<Cell> movesAt(Position position) {
        Choice choice = agent.choose(position, budget, meter.asMonitor());
        if (meter.isSpent()) {
            throw new Stopped();
        }
        Cell move = choice.move()
                .filter(position::isLegal)
                .orElseThrow(() -> new InputException("The agent found no move after '" + position
                        + "'. Give it more nodes, as in perfect,nodes=1g."));
        open &= !choice.candidates().isEmpty();
        searches |= choice.nodes() > 0;
        return choice.candidates().isEmpty() ? List.of(move) : choice.candidates();
    }

    /** If not, what was seen of it is a sample of what it might do. */
    boolean isOpen() {
        return open;
    }

    boolean searches() {
        return searches;
    }
}
