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
    private static final Map<String, AgentFactory> KINDS = new LinkedHashMap<>();
    private static final List<String> SELF_CONTAINED = new ArrayList<>();

    static {
        selfContained("random", (spec, game, seed) -> new RandomAgent(seed));
        selfContained("perfect", AgentRegistry::perfect);
        selfContained("alphabeta", EngineAgents::alphaBeta);
        selfContained("mcts", EngineAgents::monteCarlo);
        selfContained("engine", EngineAgents::strongest);
        reachingOut("gomocup", (spec, game, seed) -> OutsideAgents.gomocup(spec, game));
        reachingOut("codingame", (spec, game, seed) -> OutsideAgents.codinGame(spec, game));
        reachingOut("connect6", (spec, game, seed) -> OutsideAgents.connect6(spec, game));
        ServiceLoader.load(AgentFactory.Named.class, AgentRegistry.class.getClassLoader())
                .forEach(maker -> reachingOut(maker.name(), maker));
    }

    private AgentRegistry() {}

    /** Adds an agent that opens no file, starts no program and keeps to its budget. The server offers these to anyone. */
    private static void selfContained(String name, AgentFactory maker) {
        KINDS.put(name, maker);
        SELF_CONTAINED.add(name);
    }

    private static void reachingOut(String name, AgentFactory maker) {
        KINDS.put(name, maker);
    }

    public static List<String> names() {
        return List.copyOf(KINDS.keySet());
    }

    public static List<String> selfContainedNames() {
        return List.copyOf(SELF_CONTAINED);
    }

    public static Agent make(AgentSpec spec, Game game, long seed) {
        AgentFactory kind = KINDS.get(spec.name());
        if (kind == null) {
            throw new InputException("There is no agent " + Wording.quote(spec.name()) + ". "
                    + Wording.nearest(spec.name(), KINDS.keySet())
                            .map(name -> "Did you mean " + name + "?")
                            .orElse("Choose " + Wording.either(names()) + "."));
        }
        AgentLimits own = AgentLimits.from(spec);
        Agent agent =
                kind.make(spec, game, spec.count("seed", 0, Long.MAX_VALUE).orElse(seed));
        spec.refuseUnread();
        return new CheckedAgent(agent, game, own);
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
