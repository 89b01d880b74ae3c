package dev.inarow.server;

import dev.inarow.input.InputException;
import dev.inarow.internal.arena.agents.AgentLimits;
import dev.inarow.internal.arena.agents.AgentSpec;
import dev.inarow.internal.arena.registry.AgentRegistry;
import dev.inarow.internal.text.Wording;
import java.time.Duration;

/** Lets strangers name only agents that read no file, start no program, and cannot leave the request's budget. */
final class SafeAgents {
    private SafeAgents() {}

    /** Returns the spec, or refuses it. */
    static String require(String text) {
        String[] parts = text.split(":", -1);
        for (String part : parts) {
            AgentSpec spec = AgentSpec.read(part);
            if (!AgentRegistry.selfContainedNames().contains(spec.name()) || parts.length > 2) {
                throw new InputException("The server has no agent " + Wording.quote(text) + ". It has "
                        + Wording.either(AgentRegistry.selfContainedNames())
                        + ", and opens no file and starts no program.");
            }
            AgentLimits own = AgentLimits.from(spec);
            if (own.time().orElse(Duration.ZERO).compareTo(Request.MAX_TIME) > 0
                    || own.memory().isPresent()
                    || own.threads().orElse(1L) > 1) {
                throw new InputException("On the server an agent has one thread, the request's memory, and up to "
                        + Request.MAX_TIME.toSeconds() + " s.");
            }
        }
        if (parts.length > 1
                && AgentLimits.from(AgentSpec.read(parts[1])).time().isPresent()) {
            throw new InputException(
                    "On the server an agent to fall back on has what is left of the time, and sets none.");
        }
        return text;
    }
}
