package dev.inarow.internal.roster;

import dev.inarow.agent.Agent;
import dev.inarow.game.Game;
import dev.inarow.input.InputException;
import dev.inarow.internal.agent.AgentMaker;
import dev.inarow.internal.agent.AgentSpec;
import dev.inarow.internal.agent.Engines;
import dev.inarow.internal.agent.OwnBudget;
import dev.inarow.internal.agent.PerfectAgent;
import dev.inarow.internal.agent.RandomAgent;
import dev.inarow.internal.notation.Wording;
import dev.inarow.internal.protocol.OutsideAgents;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.ServiceLoader;

/** The one place that knows the agents by name. */
public final class Roster {
    private static final Map<String, AgentMaker> KINDS = new LinkedHashMap<>();
    private static final List<String> SELF_CONTAINED = new ArrayList<>();

    static {
        selfContained("random", (spec, game, seed) -> new RandomAgent(seed));
        selfContained("perfect", Roster::perfect);
        selfContained("alphabeta", Engines::alphaBeta);
        selfContained("mcts", Engines::monteCarlo);
        selfContained("engine", Engines::strongest);
        reachingOut("gomocup", (spec, game, seed) -> OutsideAgents.gomocup(spec, game));
        reachingOut("codingame", (spec, game, seed) -> OutsideAgents.codinGame(spec, game));
        reachingOut("connect6", (spec, game, seed) -> OutsideAgents.connect6(spec, game));
        ServiceLoader.load(AgentMaker.Named.class, Roster.class.getClassLoader())
                .forEach(maker -> reachingOut(maker.name(), maker));
    }

    private Roster() {}

    /** Adds an agent that opens no file, starts no program and keeps to its budget. The server offers these to anyone. */
    private static void selfContained(String name, AgentMaker maker) {
        KINDS.put(name, maker);
        SELF_CONTAINED.add(name);
    }

    private static void reachingOut(String name, AgentMaker maker) {
        KINDS.put(name, maker);
    }

    public static List<String> names() {
        return List.copyOf(KINDS.keySet());
    }

    public static List<String> selfContainedNames() {
        return List.copyOf(SELF_CONTAINED);
    }

    public static Agent make(AgentSpec spec, Game game, long seed) {
        AgentMaker kind = KINDS.get(spec.name());
        if (kind == null) {
            throw new InputException("There is no agent " + Wording.quote(spec.name()) + ". "
                    + Wording.nearest(spec.name(), KINDS.keySet())
                            .map(name -> "Did you mean " + name + "?")
                            .orElse("Choose " + Wording.either(names()) + "."));
        }
        OwnBudget own = OwnBudget.from(spec);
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
