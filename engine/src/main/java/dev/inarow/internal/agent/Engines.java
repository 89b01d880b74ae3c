package dev.inarow.internal.agent;

import dev.inarow.agent.Agent;
import dev.inarow.game.Game;
import dev.inarow.internal.alphabeta.BoardField;
import dev.inarow.internal.alphabeta.Pvs;
import dev.inarow.internal.alphabeta.Style;
import dev.inarow.internal.board.Family;
import dev.inarow.internal.board.Option;
import dev.inarow.internal.board.Rules;
import dev.inarow.internal.net.Bundled;
import dev.inarow.internal.net.Design;
import dev.inarow.internal.notation.SpecReader;
import dev.inarow.internal.ultimate.UltimateDesign;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.OptionalLong;

/** Puts the agents that search together from their parts. */
public final class Engines {
    /** On larger boards the solver decides little but the last few moves, and is slow to set up. */
    private static final int MOST_CELLS_TO_SOLVE = 128;

    private Engines() {}

    public static Agent alphaBeta(AgentSpec spec, Game game, long seed) {
        Rules rules = SpecReader.read(game.spec());
        OptionalInt depth = spec.count("depth", 1, Pvs.MOST_DEPTH).stream()
                .mapToInt(Long::intValue)
                .findAny();
        return new AlertAgent(rules, new SearchAgent(rules, () -> new BoardField(rules, Style.FULL_WIDTH), depth));
    }

    public static Agent monteCarlo(AgentSpec spec, Game game, long seed) {
        Rules rules = SpecReader.read(game.spec());
        boolean proves = spec.isOn("proofs", true);
        OptionalLong simulations = spec.count("sims", 1, Integer.MAX_VALUE).stream()
                .mapToLong(Long::longValue)
                .findAny();
        Agent search = new MonteCarloAgent(rules, proves, simulations, seed);
        return proves ? new AlertAgent(rules, search) : search;
    }

    public static Agent strongest(AgentSpec spec, Game game, long seed) {
        Rules rules = SpecReader.read(game.spec());
        int level = spec.count("level", 1, Handicap.FULL_STRENGTH)
                .map(Long::intValue)
                .orElse(Handicap.FULL_STRENGTH);
        Agent agent = guesser(rules, seed);
        if (level < Handicap.FULL_STRENGTH) {
            agent = new Handicap(agent, level, seed);
        } else if (rules.grid().size() <= MOST_CELLS_TO_SOLVE
                && !UltimateDesign.suits(rules)
                && rules.stonesPerTurn() == 1) {
            agent = new PerfectAgent(game, seed, agent);
        }
        return new AlertAgent(rules, agent);
    }

    /** Returns the engine without its call on the solver, for those who ask the solver themselves. */
    public static Agent guessing(Game game) {
        Rules rules = SpecReader.read(game.spec());
        return new AlertAgent(rules, guesser(rules, 1));
    }

    private static Agent guesser(Rules rules, long seed) {
        Optional<Design> design = Designs.of(rules);
        if (design.isPresent()) {
            return new SearchAgent(rules, () -> Bundled.field(design.get(), rules), OptionalInt.empty());
        }
        boolean linesMislead =
                rules.family() == Family.ULTIMATE || rules.has(Option.MISERE) || rules.has(Option.GRAVITY);
        return linesMislead
                ? new MonteCarloAgent(rules, true, OptionalLong.empty(), seed)
                : new SearchAgent(rules, () -> new BoardField(rules, BoardField.SELECTIVE), OptionalInt.empty());
    }
}
