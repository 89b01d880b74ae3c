package dev.inarow.cli;

import dev.inarow.game.Game;
import dev.inarow.job.Budget;
import dev.inarow.report.TuningReport;
import dev.inarow.terminal.Terminal;
import dev.inarow.train.EngineTuner;
import java.io.IOException;
import java.nio.file.FileSystemException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        description = {
            "Train the engine's network by self-play, for five in a row, Connect6 or Ultimate. The result plays as engine:FOLDER/best.network.",
            "Each round plays games, learns from them, and tests the result against the best so far. The same command goes on from the last round."
        },
        footerHeading = "%nExamples:%n",
        footer = {
            "  inarow tune mnk:11,11,5,caro --out caro --time 10m",
            "  inarow tune ultimate ultimate,tiebreak --out ultimate --from-scratch --rounds 20",
            "  inarow tune connect6 --out six --games 50k --spark spark://HOST:7077"
        })
final class TuneCommand implements Subcommand {
    @Parameters(
            arity = "1..*",
            paramLabel = "GAME",
            description = "Games of one engine, which are played in turn.",
            completionCandidates = GameNames.class)
    private List<String> specs = new ArrayList<>();

    @Option(
            names = "--out",
            required = true,
            paramLabel = "FOLDER",
            description = "For the best network, the curve and the games.")
    private Path out = Path.of("");

    @Option(
            names = "--rounds",
            paramLabel = "N",
            description = "Stop once the folder has so many (default: 10, or no limit with --time).")
    private @Nullable Integer rounds;

    @Option(
            names = "--time",
            paramLabel = "TIME",
            converter = Quantities.Time.class,
            description = "Start no round after so long, such as 2h.")
    private @Nullable Duration time;

    @Option(
            names = "--games",
            paramLabel = "N",
            converter = Quantities.Count.class,
            description = "Games of self-play in a round (default: 4000).")
    private @Nullable Long games;

    @Option(
            names = "--nodes",
            paramLabel = "N",
            converter = Quantities.Count.class,
            description = "Nodes for a move (default: 400).")
    private @Nullable Long nodes;

    @Option(
            names = "--from",
            paramLabel = "FILE",
            description = "Start a new folder from this network, and not from the engine's own.")
    private @Nullable Path from;

    @Option(names = "--from-scratch", description = "Start a new folder from random weights.")
    private boolean fromScratch;

    @Option(names = "--seed", paramLabel = "N", description = "Default: 1.")
    private long seed = 1;

    @Option(names = "--threads", paramLabel = "N", description = "Default: one for each processor.")
    private int threads = Budget.standard().threads();

    @Mixin
    private final SparkOptions spark = new SparkOptions();

    @Mixin
    private final Output output;

    private final Terminal terminal;

    TuneCommand(Terminal terminal) {
        this.terminal = terminal;
        output = new Output(terminal);
    }

    @Override
    public ExitCode run() {
        EngineTuner tuner = tuner();
        return terminal.finishing(() -> {
            try {
                boolean complete = spark.run(
                        terminal,
                        () -> tuner.run(terminal.monitor(), round -> {
                            output.print(new TuningReport(round));
                            terminal.flush();
                        }));
                terminal.tell((complete ? "" : "Stopped early; the same command goes on. ")
                        + "The best network plays as engine:" + tuner.bestNetwork());
                return ExitCode.answeredIf(complete);
            } catch (IOException failure) {
                throw FileProblems.cannot(
                        "use", failure instanceof FileSystemException named ? named.getFile() : out, failure);
            }
        });
    }

    private EngineTuner tuner() {
        EngineTuner.Builder tuner = EngineTuner.builder(
                        specs.stream().map(Game::of).toList(), out)
                .seed(seed)
                .threads(threads);
        Optional.ofNullable(rounds).ifPresent(tuner::rounds);
        Optional.ofNullable(time).ifPresent(tuner::time);
        Optional.ofNullable(games).ifPresent(tuner::games);
        Optional.ofNullable(nodes).ifPresent(tuner::nodes);
        Optional.ofNullable(from).ifPresent(tuner::from);
        return (fromScratch ? tuner.fromScratch() : tuner).build();
    }
}
