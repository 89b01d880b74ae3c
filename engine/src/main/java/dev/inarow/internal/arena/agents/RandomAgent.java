package dev.inarow.internal.arena.agents;

import dev.inarow.agent.Agent;
import dev.inarow.agent.Choice;
import dev.inarow.game.Cell;
import dev.inarow.game.Position;
import dev.inarow.job.Budget;
import dev.inarow.job.Monitor;
import java.util.List;
import java.util.SplittableRandom;

/** Plays any legal move, each as often as the next. */
public final class RandomAgent implements Agent {
    private final SplittableRandom random;

    public RandomAgent(long seed) {
        random = new SplittableRandom(seed);
    }

    @Override
    public Choice choose(Position position, Budget budget, Monitor monitor) {
        List<Cell> legal = position.legalMoves();
        return Choice.of(legal.get(random.nextInt(legal.size()))).among(legal);
    }
}
