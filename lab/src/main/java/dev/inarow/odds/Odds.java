package dev.inarow.odds;

import dev.inarow.game.Cell;
import dev.inarow.game.Game;
import dev.inarow.input.InputException;
import dev.inarow.job.Budget;
import dev.inarow.job.Monitor;
import java.util.Collections;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;

/**
 * How likely each result of a game is, under each meaning of "likely". What can be counted is, and the rest is sampled.
 * Immutable.
 *
 * <pre>{@code
 * Shares random = Odds.of(Game.of("tictactoe")).under(Odds.Model.RANDOM);
 * random.share(Status.X_WINS);  // 0.5849...
 * }</pre>
 */
public final class Odds {
    /** One meaning of "likely". */
    public enum Model {
        /** Every final position counts once. */
        FINAL,
        /** Every possible game counts once. */
        GAMES,
        /** Both sides move uniformly at random. */
        RANDOM,
        /** The two {@link Builder#agents agents} play each other. */
        AGENTS,
        /** Both sides play perfectly, so one result is certain. */
        PERFECT
    }

    private final Game game;
    private final List<String> agents;
    private final Map<Model, Shares> shares;
    private final Map<Model, Map<Cell, Shares>> firstMoves;
    private final boolean complete;

    Odds(
            Game game,
            List<String> agents,
            Map<Model, Shares> shares,
            Map<Model, Map<Cell, Shares>> firstMoves,
            boolean complete) {
        this.game = game;
        this.agents = agents;
        this.shares = new EnumMap<>(shares);
        this.firstMoves = firstMoves;
        this.complete = complete;
    }

    /** Works them out with the default settings, which takes some seconds at most on a board of the usual sizes. */
    public static Odds of(Game game) {
        return builder(game).compute(Monitor.NONE);
    }

    /** Starts from the settings that {@link #of} uses. */
    public static Builder builder(Game game) {
        return new Builder(game);
    }

    public Game game() {
        return game;
    }

    /** Returns the specs of X's agent and O's, or an empty list. */
    public List<String> agents() {
        return agents;
    }

    /** Lists the models that were worked out: all of them, but {@link Model#AGENTS} only if there are agents. */
    public List<Model> models() {
        return List.copyOf(shares.keySet());
    }

    public Shares under(Model model) {
        return shares.getOrDefault(model, new Shares.Unknown("no agents were given"));
    }

    /**
     * Returns the shares after each first move, in the order of the legal moves. It is empty except for random play and
     * for the perfect play of a solved game, and where there are more than 400 first moves.
     */
    public Map<Cell, Shares> byFirstMove(Model model) {
        return Collections.unmodifiableMap(firstMoves.getOrDefault(model, Map.of()));
    }

    /** Is false if the time ran out or the monitor cancelled, which may have left a sample small or a model unknown. */
    public boolean isComplete() {
        return complete;
    }

    @Override
    public String toString() {
        return game.spec() + " " + shares;
    }

    /** Chooses the agents, the samples and the budget. */
    public static final class Builder {
        private static final int DEFAULT_SAMPLES = 200_000;

        private final Game game;
        private List<String> agents = List.of();
        private int samples = DEFAULT_SAMPLES;
        private long seed = 1;
        private Budget budget = Budget.standard();

        private Builder(Game game) {
            this.game = game;
        }

        /** Adds the model in which these play, given by their specs as for {@code Agents.of}. */
        public Builder agents(String forX, String forO) {
            agents = List.of(forX, forO);
            return this;
        }

        /**
         * Sets the draws for each model that cannot be counted. The default is 200,000. Agents play a game for each 1,000.
         *
         * @throws InputException unless it is positive
         */
        public Builder samples(int draws) {
            if (draws < 1) {
                throw new InputException("The samples must be 1 or more, not " + draws + ".");
            }
            samples = draws;
            return this;
        }

        /** Seeds the samples and the agents. The default is 1. */
        public Builder seed(long seed) {
            this.seed = seed;
            return this;
        }

        /** The time is for all the work. The nodes are for each count and each solve, in place of a few seconds' worth. */
        public Builder budget(Budget budget) {
            this.budget = budget;
            return this;
        }

        /**
         * Works out every model.
         *
         * @throws InputException if an agent's spec cannot be read, or the agent does not play this game
         */
        public Odds compute(Monitor monitor) {
            return new OddsCalculator(game, samples, seed, budget, monitor).compute(agents);
        }
    }
}
