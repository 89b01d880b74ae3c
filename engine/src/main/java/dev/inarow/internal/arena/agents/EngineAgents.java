package dev.inarow.internal.arena.agents;

import dev.inarow.agent.Agent;
import dev.inarow.game.Game;
import dev.inarow.internal.board.Rules;
import dev.inarow.internal.bridge.Bridge;
import dev.inarow.internal.heuristic.nnue.BundledWeights;
import dev.inarow.internal.heuristic.nnue.FeatureSet;
import dev.inarow.internal.heuristic.pvs.GenericPosition;
import dev.inarow.internal.heuristic.pvs.PruningParameters;
import dev.inarow.internal.heuristic.pvs.Pvs;
import dev.inarow.internal.heuristic.pvs.SearchPosition;
import dev.inarow.internal.heuristic.ultimate.UltimateFeatures;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.OptionalLong;
import java.util.function.Function;

/** Puts the agents that search together from their parts. */
public final class EngineAgents {
    /** On larger boards the solver decides little but the last few moves, and is slow to set up. */
    private static final int MAX_CELLS_TO_SOLVE = 128;

    private EngineAgents() {}

    public static Agent alphaBeta(AgentSpec spec, Game game, long seed) {
        Rules rules = Bridge.rulesOf(game);
        OptionalInt depth = spec.count("depth", 1, Pvs.MAX_DEPTH).stream()
                .mapToInt(Long::intValue)
                .findAny();
        return new TacticalGuard(
                rules, new SearchAgent(rules, () -> new GenericPosition(rules, PruningParameters.FULL_WIDTH), depth));
    }

    public static Agent monteCarlo(AgentSpec spec, Game game, long seed) {
        Rules rules = Bridge.rulesOf(game);
        boolean proves = spec.isOn("proofs", true);
        OptionalLong simulations = spec.count("sims", 1, Integer.MAX_VALUE).stream()
                .mapToLong(Long::longValue)
                .findAny();
        Agent search = new MonteCarloAgent(rules, proves, simulations, seed);
        return proves ? new TacticalGuard(rules, search) : search;
    }

    public static Agent strongest(AgentSpec spec, Game game, long seed) {
        Rules rules = Bridge.rulesOf(game);
        int level = spec.count("level", 1, HandicappedAgent.FULL_STRENGTH)
                .map(Long::intValue)
                .orElse(HandicappedAgent.FULL_STRENGTH);
        boolean solvesFirst = spec.isOn("solver", true);
        Agent agent =
                spec.argument().map(file -> searchWith(file, rules)).orElseGet(() -> heuristicSearch(rules, seed));
        if (level < HandicappedAgent.FULL_STRENGTH) {
            agent = new HandicappedAgent(agent, level, seed);
        } else if (solvesFirst
                && rules.grid().size() <= MAX_CELLS_TO_SOLVE
                && !UltimateFeatures.suits(rules)
                && rules.stonesPerTurn() == 1) {
            agent = new PerfectAgent(game, seed, agent);
        }
        return new TacticalGuard(rules, agent);
    }

    private static Agent searchWith(String networkFile, Rules rules) {
        FeatureSet features = FeatureSets.require(rules);
        Function<Rules, SearchPosition> positions = features.load(NetworkFiles.read(features, networkFile));
        return new SearchAgent(rules, () -> positions.apply(rules), OptionalInt.empty());
    }

    private static Agent heuristicSearch(Rules rules, long seed) {
        Optional<FeatureSet> features = FeatureSets.of(rules);
        if (features.isPresent()) {
            return new SearchAgent(rules, () -> BundledWeights.newPosition(features.get(), rules), OptionalInt.empty());
        }
        // Counting open lines says little where a line loses, or where a cell may not be playable for long.
        boolean linesMislead = !rules.firstLineWins() || !rules.isAnyEmptyCellLegal();
        return linesMislead
                ? new MonteCarloAgent(rules, true, OptionalLong.empty(), seed)
                : new SearchAgent(
                        rules, () -> new GenericPosition(rules, GenericPosition.SELECTIVE), OptionalInt.empty());
    }
}
