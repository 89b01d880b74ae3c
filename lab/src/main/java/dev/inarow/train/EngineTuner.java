package dev.inarow.train;

import dev.inarow.game.Game;
import dev.inarow.input.InputException;
import dev.inarow.internal.arena.agents.NetworkFiles;
import dev.inarow.internal.bridge.Bridge;
import dev.inarow.internal.heuristic.nnue.BundledWeights;
import dev.inarow.internal.heuristic.nnue.FeatureSet;
import dev.inarow.internal.heuristic.nnue.NnueWeights;
import dev.inarow.internal.runtime.tasks.ClusterScope;
import dev.inarow.internal.runtime.tasks.LocalExecutor;
import dev.inarow.internal.runtime.tasks.TaskExecutor;
import dev.inarow.internal.tuning.loop.RoundSummary;
import dev.inarow.internal.tuning.loop.TuningPlan;
import dev.inarow.internal.tuning.loop.TuningRun;
import dev.inarow.job.Budget;
import dev.inarow.job.Monitor;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Trains the network of the agent {@code engine} by self-play, as {@code inarow tune} does. In each round the best network
 * plays itself, a candidate learns from the games, and a sequential test, the <em>gate</em>, decides whether the candidate
 * takes over. All is kept in a folder, from which a later run goes on. Immutable.
 */
public final class EngineTuner {
    private static final int DEFAULT_ROUNDS = 10;

    private final TuningPlan plan;
    private final Path folder;
    private final Function<FeatureSet, NnueWeights> firstNetwork;
    private final int lastRound;
    private final @Nullable Duration time;

    private EngineTuner(Builder builder) {
        plan = new TuningPlan(builder.games, builder.gamesPerRound, builder.nodes, builder.seed, builder.threads);
        folder = builder.folder;
        Path file = builder.firstNetwork;
        if (file != null && builder.fromScratch) {
            throw new InputException("A run starts either from a network or from scratch, not from both.");
        }
        firstNetwork = file != null
                ? features -> NetworkFiles.readToTrain(features, file.toString())
                : builder.fromScratch
                        ? features -> NnueWeights.random(features, plan.seed())
                        : features -> BundledWeights.of(
                                features, Bridge.rulesOf(plan.games().get(0)));
        time = builder.time;
        lastRound = builder.rounds > 0 ? builder.rounds : time != null ? Integer.MAX_VALUE : DEFAULT_ROUNDS;
    }

    /** The games are played in turn, and must all have the same engine: five in a row, Connect6 or Ultimate. */
    public static Builder builder(List<Game> games, Path folder) {
        return new Builder(games, folder);
    }

    /** Returns where {@link #run} keeps the best network, which plays as the agent {@code engine:FILE}. */
    public Path bestNetwork() {
        return folder.resolve(TuningRun.BEST_NETWORK);
    }

    /**
     * Plays rounds, and tells the listener of each once it is saved. Returns false if the monitor cancelled it, which loses
     * only the round in play.
     *
     * @throws InputException if the folder holds other work or is in use, or the first network is not this engine's
     */
    public boolean run(Monitor monitor, Consumer<TuningRound> listener) throws IOException {
        try (TuningRun run = new TuningRun(plan, folder, firstNetwork.apply(plan.featureSet()));
                TaskExecutor executor = ClusterScope.connect().orElseGet(() -> new LocalExecutor(plan.threads()))) {
            Duration spent = Duration.ZERO;
            while (run.rounds().size() < lastRound && (time == null || spent.compareTo(time) < 0)) {
                Optional<RoundSummary> round = run.playRound(executor, monitor);
                if (round.isEmpty()) {
                    return false;
                }
                listener.accept(new TuningRound(round.get()));
                spent = spent.plus(round.get().time());
            }
            return true;
        }
    }

    /** The options of {@code inarow tune}. All but the start may differ when a run goes on. */
    public static final class Builder {
        private final List<Game> games;
        private final Path folder;
        private long gamesPerRound = 4000;
        private long nodes = 400;
        private long seed = 1;
        private int threads = Budget.standard().threads();
        private int rounds;
        private @Nullable Duration time;
        private @Nullable Path firstNetwork;
        private boolean fromScratch;

        private Builder(List<Game> games, Path folder) {
            this.games = List.copyOf(games);
            this.folder = folder;
        }

        /** Stops once the folder has so many rounds. The default is 10, or no limit if there is a time. */
        public Builder rounds(int count) {
            if (count < 1) {
                throw new InputException("The rounds must be 1 or more, not " + count + ".");
            }
            rounds = count;
            return this;
        }

        /** Starts no round after so long. */
        public Builder time(Duration limit) {
            time = Budget.standard().withTime(limit).time().orElseThrow();
            return this;
        }

        /** Sets the games of self-play in a round, 4,000 by default. The gate plays up to half as many again. */
        public Builder games(long count) {
            gamesPerRound = count;
            return this;
        }

        /** Sets the nodes for a move, 400 by default. */
        public Builder nodes(long count) {
            nodes = count;
            return this;
        }

        /** Has a new folder start from this network, and not from the engine's own. */
        public Builder from(Path network) {
            firstNetwork = network;
            return this;
        }

        /** Has a new folder start from random weights. */
        public Builder fromScratch() {
            fromScratch = true;
            return this;
        }

        public Builder seed(long number) {
            seed = number;
            return this;
        }

        /** The default is one for each processor. */
        public Builder threads(int count) {
            threads = Budget.standard().withThreads(count).threads();
            return this;
        }

        /** Throws an {@link InputException} if a game has no network, or a number is out of range. */
        public EngineTuner build() {
            return new EngineTuner(this);
        }
    }
}
