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
import java.util.Optional;

/** Wraps a heuristic agent, so that it never misses a win in one turn or a forced block, whatever its budget. */
record TacticalGuard(Rules rules, Agent agent) implements Agent {
    @Override
    public Choice choose(Position position, Budget budget, Monitor monitor) {
        BudgetMeter clock = new BudgetMeter(budget, monitor);
        OneTurnLookahead lookahead = new OneTurnLookahead(rules, position);
        return immediateWin(position, lookahead)
                .orElseGet(() -> madeSafe(position, agent.choose(position, restOf(budget, clock), monitor), lookahead));
    }

    @Override
    public List<Choice> topMoves(Position position, int count, Budget budget, Monitor monitor) {
        BudgetMeter clock = new BudgetMeter(budget, monitor);
        OneTurnLookahead lookahead = new OneTurnLookahead(rules, position);
        Optional<Choice> win = immediateWin(position, lookahead);
        List<Choice> top = agent.topMoves(position, count, restOf(budget, clock), monitor);
        Choice first = win.orElseGet(() -> madeSafe(position, top.get(0), lookahead));
        return Choices.withFirst(first.withEffort(top.get(0).depth(), top.get(0).nodes()), top, count);
    }

    private static Optional<Choice> immediateWin(Position position, OneTurnLookahead lookahead) {
        List<Integer> win = lookahead.winningMoves();
        return win.isEmpty()
                ? Optional.empty()
                : Optional.of(Choices.settled(Choices.line(position, win).withProven(Value.WIN, win.size())));
    }

    /** Takes off the time spent on looking for a win, and as much again for checking the agent's answer. */
    private static Budget restOf(Budget budget, BudgetMeter clock) {
        Duration checks = clock.elapsed().multipliedBy(2);
        return budget.time()
                .map(time -> time.minus(checks))
                .map(time -> budget.withTime(time.isNegative() || time.isZero() ? Duration.ofNanos(1) : time))
                .orElse(budget);
    }

    private static Choice madeSafe(Position position, Choice choice, OneTurnLookahead lookahead) {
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
