package dev.inarow.train;

import dev.inarow.game.Game;
import dev.inarow.input.InputException;
import dev.inarow.internal.learning.algorithm.Algorithm;
import dev.inarow.internal.learning.algorithm.Schedule;
import dev.inarow.internal.learning.algorithm.Setting;
import dev.inarow.internal.learning.training.TrainingConfig;
import dev.inarow.internal.learning.training.TrainingRun;
import dev.inarow.internal.text.Wording;
import dev.inarow.job.Budget;
import dev.inarow.job.Monitor;
import dev.inarow.play.Agents;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.OptionalLong;
import java.util.TreeMap;
import java.util.function.Consumer;

/**
 * Learns a game by reinforcement, with no help from the solver. Immutable. To train to a file, with checkpoints, or to
 * compare several runs, hand it to a {@link TrainingJob}.
 *
 * <pre>{@code TrainedModel model = Trainer.builder(game).algorithm("q").games(100_000).build().train();}</pre>
 */
public final class Trainer {
    private static final long DEFAULT_GAMES_FOR_A_TABLE = 200_000;
    private static final Duration DEFAULT_TIME_FOR_A_NETWORK = Duration.ofMinutes(1);

    /** Saving takes copies of the table, and a stored file holds up to 1 GB. */
    private static final long MAX_MEMORY =
            Math.min(2L << 30, Runtime.getRuntime().maxMemory() / 4);

    private final Game game;
    private final Algorithm algorithm;
    private final Map<Setting, Schedule> settings;
    private final OptionalLong games;
    private final Budget budget;
    private final long seed;
    private final Optional<String> opponent;
    private final boolean usesSymmetry;
    private final OptionalInt simulations;

    private Trainer(Builder builder) {
        game = builder.game;
        algorithm = builder.algorithm;
        settings = new TreeMap<>(builder.settings);
        games = builder.games;
        budget = builder.budget;
        seed = builder.seed;
        opponent = builder.opponent;
        usesSymmetry = builder.usesSymmetry;
        simulations = builder.simulations;
    }

    public static Builder builder(Game game) {
        return new Builder(game);
    }

    /** Trains as {@link #train(Monitor, Consumer)} does, with nobody watching. */
    public TrainedModel train() {
        return train(Monitor.NONE, point -> {});
    }

    /**
     * Trains a new model in memory. If the monitor cancels, it returns the model so far.
     *
     * @param curve hears each point of the learning curve, on the caller's thread; the last is of the model returned
     * @throws InputException if the options do not go together, or the opponent cannot play
     */
    public TrainedModel train(Monitor monitor, Consumer<CurvePoint> curve) {
        TrainingConfig config = configs(List.of(), 1).get(0);
        TrainingRun run = TrainingRun.inMemory(config, monitor, point -> curve.accept(new CurvePoint(point)));
        return new TrainedModel(game, run.model());
    }

    /** Returns a run for each algorithm and each seed. An empty list stands for this trainer's own algorithm. */
    List<TrainingConfig> configs(List<Algorithm> compared, int seeds) {
        List<Algorithm> algorithms = compared.isEmpty() ? List.of(algorithm) : compared;
        requireOptionsToSuit(algorithms);
        List<TrainingConfig> configs = new ArrayList<>();
        for (Algorithm each : algorithms) {
            for (int run = 0; run < seeds; run++) {
                configs.add(config(each, seed + run));
            }
        }
        return configs;
    }

    private void requireOptionsToSuit(List<Algorithm> algorithms) {
        if (opponent.isPresent() && algorithms.contains(Algorithm.VALUE_ITERATION)) {
            throw new InputException("Value iteration plays no games, so it does not go with --against.");
        }
        for (Setting setting : settings.keySet()) {
            if (algorithms.stream().noneMatch(each -> each.defaults().containsKey(setting))) {
                throw new InputException("--" + setting.word() + " has no effect on "
                        + Wording.either(
                                algorithms.stream().map(Algorithm::word).toList()) + ", so leave it out.");
            }
        }
        // An opponent that does not exist is refused now, before any file is made.
        opponent.ifPresent(spec -> Agents.of(spec, game).close());
    }

