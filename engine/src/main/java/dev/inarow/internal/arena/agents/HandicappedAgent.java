package dev.inarow.internal.arena.agents;

import dev.inarow.agent.Agent;
import dev.inarow.agent.Choice;
import dev.inarow.game.Position;
import dev.inarow.internal.board.Rules;
import dev.inarow.internal.heuristic.pvs.SearchPosition;
import dev.inarow.job.Budget;
import dev.inarow.job.Monitor;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.Function;
import java.util.function.UnaryOperator;

/** An agent at a {@link Level} below full strength. Its errors differ from game to game, so its games do too. */
final class HandicappedAgent implements Agent {
    private final Agent agent;
    private final Level level;
    private final SplittableRandom random;
    private long gameKey;

    /** @param search makes the agent that searches, given how it is to see a position */
    HandicappedAgent(Function<UnaryOperator<SearchPosition>, Agent> search, Level level, Rules rules, long seed) {
        this.level = level;
        random = new SplittableRandom(seed);
        gameKey = random.nextLong();
        agent = search.apply(position -> level.viewOf(position, rules, () -> gameKey));
    }

    @Override
    public Choice choose(Position position, Budget budget, Monitor monitor) {
        return Choices.unsettled(agent.choose(position, limited(budget), monitor));
    }

    @Override
    public List<Choice> topMoves(Position position, int count, Budget budget, Monitor monitor) {
        return agent.topMoves(position, count, limited(budget), monitor);
    }

    private Budget limited(Budget budget) {
        Budget timed = MoveBudget.limited(budget, MoveBudget.DEFAULT_TIME);
        return MoveBudget.atMost(timed, level.nodes()).withThreads(1);
    }

    @Override
    public void newGame() {
        gameKey = random.nextLong();
        agent.newGame();
    }
}
