package dev.inarow.cli;

import dev.inarow.job.Budget;
import java.time.Duration;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** What an agent may spend on a turn, and its seed. */
final class TurnOptions {
    @Option(
            names = "--time",
            paramLabel = "TIME",
            converter = Quantities.Time.class,
            description = "Time for a turn, such as 300ms. With no limit at all, an agent takes up to 1s.")
    private @Nullable Duration time;

    @Option(
            names = "--nodes",
            paramLabel = "N",
            converter = Quantities.Count.class,
            description = "Positions to search in a turn.")
    private @Nullable Long nodes;

    @Option(
            names = "--memory",
            paramLabel = "SIZE",
            converter = Quantities.Bytes.class,
            description = "Memory for each agent's tables (default: 64m).")
    private @Nullable Long memory;

    @Option(names = "--threads", paramLabel = "N", description = "Threads for each agent (default: ${DEFAULT-VALUE}).")
    private int threads;

    @Option(names = "--seed", paramLabel = "N", description = "Seeds all that is left to chance.")
    private @Nullable Long seed;

    private TurnOptions(int threads) {
        this.threads = threads;
    }

    static TurnOptions onOneThread() {
        return new TurnOptions(1);
    }

    static TurnOptions onAllProcessors() {
        return new TurnOptions(Budget.standard().threads());
    }

    Budget budget() {
        Budget budget = Budget.standard();
        budget = time == null ? budget : budget.withTime(time);
        budget = nodes == null ? budget : budget.withNodes(nodes);
        budget = memory == null ? budget : budget.withMemory(memory);
        return budget.withThreads(threads);
    }

    long seed() {
        return seedOr(1);
    }

    long seedOr(long defaultSeed) {
        return seed == null ? defaultSeed : seed;
    }
}
