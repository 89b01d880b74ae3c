package dev.inarow.cli;

import dev.inarow.game.Game;
import dev.inarow.input.InputException;
import dev.inarow.internal.runtime.store.FileKind;
import dev.inarow.internal.runtime.store.OutputFile;
import dev.inarow.internal.text.Wording;
import dev.inarow.mining.Miner;
import dev.inarow.mining.MiningResult;
import dev.inarow.report.MiningReport;
import dev.inarow.terminal.Terminal;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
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
    private Miner.Learner learner = Miner.Learner.TREE;

    @Option(names = "--class", paramLabel = "COLUMN", description = "The class, by name or number; else the last.")
    private @Nullable String className;

    @Option(names = "--ignore", split = ",", paramLabel = "COLUMNS", description = "Leave out names, numbers or cells.")
    private List<String> ignored = new ArrayList<>();

    @Option(names = "--folds", paramLabel = "N", description = "Test by N stratified folds (default 10).")
    private @Nullable Integer folds;

    @Option(
            names = "--train-rows",
            paramLabel = "N",
            description = "Instead, learn from N rows and test on the rest, if any.")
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

    @Option(
            names = "--sheet",
            paramLabel = "NAME",
            description = "The sheet of a workbook; else the longest that is visible.")
    private @Nullable String sheet;

    @Option(names = "--full", description = "Print the whole tree, every rule and every value, however long.")
    private boolean full;

    @Option(names = "--report", paramLabel = "FILE.html", description = "Also write the findings as one page.")
    private @Nullable Path page;

    @Mixin
    private final BudgetOptions budget = new BudgetOptions();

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
        Miner miner = miner();
        try {
            // Standard input may never end, so it is read while Ctrl-C still ends the process at once.
            byte[] table = read();
            return terminal.finishing(() -> mine(miner, table));
        } catch (OutOfMemoryError full) {
            throw new InputException(
                    "Mining this table does not fit in memory. Try fewer rows, or JAVA_OPTS=-Xmx8g.", full);
        }
    }

    private Miner miner() {
        Miner.Builder options = Miner.builder()
                .learner(learner)
                .ignore(ignored.stream().map(String::strip).toList())
                .inOrder(inOrder)
                .seed(seed)
                .trees(trees)
                .threshold(threshold)
                .onWarning(warning -> terminal.tell("Warning: " + Wording.plain(warning)));
        Optional.ofNullable(className).ifPresent(options::classColumn);
        Optional.ofNullable(folds).ifPresent(options::folds);
        Optional.ofNullable(trainRows).ifPresent(options::trainRows);
        Optional.ofNullable(spec).map(Game::of).ifPresent(options::game);
        Optional.ofNullable(header).ifPresent(options::header);
        Optional.ofNullable(sheet).ifPresent(options::sheet);
        return options.build();
    }

    private byte[] read() {
        try {
            return isPiped() ? terminal.in().readAllBytes() : Files.readAllBytes(file);
        } catch (IOException failure) {
            throw FileProblems.cannot("read", file, failure);
        }
    }

    private ExitCode mine(Miner miner, byte[] table) {
        try (ForceOption.Claims claims = force.claims()) {
            OutputFile report = page == null ? null : claims.add(page, PAGE, file);
            MiningResult result = miner.mine(table, budget.budgetForCounting(), terminal.monitor());
            // A run that was stopped before it had any rows leaves an earlier report as it is.
            if (report != null && result.rows() > 0) {
                write(report, result);
            }
            output.print(new MiningReport(result, full));
            return ExitCode.answeredIf(result.isComplete());
        }
    }

    private boolean isPiped() {
        return file.toString().equals("-");
    }

    private void write(OutputFile report, MiningResult result) {
        try {
            report.write(result.html(isPiped() ? "a table" : String.valueOf(file.getFileName())));
        } catch (IOException failure) {
            throw FileProblems.cannot("write", report.path(), failure);
        }
    }
}
