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
import java.util.function.Supplier;
import java.util.function.UnaryOperator;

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
        int level =
                spec.count("level", 1, Level.FULL_STRENGTH).map(Long::intValue).orElse(Level.FULL_STRENGTH);
        boolean solvesFirst = spec.isOn("solver", true);
        Optional<Supplier<SearchPosition>> positions =
                spec.argument().map(file -> positionsWith(file, rules)).or(() -> ownPositions(rules));
        if (level < Level.FULL_STRENGTH) {
            return handicapped(Level.of(level, rules), positions, rules, seed);
        }
        Agent agent = search(positions, UnaryOperator.identity(), rules, seed);
        if (solvesFirst
                && rules.grid().size() <= MAX_CELLS_TO_SOLVE
                && !UltimateFeatures.suits(rules)
                && rules.stonesPerTurn() == 1) {
            agent = new PerfectAgent(game, seed, agent);
        }
        return new TacticalGuard(rules, agent);
    }

    private static Agent handicapped(
            Level level, Optional<Supplier<SearchPosition>> positions, Rules rules, long seed) {
        Optional<Supplier<SearchPosition>> judged = level.countsLines() ? Optional.of(countingLines(rules)) : positions;
        return new TacticalGuard(
                rules, new HandicappedAgent(view -> search(judged, view, rules, seed), level, rules, seed));
    }

    /** With no positions to judge by, the search is Monte Carlo's. */
    private static Agent search(
            Optional<Supplier<SearchPosition>> positions, UnaryOperator<SearchPosition> view, Rules rules, long seed) {
        return positions
                .<Agent>map(each -> new SearchAgent(rules, () -> view.apply(each.get()), OptionalInt.empty()))
                .orElseGet(() -> new MonteCarloAgent(rules, true, OptionalLong.empty(), seed));
    }

    private static Supplier<SearchPosition> positionsWith(String networkFile, Rules rules) {
        FeatureSet features = FeatureSets.require(rules);
        Function<Rules, SearchPosition> positions = features.load(NetworkFiles.read(features, networkFile));
        return () -> positions.apply(rules);
    }

    private static Optional<Supplier<SearchPosition>> ownPositions(Rules rules) {
        Optional<FeatureSet> features = FeatureSets.of(rules);
        if (features.isPresent()) {
            return Optional.of(() -> BundledWeights.newPosition(features.get(), rules));
        }
        return linesMislead(rules) ? Optional.empty() : Optional.of(countingLines(rules));
    }

    private static Supplier<SearchPosition> countingLines(Rules rules) {
        return () -> new GenericPosition(rules, GenericPosition.SELECTIVE);
    }

    /** Counting open lines says little where a line loses, or where a cell may not be playable for long. */
    static boolean linesMislead(Rules rules) {
        return !rules.firstLineWins() || !rules.isAnyEmptyCellLegal();
    }
}
