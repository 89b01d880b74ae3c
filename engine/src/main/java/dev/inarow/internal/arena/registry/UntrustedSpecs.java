package dev.inarow.internal.arena.registry;

import dev.inarow.input.InputException;
import dev.inarow.internal.arena.agents.AgentLimits;
import dev.inarow.internal.arena.agents.AgentSpec;
import dev.inarow.internal.text.Wording;
import java.time.Duration;

/** Lets a server's clients name only agents that read no file, start no program, and keep to the server's budget. */
public final class UntrustedSpecs {
    private UntrustedSpecs() {}

    public static void requireSafe(String text, Duration maxTime) {
        String[] parts = text.split(":", -1);
        // After any other name, what follows the colon could be a file.
        int mostParts = AgentSpec.read(text).name().equals("perfect") ? 2 : 1;
        for (String part : parts) {
            AgentSpec spec = AgentSpec.read(part);
            if (!AgentRegistry.selfContainedNames().contains(spec.name()) || parts.length > mostParts) {
                throw new InputException("The server has no agent " + Wording.quote(text) + ". It has "
                        + Wording.either(AgentRegistry.selfContainedNames())
                        + ", and opens no file and starts no program.");
            }
            AgentLimits limits = AgentLimits.from(spec);
            if (limits.time().orElse(Duration.ZERO).compareTo(maxTime) > 0
                    || limits.memory().isPresent()
                    || limits.threads().orElse(1L) > 1) {
                throw new InputException("On the server an agent has one thread, the request's memory, and up to "
                        + maxTime.toSeconds() + " s.");
            }
        }
        if (parts.length > 1
                && AgentLimits.from(AgentSpec.read(parts[1])).time().isPresent()) {
            throw new InputException(
                    "On the server an agent to fall back on has what is left of the time, and sets none.");
        }
    }
}
