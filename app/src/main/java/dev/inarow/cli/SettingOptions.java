package dev.inarow.cli;

import dev.inarow.train.Trainer;
import java.util.Map;
import java.util.TreeMap;
import picocli.CommandLine.Option;

/** A learner's settings. */
final class SettingOptions {
    private final Map<String, String> texts = new TreeMap<>();

    @Option(
            names = "--alpha",
            paramLabel = "X",
            description = "The step size. Each of these is a number, or a schedule such as 1..0.05.")
    void alpha(String text) {
        texts.put("alpha", text);
    }

    @Option(names = "--gamma", paramLabel = "X", description = "The discount.")
    void gamma(String text) {
        texts.put("gamma", text);
    }

    @Option(
            names = "--lambda",
            paramLabel = "X",
            description = "How far td, ntuple, zero and zero-neural look to the end of the game.")
    void lambda(String text) {
        texts.put("lambda", text);
    }

    @Option(names = "--epsilon", paramLabel = "X", description = "The share of moves that explore.")
    void epsilon(String text) {
        texts.put("epsilon", text);
    }

    @Option(names = "--temperature", paramLabel = "X", description = "Explore by Boltzmann's rule instead.")
    void temperature(String text) {
        texts.put("temperature", text);
    }

    @Option(names = "--starts", paramLabel = "X", description = "The share of games that open with random moves.")
    void starts(String text) {
        texts.put("starts", text);
    }

    void applyTo(Trainer.Builder trainer) {
        texts.forEach(trainer::setting);
    }
}
