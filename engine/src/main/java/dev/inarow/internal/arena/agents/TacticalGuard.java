package dev.inarow.internal.arena.agents;

import dev.inarow.agent.Agent;
import dev.inarow.agent.Choice;
import dev.inarow.game.Position;
import dev.inarow.internal.board.Rules;
import dev.inarow.internal.runtime.budget.BudgetMeter;
import dev.inarow.job.Budget;
import dev.inarow.job.Monitor;
import dev.inarow.solve.Value;
import java.time.Duration;
import java.util.List;

/** Wraps a heuristic agent, so that it never misses a win in one turn or a forced block, whatever its budget. */
record TacticalGuard(Rules rules, Agent agent) implements Agent {
    @Override
    public Choice choose(Position position, Budget budget, Monitor monitor) {
        BudgetMeter clock = new BudgetMeter(budget, monitor);
        OneTurnLookahead lookahead = new OneTurnLookahead(rules, position);
        List<Integer> win = lookahead.winningMoves();
        if (!win.isEmpty()) {
            return Choices.settled(Choices.line(position, win).withProven(Value.WIN, win.size()));
        }
        // Checking the agent's answer will take about as long again.
        Duration checks = clock.elapsed().multipliedBy(2);
        Budget rest = budget.time()
                .map(time -> time.minus(checks))
                .map(time -> budget.withTime(time.isNegative() || time.isZero() ? Duration.ofNanos(1) : time))
                .orElse(budget);
        Choice choice = agent.choose(position, rest, monitor);
        int wanted = choice.move().orElseThrow().index();
        int safe = lookahead.safeMove(wanted);
        if (safe == wanted) {
            return choice;
        }
        Choice block = Choices.line(position, List.of(safe)).withEffort(choice.depth(), choice.nodes());
        return choice.candidates().size() == 1 ? Choices.settled(block) : block;
    }

    @Override
    public void newGame() {
        agent.newGame();
    }
}
