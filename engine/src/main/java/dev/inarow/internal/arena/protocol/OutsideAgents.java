package dev.inarow.internal.arena.protocol;

import dev.inarow.agent.Agent;
import dev.inarow.game.Game;
import dev.inarow.internal.arena.agents.AgentSpec;

/** Makes the agents that are other programs. No process starts before the first game or move. */
public final class OutsideAgents {
    private OutsideAgents() {}

    public static Agent program(AgentSpec spec, Game game, long seed) {
        return new ProgramAgent(spec, game, seed);
    }

    public static Agent gomocup(AgentSpec spec, Game game) {
        return new GomocupAgent(spec, game);
    }

    public static Agent codinGame(AgentSpec spec, Game game) {
        return new CodinGameAgent(spec, game);
    }

    public static Agent connect6(AgentSpec spec, Game game) {
        return new Connect6Agent(spec, game);
    }
}
