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
 * All that decides how a run goes.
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
        boolean folded,
        int simulations,
        long memory,
        int threads) {
    /** Returns every setting that the algorithm uses. A temperature takes the place of the usual random moves. */
    Map<Setting, Schedule> schedules() {
        Map<Setting, Schedule> schedules = algorithm.defaults();
        if (schedules.containsKey(Setting.TEMPERATURE) && settings.containsKey(Setting.TEMPERATURE)) {
            schedules.put(Setting.EPSILON, Schedule.of(0));
        }
        // An opponent's moves are chance to the student, which a large step would chase.
        if (opponent.isPresent() && algorithm.isTabular() && algorithm != Algorithm.POLICY) {
            schedules.replace(Setting.ALPHA, new Schedule(0.3, 0.02));
        }
        settings.forEach(schedules::replace);
        return schedules;
    }

    /** Returns the share of the budget that is spent, in games or in time, whichever is further. */
    double progress(long played, Duration spent) {
        return Math.max(
                (double) played / games,
                time.map(all -> (double) spent.toNanos() / all.toNanos()).orElse(0.0));
    }

    /** Says, as options would, what a checkpoint must agree on. The threads may change. */
    String terms() {
        return "--algo " + algorithm.word()
                + (games == Long.MAX_VALUE ? "" : " --games " + games)
                + time.map(all -> " --time " + all.toMillis() + "ms").orElse("")
                + " --seed " + seed
                + opponent.map(spec -> " --against " + spec).orElse("")
                + (algorithm.isTabular() ? " --memory " + memory + (folded ? "" : " --no-symmetry") : "")
                + (algorithm == Algorithm.ZERO ? " --sims " + simulations : "")
                + schedules().entrySet().stream()
                        .map(setting -> " --" + setting.getKey().word() + " " + setting.getValue())
                        .collect(Collectors.joining());
    }
}
