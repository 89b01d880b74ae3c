package dev.inarow.cli;

import dev.inarow.game.Game;
import dev.inarow.input.InputException;
import dev.inarow.internal.mining.analysis.ClassifierKind;
import dev.inarow.internal.mining.analysis.Findings;
import dev.inarow.internal.mining.analysis.MiningPlan;
import dev.inarow.internal.mining.analysis.Roles;
import dev.inarow.internal.mining.page.MiningPage;
import dev.inarow.internal.mining.table.Table;
import dev.inarow.internal.mining.table.Warnings;
import dev.inarow.internal.runtime.store.FileKind;
import dev.inarow.internal.runtime.store.OutputFile;
import dev.inarow.report.MiningReport;
import dev.inarow.report.MiningText;
import dev.inarow.terminal.Terminal;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        description = {
            "Learn to tell a table's class from its other columns, and test how well.",
            "A table of boards is recognised, and its rows are checked against the rules."
        },
        footerHeading = "%nExamples:%n",
        footer = {
            "  inarow mine tic-tac-toe.data --report report.html",
            "  inarow mine tic-tac-toe.data --learner esx --threshold 0.75",
            "  inarow mine survey.xlsx --class answer --ignore id,date --train-rows 600"
        })
final class MineCommand implements Subcommand {
    private static final FileKind PAGE = FileKind.ofPage("mining report", "Mining ");

    @Parameters(paramLabel = "FILE", description = "CSV, TSV, ARFF or xlsx, gzipped or not; - is standard input.")
    private Path file = Path.of("");

    @Option(names = "--learner", paramLabel = "NAME", description = "tree (the default), cart, forest or esx.")
    private ClassifierKind learner = ClassifierKind.TREE;

    @Option(names = "--class", paramLabel = "COLUMN", description = "The class, by name or number; else the last.")
    private @Nullable String className;

    @Option(names = "--ignore", split = ",", paramLabel = "COLUMNS", description = "Leave out names, numbers or cells.")
    private List<String> ignored = new ArrayList<>();

    @Option(names = "--folds", paramLabel = "N", description = "Test by N stratified folds (default 10).")
    private @Nullable Integer folds;

    @Option(names = "--train-rows", paramLabel = "N", description = "Instead, learn from N rows and test on the rest.")
    private @Nullable Integer trainRows;

    @Option(names = "--in-order", description = "Do not shuffle the rows.")
    private boolean inOrder;

    @Option(names = "--seed", paramLabel = "N", description = "Seed the shuffle and the forest (default 1).")
    private long seed = 1;

    @Option(names = "--trees", paramLabel = "N", description = "The size of the forest (default 100).")
    private int trees = 100;

    @Option(
            names = "--threshold",
            paramLabel = "SHARE",
            description = "From here a value is highly necessary or sufficient (default 0.8).")
    private double threshold = 0.8;

    @Option(
            names = "--game",
            paramLabel = "GAME",
            description = "The game whose boards the rows are, if it is not a named one.",
            completionCandidates = GameNames.class)
    private @Nullable String spec;

    @Option(names = "--header", negatable = true, description = "Say whether the first row names the columns.")
    private @Nullable Boolean header;

    @Option(names = "--sheet", paramLabel = "NAME", description = "The sheet of a workbook; else the longest.")
    private @Nullable String sheet;

    @Option(names = "--full", description = "Print the whole tree, every rule and every value, however long.")
    private boolean full;

    @Option(names = "--report", paramLabel = "FILE.html", description = "Also write the findings as one page.")
    private @Nullable Path page;

    @Mixin
    private final ForceOption force = new ForceOption();

    @Mixin
    private final Output output;

    private final Terminal terminal;

    MineCommand(Terminal terminal) {
        this.terminal = terminal;
        output = new Output(terminal);
    }

    @Override
    public ExitCode run() {
        long start = System.nanoTime();
        MiningPlan plan = new MiningPlan(learner, folds, trainRows, inOrder, seed, trees, threshold);
        Roles roles =
                new Roles(className, ignored.stream().map(String::strip).toList(), spec == null ? null : Game.of(spec));
        Findings findings;
        try (ForceOption.Claims claims = force.claims()) {
            OutputFile report = page == null ? null : claims.add(page, PAGE, file);
            findings = mine(roles, plan);
            if (report != null) {
                write(report, findings);
            }
        }
        output.print(new MiningReport(findings, full, Duration.ofNanos(System.nanoTime() - start)));
        return ExitCode.ANSWERED;
    }

    /** The warnings are printed even if mining fails, since they may explain why. */
    private Findings mine(Roles roles, MiningPlan plan) {
        Warnings warnings = new Warnings();
        try {
            byte[] bytes = isPiped() ? terminal.in().readAllBytes() : Files.readAllBytes(file);
            String note = learner == ClassifierKind.FOREST ? "growing forests; fewer --trees take less time" : "mining";
            return terminal.ticking(note, () -> {
                Table table = Table.read(bytes, new Table.Hints(header, sheet), warnings);
                return Findings.of(roles.from(table, warnings), plan, warnings);
            });
        } catch (IOException failure) {
            throw FileProblems.cannot("read", file, failure);
        } catch (OutOfMemoryError full) {
            throw new InputException(
                    "Mining this table does not fit in memory. Try fewer rows or --trees, or JAVA_OPTS=-Xmx8g.", full);
        } finally {
            warnings.all().forEach(warning -> terminal.tell("Warning: " + MiningText.printable(warning)));
        }
    }

    private boolean isPiped() {
        return file.toString().equals("-");
    }

    private void write(OutputFile report, Findings findings) {
        try {
            report.write(MiningPage.write(isPiped() ? "a table" : String.valueOf(file.getFileName()), findings));
        } catch (IOException failure) {
            throw FileProblems.cannot("write", report.path(), failure);
        }
    }
}
