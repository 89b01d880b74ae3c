package dev.inarow.cli;

import dev.inarow.census.Dataset;
import dev.inarow.game.Game;
import dev.inarow.input.InputException;
import dev.inarow.internal.dataset.DatasetKind;
import dev.inarow.internal.distributed.ClusterJobs;
import dev.inarow.job.Budget;
import dev.inarow.report.DatasetReport;
import dev.inarow.terminal.Terminal;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        description = {
            "Write a game's positions as a labelled table: all of them, unless options narrow that.",
            "With --out the work is saved in FILE.part as it goes. After any stop, the same command goes on from there."
        },
        footerHeading = "%nExamples:%n",
        footer = {
            "  inarow dataset tictactoe --final --format uci",
            "  inarow dataset connect4 --ply 8 --no-threats --distinct --out c4.arff.gz",
            "  inarow dataset mnk:4,4,4 --distinct --sample 1000 --format jsonl"
        })
final class DatasetCommand implements Subcommand {
    /** The library's formats, and the one that needs Spark. */
    private enum FormatName {
        UCI,
        CSV,
        ARFF,
        JSONL,
        PARQUET
    }

    @Parameters(paramLabel = "GAME", description = GameNames.HELP, completionCandidates = GameNames.class)
    private String spec = "";

    @Option(names = "--final", description = "Only finished games.")
    private boolean finalOnly;

    @Option(names = "--ply", paramLabel = "N", description = "Only positions of N moves.")
    private @Nullable Integer ply;

    @Option(
            names = "--no-threats",
            description = "Only unfinished games in which neither side could make a line at once.")
    private boolean noThreats;

    @Option(names = "--distinct", description = "Only one of each set of symmetric twins.")
    private boolean distinct;

    @Option(names = "--sample", paramLabel = "N", description = "Only N of those, drawn by the seed.")
    private @Nullable Integer sample;

    @Option(names = "--seed", paramLabel = "N", description = "Default: 1.")
    private long seed = 1;

    @Option(
            names = "--label",
            paramLabel = "none|result|xwins|value",
            description = "The class. Default: value; with --final result, or xwins for uci.")
    private Dataset.@Nullable Label label;

    @Option(
            names = "--format",
            paramLabel = "uci|csv|arff|jsonl|parquet",
            description = "Default: by the file's ending, else csv. Parquet needs --spark.")
    private @Nullable FormatName format;

    @Option(names = "--out", paramLabel = "FILE", description = "Gzipped if it ends in .gz. Default: standard output.")
    private Path file = Path.of("-");

    @Mixin
    private final PlyOptions spark = new PlyOptions();

    @Mixin
    private final BudgetOptions budget = new BudgetOptions();

    @Mixin
    private final ForceOption force = new ForceOption();

    @Mixin
    private final Output output;

    private final Terminal terminal;

    DatasetCommand(Terminal terminal) {
        this.terminal = terminal;
        output = new Output(terminal);
    }

    @Override
    public ExitCode run() {
        Game game = Game.of(spec);
        Dataset dataset = datasetOf(game);
        return terminal.finishing(() -> {
            try (ForceOption.Claims claims = force.claims()) {
                if (!isPiped()) {
                    claims.add(file, DatasetKind.DATA_SET);
                }
                return spark.wantSpark() ? writeOnSpark(game, dataset) : write(dataset);
            }
        });
    }

    private ExitCode writeOnSpark(Game game, Dataset dataset) {
        long memory = budget.budget().memory();
        return spark.run(
                terminal, game, distinct, memory, cluster -> write(ClusterJobs.move(dataset, cluster, isParquet())));
    }

    private ExitCode write(Dataset dataset) {
        Budget limits = budget.budgetForCounting();
        if (isPiped()) {
            boolean complete = dataset.forEachLine(terminal::println, limits, terminal.monitor())
                    .isComplete();
            if (!complete) {
                terminal.tell("The data set is not finished. With --out FILE, a stopped one can be resumed.");
            }
            return ExitCode.answeredIf(complete);
        }
        try {
            Dataset.Outcome outcome = dataset.write(file, limits, terminal.monitor());
            output.print(new DatasetReport(outcome, file));
            return ExitCode.answeredIf(outcome.isComplete());
        } catch (IOException failure) {
            throw FileProblems.cannot("write", file, failure);
        }
    }

    private boolean isPiped() {
        return file.toString().equals("-");
    }

    private boolean isParquet() {
        return format == null ? fileEndsIn(".parquet") || fileEndsIn(".parquet.gz") : format == FormatName.PARQUET;
    }

    private boolean fileEndsIn(String ending) {
        return file.toString().toLowerCase(Locale.ROOT).endsWith(ending);
    }

    private Dataset datasetOf(Game game) {
        Dataset.Builder dataset = Dataset.builder(game)
                .finalOnly(finalOnly)
                .noThreats(noThreats)
                .distinct(distinct)
                .seed(seed)
                .onNotice(terminal::tell);
        Optional.ofNullable(ply).ifPresent(dataset::ply);
        Optional.ofNullable(sample).ifPresent(dataset::sample);
        Optional.ofNullable(label).ifPresent(dataset::label);
        textFormat().ifPresent(dataset::format);
        return dataset.build();
    }

    /** Returns nothing where the file's name decides, and for Parquet. */
    private Optional<Dataset.Format> textFormat() {
        if (output.json && isPiped()) {
            if (format != null && format != FormatName.JSONL) {
                throw new InputException(
                        "--json keeps standard output for JSON, so the rows need --out FILE or --format jsonl.");
            }
            return Optional.of(Dataset.Format.JSONL);
        }
        if (isParquet()) {
            spark.requireFor("Parquet");
            if (isPiped() || fileEndsIn(".gz")) {
                throw new InputException("Parquet needs --out FILE, and is packed already: leave out any .gz.");
            }
            return Optional.empty();
        }
        return Optional.ofNullable(format).map(name -> Dataset.Format.valueOf(name.name()));
    }
}
