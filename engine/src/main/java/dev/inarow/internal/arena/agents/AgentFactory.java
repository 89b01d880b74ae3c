package dev.inarow.internal.arena.agents;

import dev.inarow.agent.Agent;
import dev.inarow.game.Game;

/** Makes one kind of agent. It must ask the spec for every setting that it takes. */
public interface AgentFactory {
    Agent make(AgentSpec spec, Game game, long seed);

    /** A kind that a later module brings, as a service. */
    interface Named extends AgentFactory {
        String name();
    }
}
