package dev.inarow.internal.tuning.loop;

import dev.inarow.input.InputException;
import dev.inarow.internal.heuristic.nnue.FeatureSet;
import dev.inarow.internal.heuristic.nnue.NnueWeights;
import dev.inarow.internal.runtime.budget.BudgetMeter;
import dev.inarow.internal.runtime.tasks.TaskExecutor;
import dev.inarow.internal.runtime.tasks.WorkSplitter;
import dev.inarow.internal.tuning.fitting.Fitter;
import dev.inarow.internal.tuning.fitting.Losses;
import dev.inarow.internal.tuning.selfplay.GamePair;
import dev.inarow.internal.tuning.selfplay.SelfPlayGame;
import dev.inarow.internal.tuning.selfplay.SelfPlayTask;
import dev.inarow.job.Budget;
import dev.inarow.job.Monitor;
import java.io.Closeable;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.SortedMap;
import java.util.SplittableRandom;
import java.util.TreeMap;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/**
 * Improves an engine's network in rounds. In each, the best network plays itself; the candidate learns from the latest
 * rounds' games; and it takes the best one's place if it passes the {@link SprtGate}. The gate's games are learned from too.
 */
public final class TuningRun implements Closeable {
    public static final String BEST_NETWORK = TuningFolder.BEST;

    /** A round learns from this many examples for each new one. */
    private static final int EXAMPLES_PER_NEW_ONE = 5;

    /** The learning rate of a network that knows nothing. It falls with the root of what the network has seen. */
    private static final double FIRST_RATE = 0.006;

    private static final int PAIRS_PER_SLOT_IN_THE_GATE = 25;

    private final TuningPlan plan;
    private final FeatureSet featureSet;
    private final TuningFolder folder;

    /** The games of the latest two thirds of the rounds, by round. The earlier ones were played too badly. */
    private final SortedMap<Integer, List<SelfPlayGame>> window = new TreeMap<>();

    private TuningState state;

    /**
     * Goes on from the folder, if it holds a run.
     *
     * @param first the network that a new run starts from
     * @throws InputException if the folder holds anything else, or is in use
     */
    public TuningRun(TuningPlan plan, Path path, NnueWeights first) throws IOException {
        this.plan = plan;
        featureSet = plan.featureSet();
        folder = new TuningFolder(path, featureSet);
        try {
            state = folder.readState().orElse(new TuningState(List.of(), first, first));
            for (int round = firstInWindow(); round < nextRound(); round++) {
                window.put(round, folder.readGames(round));
            }
            folder.writeState(state);
        } catch (IOException | RuntimeException failure) {
            folder.close();
            throw failure;
        }
    }

    public List<RoundSummary> rounds() {
        return state.rounds();
    }

    private int nextRound() {
        return state.rounds().size() + 1;
    }

    private int firstInWindow() {
        return 1 + nextRound() / 3;
    }

    /** Plays a round and saves it. Returns nothing if the monitor cancelled it, and all is then as it was before. */
    public Optional<RoundSummary> playRound(TaskExecutor executor, Monitor monitor) throws IOException {
        BudgetMeter meter = new BudgetMeter(Budget.standard(), monitor);
        int number = nextRound();
        // A round has its own range of seeds, so that none repeats an opening by design.
        long seed = new SplittableRandom(plan.seed() + ((long) number << Integer.SIZE)).nextLong();
        List<SelfPlayGame> games = new ArrayList<>();
        int pairs = (int) plan.gamesPerRound() / 2;
        meter.note("round " + number + ", self-play");
        new WorkSplitter<>(executor, SelfPlayTask.exploring(plan.games(), plan.nodes(), state.best()), meter)
                .run(seeds(seed, pairs), (pair, index) -> games.addAll(pair.games()));
        if (meter.isSpent()) {
            return Optional.empty();
        }
        meter.note("round " + number + ", fitting");
        NnueWeights candidate =
                NnueWeights.of(featureSet, ByteBuffer.wrap(state.candidate().toBytes()), "candidate");
        Losses losses = fit(candidate, games, seed, meter);
        meter.note("round " + number + ", gate");
        SprtGate gate = contest(candidate, seed + pairs, games, executor, meter);
        if (meter.isSpent()) {
            return Optional.empty();
        }
        RoundSummary round = new RoundSummary(
                number,
                games.size(),
                SelfPlayGame.examplesIn(games),
                meter.elapsed(),
                losses,
                (int) gate.score.games(),
                gate.score.share(),
                gate.isPassed());
        folder.writeGames(number, games);
        state = state.after(round, candidate);
        folder.writeState(state);
        window.put(number, games);
        window.headMap(firstInWindow()).clear();
        return Optional.of(round);
    }

    private static List<Long> seeds(long first, int count) {
        return LongStream.range(0, count).mapToObj(index -> first + index).toList();
    }

    /** Returns the losses on the new games, as they were before. */
    private Losses fit(NnueWeights candidate, List<SelfPlayGame> newGames, long seed, BudgetMeter meter) {
        long fresh = SelfPlayGame.examplesIn(newGames);
        if (fresh == 0) {
            throw new InputException("These games end before there is anything to learn from them.");
        }
        Fitter fitter = new Fitter(featureSet, candidate, seed);
        Losses losses = fitter.losses(newGames);
        candidate.addPositionsLearned(fresh);
        fitter.fit(
                Stream.concat(window.values().stream(), Stream.of(newGames))
                        .flatMap(List::stream)
                        .toList(),
                EXAMPLES_PER_NEW_ONE * fresh,
                FIRST_RATE * Math.sqrt((double) fresh / candidate.positionsLearned()),
                plan.threads(),
                meter);
        return losses;
    }

    /** The test is shown the pairs in the order of their seeds, since those that end first are the short games. */
    private SprtGate contest(
            NnueWeights candidate, long seed, List<SelfPlayGame> games, TaskExecutor executor, BudgetMeter meter) {
        SprtGate gate = new SprtGate();
        WorkSplitter<Long, GamePair> splitter = new WorkSplitter<>(
                executor, SelfPlayTask.contest(plan.games(), plan.nodes(), state.best(), candidate), meter);
        int limit = (int) plan.gamesPerRound() / 4;
        for (int played = 0; played < limit && !gate.hasEnded() && !meter.isSpent(); ) {
            int count = Math.min(limit - played, PAIRS_PER_SLOT_IN_THE_GATE * Math.max(1, executor.slots()));
            SortedMap<Integer, GamePair> pairs = new TreeMap<>();
            splitter.run(seeds(seed + played, count), (pair, index) -> pairs.put(index, pair));
            pairs.values().forEach(gate.andThen(pair -> games.addAll(pair.games())));
            played += count;
        }
        return gate;
    }

    @Override
    public void close() throws IOException {
        folder.close();
    }
}
