package dev.inarow.bench.tune;

import dev.inarow.input.InputException;
import dev.inarow.internal.arena.agents.FeatureSets;
import dev.inarow.internal.board.Rules;
import dev.inarow.internal.heuristic.nnue.FeatureSet;
import dev.inarow.internal.heuristic.nnue.NnueWeights;
import dev.inarow.internal.notation.SpecReader;
import dev.inarow.internal.runtime.store.OutputFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "tune",
        description = {
            "Train an engine's network on its own games. Each round plays games, then learns from the latest.",
            "It starts from nothing, or goes on from the weights and the games that it finds."
        })
public final class Tune implements Callable<Integer> {
    @Parameters(arity = "1..*", paramLabel = "GAME", description = "Games of one engine, which are played in turn.")
    private List<String> specs = new ArrayList<>();

    @Option(names = "--weights", required = true, paramLabel = "FILE", description = "Rewritten after each round.")
    private Path weightsFile = Path.of("");

    @Option(
            names = "--log",
            required = true,
            paramLabel = "FILE",
            description = "The games, a line each. It only grows.")
    private Path logFile = Path.of("");

    @Option(names = "--rounds", paramLabel = "N", description = "Default: ${DEFAULT-VALUE}.")
    private int rounds = 10;

    @Option(names = "--games", paramLabel = "N", description = "Games a round (default: ${DEFAULT-VALUE}).")
    private int games = 1000;

    @Option(names = "--nodes", paramLabel = "N", description = "Nodes a move (default: ${DEFAULT-VALUE}).")
    private int nodes = 2000;

    @Option(names = "--window", paramLabel = "N", description = "Learn from so many games (default: ${DEFAULT-VALUE}).")
    private int window = 20_000;

    @Option(
            names = "--batches",
            paramLabel = "N",
            description = "Steps of learning a round (default: ${DEFAULT-VALUE}).")
    private int batches = 500;

    @Option(names = "--rate", paramLabel = "X", description = "A round's first step size (default: ${DEFAULT-VALUE}).")
    private double rate = 0.002;

    @Option(names = "--threads", paramLabel = "N", description = "For playing (default: ${DEFAULT-VALUE}).")
    private int threads = 1;

    @Override
    public Integer call() throws IOException {
        List<Rules> variants = specs.stream().map(SpecReader::read).toList();
        FeatureSet featureSet = featureSetOf(variants);
        List<String> logged = Files.exists(logFile) ? Files.readAllLines(logFile) : List.of();
        // A bad name should not cost a round of self-play.
        OutputFile.claim(weightsFile, NnueWeights.FORMAT).close();
        NetworkTrainer trainer = Files.exists(weightsFile)
                ? new NetworkTrainer(
                        featureSet,
                        NnueWeights.of(NnueWeights.FORMAT.read(weightsFile).body()),
                        logged.size())
                : NetworkTrainer.untrained(featureSet);
        ReplayBuffer examples = new ReplayBuffer(featureSet, window);
        logged.stream()
                .skip(Math.max(0, logged.size() - window))
                .map(SelfPlayGame::read)
                .forEach(examples::add);
        for (int round = 0; round < rounds; round++) {
            long start = System.nanoTime();
            List<SelfPlayGame> played = SelfPlay.run(
                    variants, featureSet.load(trainer.weights()), logged.size() + round * games, games, nodes, threads);
            Files.write(
                    logFile,
                    played.stream().map(SelfPlayGame::line).toList(),
                    StandardOpenOption.CREATE,
                    StandardOpenOption.APPEND);
            List<TrainingExample> unseen =
                    played.stream().flatMap(game -> examples.add(game).stream()).toList();
            String before = trainer.losses(unseen);
            long playing = System.nanoTime();
            List<TrainingExample> all = examples.all();
            trainer.learn(all, batches, rate);
            NnueWeights.FORMAT.write(
                    weightsFile, featureSet.name(), trainer.weights().toBytes());
            System.out.printf(
                    "Round %d: %,d positions in %.0f s, %s on them; learned from %,d in %.0f s, %s%n",
                    round + 1,
                    unseen.size(),
                    (playing - start) / 1e9,
                    before,
                    all.size(),
                    (System.nanoTime() - playing) / 1e9,
                    trainer.losses(all.subList(Math.max(0, all.size() - 30_000), all.size())));
        }
        return 0;
    }

    private static FeatureSet featureSetOf(List<Rules> variants) {
        List<FeatureSet> featureSets = variants.stream()
                .map(rules -> FeatureSets.of(rules)
                        .orElseThrow(() -> new InputException(rules.spec() + " has no network to tune.")))
                .toList();
        if (featureSets.stream().map(FeatureSet::name).distinct().count() > 1) {
            throw new InputException("These games have different engines. Tune each by itself.");
        }
        return featureSets.get(0);
    }
}
