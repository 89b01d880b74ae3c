package dev.inarow.internal.learning.training;

import dev.inarow.game.Game;
import dev.inarow.internal.learning.algorithm.Algorithm;
import dev.inarow.internal.learning.algorithm.Schedule;
import dev.inarow.internal.learning.algorithm.Setting;
import java.time.Duration;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;

/**
 * The validated options of one run, with every default filled in.
 *
 * @param settings those that differ from the algorithm's own
 * @param games the most to play, or {@link Long#MAX_VALUE}
 * @param opponent an agent's spec; none for self-play
 */
public record TrainingConfig(
        Game game,
        Algorithm algorithm,
        Map<Setting, Schedule> settings,
        long games,
        Optional<Duration> time,
        long seed,
        Optional<String> opponent,
        boolean usesSymmetry,
        int simulations,
        long memory,
        int threads) {
    /** Returns every setting that the algorithm uses. A temperature takes the place of the usual random moves. */
    Map<Setting, Schedule> schedules() {
        Map<Setting, Schedule> schedules = algorithm.defaults();
        if (schedules.containsKey(Setting.TEMPERATURE) && settings.containsKey(Setting.TEMPERATURE)) {
            schedules.put(Setting.EPSILON, Schedule.of(0));
        }
        // An opponent makes the environment stochastic, and a large step size would chase that noise.
        if (opponent.isPresent() && algorithm.isTabular() && algorithm != Algorithm.POLICY) {
            schedules.replace(Setting.ALPHA, new Schedule(0.3, 0.02));
        }
        settings.forEach(schedules::replace);
        return schedules;
    }

    /** Returns what a resumed run must agree on, which is all but the threads. Stored checkpoints hold this text. */
    String asOptions() {
        return "--algo " + algorithm.word()
                + (games == Long.MAX_VALUE ? "" : " --games " + games)
                + time.map(all -> " --time " + all.toMillis() + "ms").orElse("")
                + " --seed " + seed
                + opponent.map(spec -> " --against " + spec).orElse("")
                + (algorithm.isTabular() ? " --memory " + memory + (usesSymmetry ? "" : " --no-symmetry") : "")
                + (algorithm.searches() ? " --sims " + simulations : "")
                + schedules().entrySet().stream()
                        .map(setting -> " --" + setting.getKey().word() + " " + setting.getValue())
                        .collect(Collectors.joining());
    }
}
