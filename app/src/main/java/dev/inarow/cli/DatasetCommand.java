package dev.inarow.cli;

import dev.inarow.input.InputException;
import dev.inarow.internal.board.Rules;
import dev.inarow.internal.dataset.ClusterOptions;
import dev.inarow.internal.dataset.Dataset;
import dev.inarow.internal.dataset.DatasetFile;
import dev.inarow.internal.dataset.DatasetKind;
import dev.inarow.internal.dataset.Format;
import dev.inarow.internal.dataset.Label;
import dev.inarow.internal.dataset.Selection;
import dev.inarow.internal.notation.SpecReader;
import dev.inarow.internal.runtime.budget.BudgetMeter;
import dev.inarow.job.Budget;
import dev.inarow.report.DatasetReport;
import dev.inarow.terminal.Terminal;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Locale;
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
    private @Nullable Label label;

    @Option(
            names = "--format",
            paramLabel = "uci|csv|arff|jsonl|parquet",
            description = "Default: by the file's ending, else csv. Parquet needs --spark.")
    private @Nullable Format format;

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
        Dataset dataset = dataset();
        return terminal.finishing(() -> {
            try (ForceOption.Claims claims = force.claims()) {
                if (!isPiped()) {
                    claims.add(file, DatasetKind.DATA_SET);
                }
                return spark.wantSpark() ? writeOnSpark(dataset) : write(dataset, null);
            }
        });
    }

    private ExitCode writeOnSpark(Dataset dataset) {
        long memory = budget.budget().memory();
        return spark.run(
                terminal,
                dataset.rules().spec(),
                distinct,
                (cluster, plies) -> write(dataset, new ClusterOptions(cluster, plies, memory)));
    }

    private ExitCode write(Dataset dataset, @Nullable ClusterOptions spread) {
        Budget limits = budget.budgetForCounting();
        BudgetMeter meter = new BudgetMeter(limits, terminal.monitor());
        if (isPiped()) {
            boolean complete = dataset.write(0, terminal::println, terminal::tell, spread, limits, meter)
                    .complete();
            if (!complete) {
                terminal.tell("The data set is not finished. With --out FILE, a stopped one can be resumed.");
            }
            return ExitCode.answeredIf(complete);
        }
        try {
            Dataset.Outcome outcome = new DatasetFile(dataset, file, spread).write(terminal::tell, limits, meter);
            output.print(new DatasetReport(outcome, file, meter.elapsed()));
            return ExitCode.answeredIf(outcome.complete());
        } catch (IOException failure) {
            throw FileProblems.cannot("write", file, failure);
        }
    }

    private boolean isPiped() {
        return file.toString().equals("-");
    }

    private Dataset dataset() {
        Rules rules = SpecReader.read(spec);
        if (ply != null && (ply < 0 || ply > rules.grid().size())) {
            throw new InputException("--ply must be from 0 to " + rules.grid().size() + ", not " + ply + ".");
        }
        if (sample != null && sample < 1) {
            throw new InputException("--sample must be 1 or more, not " + sample + ".");
        }
        if (finalOnly && noThreats) {
            throw new InputException(
                    "--final and --no-threats leave no position: the second keeps only unfinished games.");
        }
        boolean jsonRows = output.json && isPiped();
        if (jsonRows && format != null && format != Format.JSONL) {
            throw new InputException(
                    "--json keeps standard output for JSON, so the rows need --out FILE or --format jsonl.");
        }
        Format chosen = format != null ? format : jsonRows ? Format.JSONL : Format.ofFile(file.toString());
        if (chosen == Format.PARQUET) {
            spark.requireFor("Parquet");
            if (isPiped() || file.toString().toLowerCase(Locale.ROOT).endsWith(".gz")) {
                throw new InputException("Parquet needs --out FILE, and is packed already: leave out any .gz.");
            }
        }
        Label usual = !finalOnly ? Label.VALUE : chosen == Format.UCI ? Label.XWINS : Label.RESULT;
        Selection selection = new Selection(
                finalOnly,
                ply == null ? Selection.ANY_PLY : ply,
                noThreats,
                distinct,
                sample == null ? Selection.ALL : sample,
                seed);
        return new Dataset(rules, selection, label != null ? label : usual, chosen);
    }
}
