package dev.inarow.internal.arena.registry;

import dev.inarow.agent.Agent;
import dev.inarow.game.Game;
import dev.inarow.input.InputException;
import dev.inarow.internal.arena.agents.AgentFactory;
import dev.inarow.internal.arena.agents.AgentLimits;
import dev.inarow.internal.arena.agents.AgentSpec;
import dev.inarow.internal.arena.agents.EngineAgents;
import dev.inarow.internal.arena.agents.PerfectAgent;
import dev.inarow.internal.arena.agents.RandomAgent;
import dev.inarow.internal.arena.protocol.OutsideAgents;
import dev.inarow.internal.text.Wording;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.ServiceLoader;

/** The one place that knows the agents by name. */
public final class AgentRegistry {
    private static final Map<String, AgentFactory> FACTORIES = new LinkedHashMap<>();
    private static final List<String> SELF_CONTAINED = new ArrayList<>();

    static {
        selfContained("random", (spec, game, seed) -> new RandomAgent(seed));
        selfContained("perfect", AgentRegistry::perfect);
        selfContained("alphabeta", EngineAgents::alphaBeta);
        selfContained("mcts", EngineAgents::monteCarlo);
        selfContained("engine", EngineAgents::strongest);
        trustedCallersOnly("program", OutsideAgents::program);
        trustedCallersOnly("gomocup", (spec, game, seed) -> OutsideAgents.gomocup(spec, game));
        trustedCallersOnly("codingame", (spec, game, seed) -> OutsideAgents.codinGame(spec, game));
        trustedCallersOnly("connect6", (spec, game, seed) -> OutsideAgents.connect6(spec, game));
        ServiceLoader.load(AgentFactory.Named.class, AgentRegistry.class.getClassLoader())
                .forEach(factory -> trustedCallersOnly(factory.name(), factory));
    }

    private AgentRegistry() {}

    /** Adds an agent that opens no file, starts no program and keeps to its budget. The server offers only these. */
    private static void selfContained(String name, AgentFactory factory) {
        FACTORIES.put(name, factory);
        SELF_CONTAINED.add(name);
    }

    /** Adds an agent that may open a file or start a program. */
    private static void trustedCallersOnly(String name, AgentFactory factory) {
        FACTORIES.put(name, factory);
    }

    public static List<String> names() {
        return List.copyOf(FACTORIES.keySet());
    }

    public static List<String> selfContainedNames() {
        return List.copyOf(SELF_CONTAINED);
    }

    public static Agent make(AgentSpec spec, Game game, long seed) {
        AgentFactory factory = FACTORIES.get(spec.name());
        if (factory == null && spec.name().equals("model")) {
            throw new InputException("The agent model needs the jar inarow-lab on the class path or the module path.");
        }
        if (factory == null) {
            throw new InputException("There is no agent " + Wording.quote(spec.name()) + ". "
                    + Wording.nearest(spec.name(), FACTORIES.keySet())
                            .map(name -> "Did you mean " + name + "?")
                            .orElse("Choose " + Wording.either(names()) + "."));
        }
        AgentLimits limits = AgentLimits.from(spec);
        Agent agent =
                factory.make(spec, game, spec.count("seed", 0, Long.MAX_VALUE).orElse(seed));
        spec.refuseUnread();
        return new CheckedAgent(agent, game, limits);
    }

    private static Agent perfect(AgentSpec spec, Game game, long seed) {
        return new PerfectAgent(
                game,
                seed,
                spec.argument()
                        .map(other -> make(AgentSpec.read(other), game, seed))
                        .orElse(null));
    }
}
