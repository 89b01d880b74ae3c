package dev.inarow.server;

import dev.inarow.input.InputException;
import dev.inarow.internal.agent.AgentSpec;
import dev.inarow.internal.agent.OwnBudget;
import dev.inarow.internal.notation.Wording;
import dev.inarow.internal.roster.Roster;
import java.time.Duration;

/** Lets strangers name only agents that read no file, start no program, and cannot leave the request's budget. */
final class SafeAgents {
    private SafeAgents() {}

    /** Returns the spec, or refuses it. */
    static String require(String text) {
        String[] parts = text.split(":", -1);
        for (String part : parts) {
            AgentSpec spec = AgentSpec.read(part);
            if (!Roster.selfContainedNames().contains(spec.name()) || parts.length > 2) {
                throw new InputException("The server has no agent " + Wording.quote(text) + ". It has "
                        + Wording.either(Roster.selfContainedNames())
                        + ", and opens no file and starts no program.");
            }
            OwnBudget own = OwnBudget.from(spec);
            if (own.time().orElse(Duration.ZERO).compareTo(Request.MOST_TIME) > 0
                    || own.memory().isPresent()
                    || own.threads().orElse(1L) > 1) {
                throw new InputException("On the server an agent has one thread, the request's memory, and up to "
                        + Request.MOST_TIME.toSeconds() + " s.");
            }
        }
        if (parts.length > 1 && OwnBudget.from(AgentSpec.read(parts[1])).time().isPresent()) {
            throw new InputException(
                    "On the server an agent to fall back on has what is left of the time, and sets none.");
        }
        return text;
    }
}
