package dev.inarow.play;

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
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.ServiceLoader;

/** The one place that knows the agents by name. */
final class Roster {

    static final Map<String, AgentMaker> KINDS = new LinkedHashMap<>();

    static {
        KINDS.put("random", (spec, game, seed) -> new RandomAgent(seed));
        KINDS.put("perfect", Roster::perfect);
        KINDS.put("alphabeta", Engines::alphaBeta);
        KINDS.put("mcts", Engines::monteCarlo);
        KINDS.put("engine", Engines::strongest);
        KINDS.put("gomocup", (spec, game, seed) -> OutsideAgents.gomocup(spec, game));
        KINDS.put("codingame", (spec, game, seed) -> OutsideAgents.codinGame(spec, game));
        KINDS.put("connect6", (spec, game, seed) -> OutsideAgents.connect6(spec, game));
        ServiceLoader.load(AgentMaker.Named.class, Roster.class.getClassLoader())
                .forEach(maker -> KINDS.put(maker.name(), maker));
    }

    private Roster() {}

    static Agent make(AgentSpec spec, Game game, long seed) {
        AgentMaker kind = KINDS.get(spec.name());
        if (kind == null) {
            throw new InputException("There is no agent " + Wording.quote(spec.name()) + ". "
                    + Wording.nearest(spec.name(), KINDS.keySet())
                            .map(name -> "Did you mean " + name + "?")
                            .orElse("Choose " + Wording.either(Agents.names()) + "."));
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