    private TrainingConfig config(Algorithm chosen, long runSeed) {
        boolean hasLimit = games.isPresent() || budget.time().isPresent();
        return new TrainingConfig(
                game,
                chosen,
                settings,
                games.orElse(!hasLimit && chosen.isTabular() ? DEFAULT_GAMES_FOR_A_TABLE : Long.MAX_VALUE),
                !hasLimit && !chosen.isTabular() ? Optional.of(DEFAULT_TIME_FOR_A_NETWORK) : budget.time(),
                runSeed,
                opponent,
                usesSymmetry,
                simulations.orElse(chosen.defaultSimulations()),
                budget.memory(),
                budget.threads());
    }

    /** The options of a {@link Trainer}. Each method throws an {@link InputException} for a value that is not valid. */
    public static final class Builder {
        private final Game game;
        private final Map<Setting, Schedule> settings = new TreeMap<>();
        private Algorithm algorithm;
        private OptionalLong games = OptionalLong.empty();
        private Budget budget = Budget.standard().withMemory(Math.min(512L << 20, MAX_MEMORY));
        private long seed = 1;
        private Optional<String> opponent = Optional.empty();
        private boolean usesSymmetry = true;
        private OptionalInt simulations = OptionalInt.empty();

        private Builder(Game game) {
            this.game = game;
            algorithm = Algorithm.defaultFor(game);
        }

        /**
         * Chooses {@code q}, {@code sarsa}, {@code td}, {@code mc}, {@code policy} or {@code value-iteration}, which fill
         * a table, or {@code ntuple}, {@code zero} or {@code zero-neural}, which train a network. The default is {@code td}
         * on up to 12 cells, and else {@code ntuple}.
         */
        public Builder algorithm(String name) {
            algorithm = Algorithm.named(name);
            return this;
        }

        /** Limits the games. With no limit on games or time, a table gets 200,000 games and a network a minute. */
        public Builder games(long count) {
            if (count < 1) {
                throw new InputException("--games must be 1 or more, not " + count + ".");
            }
            games = OptionalLong.of(count);
            return this;
        }

        /** Limits the time of a run, its grading and saving included. */
        public Builder time(Duration limit) {
            budget = budget.withTime(limit);
            return this;
        }

        /** Sets the seed, by default 1. With a limit on games alone, and one thread, it decides the model. */
        public Builder seed(long value) {
            seed = value;
            return this;
        }

        /**
         * Sets a hyperparameter: {@code alpha}, {@code gamma}, {@code lambda}, {@code epsilon}, {@code temperature} or
         * {@code starts}.
         *
         * @param schedule a number such as {@code 0.1}, or {@code 1..0.05} to go evenly between two over the run
         */
        public Builder setting(String name, String schedule) {
            Setting setting = Setting.named(name);
            settings.put(setting, setting.read(schedule));
            return this;
        }

        /** Plays this agent, named as for {@link Agents#of}, on either side in turn. The default is self-play. */
        public Builder against(String agent) {
            opponent = Optional.of(agent);
            return this;
        }

        /** Sets whether symmetric positions share a row of a table, as they do by default. */
        public Builder symmetry(boolean shared) {
            usesSymmetry = shared;
            return this;
        }

        /** Sets the simulations for each move of {@code zero}, by default 64, or of {@code zero-neural}, by default 24. */
        public Builder simulations(int count) {
            if (count < 1) {
                throw new InputException("--sims must be 1 or more, not " + count + ".");
            }
            simulations = OptionalInt.of(count);
            return this;
        }

        /** Sets the size to which a table may grow, by default 512 MB. The most is 2 GB, or a quarter of the heap. */
        public Builder memory(long bytes) {
            if (bytes > MAX_MEMORY) {
                throw new InputException("--memory can be up to " + (MAX_MEMORY >> 20)
                        + " MB here: 2 GB, or a quarter of Java's heap if that is less.");
            }
            budget = budget.withMemory(bytes);
            return this;
        }

        /** Sets the threads that train a network, by default one for each processor. A table takes one. */
        public Builder threads(int count) {
            budget = budget.withThreads(count);
            return this;
        }

        public Trainer build() {
            return new Trainer(this);
        }
    }
}
