package dev.inarow.internal.arena.agents;

import dev.inarow.agent.Agent;
import dev.inarow.agent.Choice;
import dev.inarow.game.Position;
import dev.inarow.internal.board.Rules;
import dev.inarow.job.Budget;
import dev.inarow.job.Monitor;
import dev.inarow.solve.Value;
import java.time.Duration;
import java.util.List;

/** Stands before an agent that guesses, so that it never misses a win in one turn or a forced block, whatever its budget. */
record TacticalGuard(Rules rules, Agent agent) implements Agent {
    @Override
    public Choice choose(Position position, Budget budget, Monitor monitor) {
        long started = System.nanoTime();
        OneTurnLookahead reflex = new OneTurnLookahead(rules, position);
        List<Integer> win = reflex.win();
        if (!win.isEmpty()) {
            return Choices.settled(Choices.line(position, win).withProven(Value.WIN, win.size()));
        }
        // Checking the answer will take about as long again.
        long checks = 2 * (System.nanoTime() - started);
        Budget rest = budget.time()
                .map(time -> time.minusNanos(checks))
                .map(time -> budget.withTime(time.isNegative() || time.isZero() ? Duration.ofNanos(1) : time))
                .orElse(budget);
        Choice choice = agent.choose(position, rest, monitor);
        int wanted = choice.move().orElseThrow().index();
        int safe = reflex.safeMove(wanted);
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
