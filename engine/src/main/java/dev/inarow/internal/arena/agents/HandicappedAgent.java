package dev.inarow.internal.arena.agents;

import dev.inarow.agent.Agent;
import dev.inarow.agent.Choice;
import dev.inarow.game.Cell;
import dev.inarow.game.Position;
import dev.inarow.job.Budget;
import dev.inarow.job.Monitor;
import java.util.Arrays;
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
        if (position.ply() == 0 || random.nextInt(100) >= PERCENT_RANDOM_MOVES[level - 1]) {
            Budget timed = MoveBudget.limited(budget, MoveBudget.DEFAULT_TIME);
            return Choices.unsettled(agent.choose(
                    position, MoveBudget.atMost(timed, NODES[level - 1]).withThreads(1), monitor));
        }
        List<Cell> near = nearestToLastMove(position);
        return Choice.of(near.get(random.nextInt(near.size())));
    }

    private static List<Cell> nearestToLastMove(Position position) {
        Cell last = position.moves().get(position.ply() - 1);
        int axes = position.game().shape().size();
        List<Cell> legal = position.legalMoves();
        // Each key is a squared distance and then a place in the list, so equally near moves keep their order.
        long[] keys = new long[legal.size()];
        for (int place = 0; place < keys.length; place++) {
            Cell move = legal.get(place);
            long squaredDistance = 0;
            for (int axis = 0; axis < axes; axis++) {
                long gap = (long) move.coordinate(axis) - last.coordinate(axis);
                squaredDistance += gap * gap;
            }
            keys[place] = squaredDistance * keys.length + place;
        }
        return Arrays.stream(keys)
                .sorted()
                .limit(NEAREST_MOVES)
                .mapToObj(key -> legal.get((int) (key % keys.length)))
                .toList();
    }

    @Override
    public void newGame() {
        agent.newGame();
    }
}
