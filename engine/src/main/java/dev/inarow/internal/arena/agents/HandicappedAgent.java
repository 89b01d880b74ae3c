package dev.inarow.internal.arena.agents;

import dev.inarow.agent.Agent;
import dev.inarow.agent.Choice;
import dev.inarow.game.Cell;
import dev.inarow.game.Position;
import dev.inarow.job.Budget;
import dev.inarow.job.Monitor;
import java.util.List;
import java.util.SplittableRandom;

/** An agent at a level below full strength: it searches few nodes, and at times plays at random near the last move. */
final class HandicappedAgent implements Agent {
    static final int FULL_STRENGTH = 10;

    // Both are indexed by the level, less one.
    private static final int[] NODES = {30, 100, 300, 1000, 3000, 10_000, 30_000, 100_000, 300_000};
    private static final int[] PERCENT_RANDOM_MOVES = {60, 40, 25, 15, 8, 4, 2, 0, 0};

    /** A random move is one of so many legal moves, the nearest to the last. */
    private static final int NEAREST_MOVES = 9;

    private final Agent agent;
    private final int level;
    private final SplittableRandom random;

    HandicappedAgent(Agent agent, int level, long seed) {
        this.agent = agent;
        this.level = level;
        random = new SplittableRandom(seed);
    }

    @Override
    public Choice choose(Position position, Budget budget, Monitor monitor) {
        if (position.stoneCount() == 0 || random.nextInt(100) >= PERCENT_RANDOM_MOVES[level - 1]) {
            return Choices.unsettled(agent.choose(position, limited(budget), monitor));
        }
        List<Cell> near = Choices.nearestToLastMove(position, NEAREST_MOVES);
        return Choice.of(near.get(random.nextInt(near.size())));
    }

    /** The candidates are those of the short search. None is picked at random. */
    @Override
    public List<Choice> topMoves(Position position, int count, Budget budget, Monitor monitor) {
        return agent.topMoves(position, count, limited(budget), monitor);
    }

    private Budget limited(Budget budget) {
        Budget timed = MoveBudget.limited(budget, MoveBudget.DEFAULT_TIME);
        return MoveBudget.atMost(timed, NODES[level - 1]).withThreads(1);
    }

    @Override
    public void newGame() {
        agent.newGame();
    }
}
