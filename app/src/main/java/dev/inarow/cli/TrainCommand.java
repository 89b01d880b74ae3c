package dev.inarow.cli;

import dev.inarow.game.Game;
import dev.inarow.job.Budget;
import dev.inarow.report.TrainingReport;
import dev.inarow.terminal.Terminal;
import dev.inarow.train.Trainer;
import dev.inarow.train.TrainingJob;
import dev.inarow.train.TrainingResult;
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
            "Learn a game by reinforcement, and write a model that plays as model:FILE.",
            "A run that is stopped or killed goes on from its checkpoint when you give the same command again."
        },
        footerHeading = "%nExamples:%n",
        footer = {
            "  inarow train tictactoe --algo q --games 100k --out q.model",
            "  inarow train tictactoe --algo q,sarsa,td --seeds 5 --out runs --report curves.html",
            "  inarow train connect4 --algo ntuple --time 5m --out c4.model",
            "  inarow train qubic --algo zero --time 2m --out qubic.model"
        })
final class TrainCommand implements Subcommand {
    @Parameters(paramLabel = "GAME", description = GameNames.HELP, completionCandidates = GameNames.class)
    private String spec = "";

    @Option(
            names = "--algo",
            paramLabel = "NAME",
            split = ",",
            description =
                    "q, sarsa, td, mc, policy or value-iteration, which fill a table; ntuple, zero or zero-neural for large games. Several compare.")
    private List<String> names = new ArrayList<>();

    @Option(
            names = "--out",
            required = true,
            paramLabel = "FILE",
            description = "The model; with several runs, a folder for them.")
    private Path out = Path.of("");

    @Option(
            names = "--games",
            paramLabel = "N",
            converter = Quantities.Count.class,
            description = "Games for each run (default: 200k for a table, and a minute's for a network).")
    private @Nullable Long games;

    @Option(
            names = "--time",
            paramLabel = "TIME",
            converter = Quantities.Time.class,
            description = "Time for each run, such as 5m.")
    private @Nullable Duration time;

    @Option(names = "--seed", paramLabel = "N", description = "Default: 1.")
    private long seed = 1;

    @Option(names = "--seeds", paramLabel = "N", description = "Run each algorithm with so many seeds, from --seed on.")
    private int seeds = 1;

    @Option(
            names = "--against",
            paramLabel = "AGENT",
            description = "Play this agent, on either side in turn, and not itself.")
    private @Nullable String opponent;

    @Mixin
    private final SettingOptions settings = new SettingOptions();

    @Option(names = "--no-symmetry", description = "Give symmetric positions a row each in a table.")
    private boolean noSymmetry;

    @Option(
            names = "--sims",
            paramLabel = "N",
            description = "Simulations for each move (default: 64 for zero, 24 for zero-neural).")
    private @Nullable Integer simulations;

    @Option(
            names = "--memory",
            paramLabel = "SIZE",
            converter = Quantities.Bytes.class,
            description = "For a table (default: 512m).")
    private @Nullable Long memory;

    @Option(
            names = "--threads",
            paramLabel = "N",
            description = "For a network (default: one for each processor). Only 1 repeats exactly.")
    private int threads = Budget.standard().threads();

    @Option(
            names = "--report",
            paramLabel = "FILE.html",
            description = "Draw the learning curves, and write their numbers to FILE.csv.")
    private @Nullable Path report;

    @Mixin
    private final ForceOption force = new ForceOption();

    @Mixin
    private final Output output;

    private final Terminal terminal;

    TrainCommand(Terminal terminal) {
        this.terminal = terminal;
        output = new Output(terminal);
    }

    @Override
    public ExitCode run() {
        TrainingJob runs = TrainingJob.of(trainer(), out)
                .withAlgorithms(names)
                .withSeeds(seeds)
                .withForce(force.isGiven());
        TrainingJob job = report == null ? runs : runs.withReport(report);
        return terminal.finishing(() -> {
            try {
                List<TrainingResult> results = job.run(terminal.monitor(), result -> {
                    output.print(new TrainingReport(result, job.runs() == 1));
                    terminal.flush();
                });
                return ExitCode.answeredIf(results.stream().allMatch(TrainingResult::isComplete));
            } catch (FileSystemException failure) {
                throw FileProblems.cannot(
                        "write", failure.getFile(), failure.getCause() instanceof IOException cause ? cause : failure);
            }
        });
    }

    private Trainer trainer() {
        Trainer.Builder trainer =
                Trainer.builder(Game.of(spec)).seed(seed).symmetry(!noSymmetry).threads(threads);
        Optional.ofNullable(simulations).ifPresent(trainer::simulations);
        Optional.ofNullable(games).ifPresent(trainer::games);
        Optional.ofNullable(time).ifPresent(trainer::time);
        Optional.ofNullable(memory).ifPresent(trainer::memory);
        Optional.ofNullable(opponent).ifPresent(trainer::against);
        settings.applyTo(trainer);
        return trainer.build();
    }
}
