package dev.inarow.cli;

import dev.inarow.input.InputException;
import dev.inarow.internal.learning.algorithm.Algorithm;
import dev.inarow.internal.learning.algorithm.Schedule;
import dev.inarow.internal.learning.algorithm.Setting;
import dev.inarow.internal.text.Wording;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import picocli.CommandLine.Option;

/** A learner's settings. */
final class SettingOptions {
    private final Map<Setting, String> texts = new TreeMap<>();

    @Option(
            names = "--alpha",
            paramLabel = "X",
            description = "The step size. Each of these is a number, or a schedule such as 1..0.05.")
    void alpha(String text) {
        texts.put(Setting.ALPHA, text);
    }

    @Option(names = "--gamma", paramLabel = "X", description = "The discount.")
    void gamma(String text) {
        texts.put(Setting.GAMMA, text);
    }

    @Option(
            names = "--lambda",
            paramLabel = "X",
            description = "How far td, ntuple and zero look to the end of the game.")
    void lambda(String text) {
        texts.put(Setting.LAMBDA, text);
    }

    @Option(names = "--epsilon", paramLabel = "X", description = "The share of moves that explore.")
    void epsilon(String text) {
        texts.put(Setting.EPSILON, text);
    }

    @Option(names = "--temperature", paramLabel = "X", description = "Explore by Boltzmann's rule instead.")
    void temperature(String text) {
        texts.put(Setting.TEMPERATURE, text);
    }

    @Option(names = "--starts", paramLabel = "X", description = "The share of games that open with random moves.")
    void starts(String text) {
        texts.put(Setting.STARTS, text);
    }

    /** Returns the settings that were given, each of which one of these algorithms must have a use for. */
    Map<Setting, Schedule> forAnyOf(List<Algorithm> algorithms) {
        Map<Setting, Schedule> schedules = new TreeMap<>();
        texts.forEach((setting, text) -> {
            if (algorithms.stream().noneMatch(algorithm -> algorithm.defaults().containsKey(setting))) {
                throw new InputException("--" + setting.word() + " has no effect on "
                        + Wording.either(
                                algorithms.stream().map(Algorithm::word).toList()) + ", so leave it out.");
            }
            schedules.put(setting, setting.read(text));
        });
        return schedules;
    }
}
