package dev.inarow.bench;

import dev.inarow.bench.tune.TuneGravity;
import java.util.Locale;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.ScopeType;

/** The benchmarks' command line, which {@code bench/run} starts. */
@Command(
        name = "bench/run",
        mixinStandardHelpOptions = true,
        scope = ScopeType.INHERIT,
        subcommands = {
            SolverRace.class,
            EndingRace.class,
            PlayoutRace.class,
            SlowestReply.class,
            MoveCost.class,
            KernelRace.class,
            ServerLoad.class,
            TuneGravity.class
        })
public final class Bench {
    private Bench() {}

    public static void main(String[] args) {
        Locale.setDefault(Locale.ROOT);
        System.exit(new CommandLine(new Bench()).execute(args));
    }
}
