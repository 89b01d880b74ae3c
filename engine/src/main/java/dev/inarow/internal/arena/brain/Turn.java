package dev.inarow.internal.arena.brain;

import dev.inarow.agent.Agent;
import dev.inarow.agent.Choice;
import dev.inarow.game.Position;
import dev.inarow.job.Budget;
import dev.inarow.job.Monitor;

/**
 * Who is to think about a move, and for how long.
 *
 * @param deadline stops even an agent whose spec gave it a longer time than the budget's
 */
record Turn(Agent agent, Budget budget, Monitor deadline) {
    Choice choose(Position position) {
        return agent.choose(position, budget, deadline);
    }
}
