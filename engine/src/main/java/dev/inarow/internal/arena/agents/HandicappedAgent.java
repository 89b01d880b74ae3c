package dev.inarow.internal.arena.agents;

import dev.inarow.agent.Agent;
import dev.inarow.agent.Choice;
import dev.inarow.game.Cell;
import dev.inarow.game.Position;
import dev.inarow.job.Budget;
import dev.inarow.job.Monitor;
import java.util.Comparator;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;

/** Weakens an agent as people are weak: it looks at few positions, and now and then plays near the last move without thought. */
final class HandicappedAgent implements Agent {
    static final int FULL_STRENGTH = 10;

    private static final int[] NODES = {30, 100, 300, 1000, 3000, 10_000, 30_000, 100_000, 300_000};
    private static final int[] SLIPS_IN_100 = {60, 40, 25, 15, 8, 4, 2, 0, 0};

    /** A slip is one of so many legal moves, the nearest to the last. */
    private static final int NEAREST = 9;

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
        if (position.ply() == 0 || random.nextInt(100) >= SLIPS_IN_100[level - 1]) {
            Budget timed = MoveBudget.limited(budget, MoveBudget.DEFAULT_TIME);
            return Choices.unsettled(agent.choose(
                    position, MoveBudget.atMost(timed, NODES[level - 1]).withThreads(1), monitor));
        }
        Cell last = position.moves().get(position.ply() - 1);
        int axes = position.game().shape().size();
        List<Cell> near = position.legalMoves().stream()
                .sorted(Comparator.comparingLong(cell -> IntStream.range(0, axes)
                        .mapToLong(axis -> cell.coordinate(axis) - last.coordinate(axis))
                        .map(gap -> gap * gap)
                        .sum()))
                .limit(NEAREST)
                .toList();
        return Choice.of(near.get(random.nextInt(near.size())));
    }

    @Override
    public void newGame() {
        agent.newGame();
    }
}
