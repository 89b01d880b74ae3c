package dev.inarow.internal.learning.model;

import dev.inarow.agent.Agent;
import dev.inarow.game.Game;
import dev.inarow.input.InputException;
import dev.inarow.internal.arena.agents.AgentFactory;
import dev.inarow.internal.arena.agents.AgentSpec;
import dev.inarow.internal.text.Wording;
import java.io.IOException;
import java.nio.file.InvalidPathException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.Optional;

/** Makes the agent {@code model[,sims=N]:FILE}. The engine finds this class as a service. */
public final class ModelAgentFactory implements AgentFactory.Named {
    private static final String NAME = "model";

    /** Returns the model file that an agent reads, if any: also that of a fallback, as in {@code perfect:model:FILE}. */
    public static Optional<Path> fileReadBy(String agent) {
        AgentSpec spec = AgentSpec.read(agent);
        return switch (spec.name()) {
            case NAME -> spec.argument().map(Path::of);
            case "perfect" -> spec.argument().flatMap(ModelAgentFactory::fileReadBy);
            default -> Optional.empty();
        };
    }

    @Override
    public String name() {
        return NAME;
    }

    @Override
    public Agent make(AgentSpec spec, Game game, long seed) {
        int simulations = spec.count("sims", 0, 1 << 30).orElse(0L).intValue();
        String file = spec.argument()
                .orElseThrow(() -> new InputException(
                        "The agent model needs a file, as in model:FILE. 'inarow train' makes one."));
        try {
            return new ModelAgent(ModelFile.read(Path.of(file), game.spec()), simulations, seed);
        } catch (NoSuchFileException | InvalidPathException missing) {
            throw new InputException(
                    "Cannot read the model " + Wording.quote(file) + ": there is no such file.", missing);
        } catch (IOException failure) {
            throw new InputException(
                    "Cannot read the model " + Wording.quote(file) + ": " + failure.getMessage() + ".", failure);
        }
    }
}
