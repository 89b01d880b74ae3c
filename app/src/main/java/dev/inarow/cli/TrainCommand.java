package dev.inarow.cli;

import dev.inarow.game.Game;
import dev.inarow.input.InputException;
import dev.inarow.internal.learning.algorithm.Algorithm;
import dev.inarow.internal.learning.grading.QuickGrader;
import dev.inarow.internal.learning.model.ModelFile;
import dev.inarow.internal.learning.training.Training;
import dev.inarow.internal.learning.training.TrainingConfig;
import dev.inarow.job.Budget;
import dev.inarow.report.TrainingReport;
import dev.inarow.terminal.Terminal;
import java.io.IOException;
import java.nio.file.Files;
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
    private static final long DEFAULT_GAMES = 200_000;
    private static final Duration DEFAULT_TIME = Duration.ofMinutes(1);

    private static final int MAX_SEEDS = 1000;

    @Parameters(paramLabel = "GAME", description = GameNames.HELP, completionCandidates = GameNames.class)
    private String spec = "";

    @Option(
            names = "--algo",
            paramLabel = "NAME",
            split = ",",
            description =
                    "q, sarsa, td, mc, policy or value-iteration, which fill a table; ntuple or zero for large games. Several compare.")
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

    @Option(names = "--sims", paramLabel = "N", description = "Simulations for each move of zero (default: 64).")
    private int simulations = 64;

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
        Game game = Game.of(spec);
        List<TrainingConfig> courses = courses(game);
        return terminal.finishing(() -> {
            Path current = out;
            try (ForceOption.Claims claims = force.claims()) {
                if (courses.size() > 1) {
                    Files.createDirectories(out);
                }
                for (TrainingConfig course : courses) {
                    current = fileOf(course, courses.size());
                    claims.add(current, ModelFile.FORMAT, inputs());
                    Training.check(course, current);
                }
                CurveFiles files = report == null ? null : new CurveFiles(report, claims, inputs());
                QuickGrader yardstick = new QuickGrader(game);
                List<Training.Outcome> runs = new ArrayList<>();
                for (TrainingConfig course : courses) {
                    current = fileOf(course, courses.size());
                    runs.add(Training.run(course, current, courses.size() > 1, yardstick, terminal.monitor()));
                    output.print(new TrainingReport(runs.get(runs.size() - 1), courses.size() == 1));
                    terminal.flush();
                    if (files != null) {
                        files.write(runs);
                    }
                    if (runs.get(runs.size() - 1).cancelled()) {
                        return ExitCode.OUT_OF_BUDGET;
                    }
                }
                for (Training.Outcome run : runs) {
                    Files.deleteIfExists(Training.checkpointOf(run.file()));
                }
                return ExitCode.answeredIf(runs.stream().allMatch(Training.Outcome::complete));
            } catch (IOException failure) {
                throw FileProblems.cannot("write", current, failure);
            }
        });
    }

    /** An opponent such as {@code model,sims=10:FILE} reads its file. */
    private Path[] inputs() {
        return opponent != null && opponent.matches("(?is)\\s*model[^:]*:.+")
                ? new Path[] {
                    Path.of(opponent.substring(opponent.indexOf(':') + 1).strip())
                }
                : new Path[0];
    }

    private Path fileOf(TrainingConfig course, int runs) {
        return runs > 1 || Files.isDirectory(out)
                ? out.resolve(course.algorithm().word() + "-" + course.seed() + ".model")
                : out;
    }

    private List<TrainingConfig> courses(Game game) {
        if ((games != null && games < 1) || simulations < 1 || seeds < 1 || seeds > MAX_SEEDS) {
            throw new InputException("--games and --sims must be 1 or more, and --seeds from 1 to " + MAX_SEEDS + ".");
        }
        Budget budget = Budget.standard()
                .withThreads(threads)
                .withMemory(
                        memory != null
                                ? memory
                                : Math.min(512L << 20, Runtime.getRuntime().maxMemory() / 4));
        // Saving takes copies of the table, and a stored file holds up to 1 GB.
        long most = Math.min(2L << 30, Runtime.getRuntime().maxMemory() / 4);
        if (budget.memory() > most) {
            throw new InputException("--memory can be up to " + (most >> 20)
                    + " MB here: 2 GB, or a quarter of Java's heap if that is less.");
        }
        Optional<Duration> limit =
                time == null ? Optional.empty() : budget.withTime(time).time();
        List<Algorithm> algorithms = names.isEmpty()
                ? List.of(Algorithm.usualFor(game))
                : names.stream().map(Algorithm::named).distinct().toList();
        if (opponent != null && algorithms.contains(Algorithm.VALUE_ITERATION)) {
            throw new InputException("Value iteration plays no games, so it does not go with --against.");
        }
        List<TrainingConfig> courses = new ArrayList<>();
        for (Algorithm algorithm : algorithms) {
            boolean unlimited = games == null && time == null;
            for (int run = 0; run < seeds; run++) {
                courses.add(new TrainingConfig(
                        game,
                        algorithm,
                        settings.forAnyOf(algorithms),
                        games != null ? games : unlimited && algorithm.isTabular() ? DEFAULT_GAMES : Long.MAX_VALUE,
                        unlimited && !algorithm.isTabular() ? Optional.of(DEFAULT_TIME) : limit,
                        seed + run,
                        Optional.ofNullable(opponent),
                        !noSymmetry,
                        simulations,
                        budget.memory(),
                        budget.threads()));
            }
        }
        return courses;
    }
}
