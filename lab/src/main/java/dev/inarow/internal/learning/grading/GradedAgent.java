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
import java.util.function.Supplier;

/** The one place where grading asks an agent about a position. It checks the answers, and notes what kind they are. */
final class GradedAgent {
    private final Agent agent;
    private final Budget budget;
    private final BudgetMeter meter;
    private boolean namesAllCandidates = true;
    private boolean searches;

    GradedAgent(Agent agent, Budget budget, BudgetMeter meter) {
        this.agent = agent;
        this.budget = budget;
        this.meter = meter;
    }

    /**
     * Returns every move that the agent might choose, or just its move if it does not say.
     *
     * @throws Stopped if the meter is spent
     */
    Candidates movesAt(Position position) {
        Choice choice = agent.choose(position, budget, meter.asMonitor());
        if (meter.isSpent()) {
            throw new Stopped();
        }
        if (choice.move().isEmpty()) {
            throw new InputException(
                    "The agent found no move after '" + position + "'. Give it more nodes, as in perfect,nodes=1g.");
        }
        Candidates candidates = Candidates.of(choice);
        for (Cell each : candidates.moves()) {
            if (!position.isLegal(each)) {
                throw new InputException("The agent chose " + each + " after '" + position + "', which is not legal.");
            }
        }
        namesAllCandidates &= !choice.candidates().isEmpty();
        searches |= choice.nodes() > 0;
        return candidates;
    }

    /** Lets a {@link BatchAgent} answer these positions together. No other agent has them listed. */
    void prefetch(Supplier<List<Position>> positions) {
        if (agent instanceof BatchAgent batching) {
            batching.prefetch(positions.get(), meter);
        }
    }

    void prefetchAll() {
        if (agent instanceof BatchAgent batching) {
            batching.prefetchAll(meter);
        }
    }

    /** Tells whether every answer so far listed all the moves that it might choose. If not, a grade is an estimate. */
    boolean namesAllCandidates() {
        return namesAllCandidates;
    }

    /** Tells whether it has reported any nodes, in which case each position is costly. */
    boolean searches() {
        return searches;
    }
}
