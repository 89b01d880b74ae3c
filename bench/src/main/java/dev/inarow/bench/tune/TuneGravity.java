package dev.inarow.bench.tune;

import dev.inarow.bench.tune.ValueNetworkTrainer.Example;
import dev.inarow.input.InputException;
import dev.inarow.internal.board.Rules;
import dev.inarow.internal.notation.SpecReader;
import dev.inarow.internal.runtime.store.OutputFile;
import dev.inarow.internal.solver.gravity.TrainingView;
import dev.inarow.internal.solver.gravity.ValueNetwork;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "tune-gravity",
        description = {
            "Train the network that orders the gravity solver's moves, from nothing.",
            "Each round plays games on one thread, while another learns from the rounds before."
        })
public final class TuneGravity implements Callable<Integer> {
    private static final int EXAMPLES_TO_CHECK = 20_000;

    @Parameters(
            arity = "1..*",
            paramLabel = "GAME",
            description = "Games of four in a row with gravity, played in turn.")
    private List<String> specs = new ArrayList<>();

    @Option(names = "--weights", required = true, paramLabel = "FILE", description = "Rewritten after each round.")
    private Path weightsFile = Path.of("");

    @Option(names = "--rounds", paramLabel = "N", description = "Default: ${DEFAULT-VALUE}.")
    private int rounds = 16;

    @Option(names = "--games", paramLabel = "N", description = "Games a round (default: ${DEFAULT-VALUE}).")
    private int games = 20_000;

    @Option(names = "--depth", paramLabel = "N", description = "Plies to look ahead (default: ${DEFAULT-VALUE}).")
    private int depth = 3;

    @Option(
            names = "--batches",
            paramLabel = "N",
            description = "Steps of learning a round (default: ${DEFAULT-VALUE}).")
    private int batches = 700;

    @Option(names = "--rate", paramLabel = "X", description = "A round's first step size (default: ${DEFAULT-VALUE}).")
    private double rate = 0.002;

    @Override
    public Integer call() throws IOException {
        List<Rules> variants = specs.stream().map(TuneGravity::rulesOf).toList();
        // A bad name should not cost a round of self-play.
        OutputFile.claim(weightsFile, ValueNetwork.FORMAT).close();
        ValueNetworkTrainer trainer = new ValueNetworkTrainer();
        Random random = new Random(1);
        List<List<Example>> played = new ArrayList<>(List.of(play(variants, trainer.toBytes(), random)));
        for (int round = 1; round <= rounds; round++) {
            long start = System.nanoTime();
            byte[] weights = trainer.toBytes();
            CompletableFuture<List<Example>> next =
                    CompletableFuture.supplyAsync(() -> play(variants, weights, random));
            // The older half of the games was played too badly to learn from.
            Collections.fill(played.subList(0, round / 2), List.of());
            List<Example> examples = played.stream().flatMap(List::stream).toList();
            trainer.learn(examples, batches, rate);
            ValueNetwork.FORMAT.write(weightsFile, "four in a row", trainer.toBytes());
            double learning = (System.nanoTime() - start) / 1e9;
            played.add(next.join());
            System.out.printf(
                    "Round %d: learned from %,d positions in %.0f s of %.0f; error %.3f on them, %.3f on new ones%n",
                    round,
                    examples.size(),
                    learning,
                    (System.nanoTime() - start) / 1e9,
                    trainer.error(last(examples)),
                    trainer.error(last(played.get(round))));
        }
        return 0;
    }

    private static Rules rulesOf(String spec) {
        Rules rules = SpecReader.read(spec);
        if (!TrainingView.suits(rules)) {
            throw new InputException("The network does not order the moves of " + spec + ".");
        }
        return rules;
    }

    private List<Example> play(List<Rules> variants, byte[] weights, Random random) {
        ValueNetwork network = new ValueNetwork(ByteBuffer.wrap(weights));
        List<GravitySelfPlay> players = variants.stream()
                .map(rules -> new GravitySelfPlay(rules, network))
                .toList();
        List<Example> examples = new ArrayList<>();
        for (int game = 0; game < games; game++) {
            examples.addAll(players.get(game % players.size()).play(depth, random));
        }
        return examples;
    }

    private static List<Example> last(List<Example> examples) {
        return examples.subList(Math.max(0, examples.size() - EXAMPLES_TO_CHECK), examples.size());
    }
}
