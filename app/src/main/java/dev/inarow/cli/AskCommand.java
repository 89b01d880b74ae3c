package dev.inarow.cli;

import dev.inarow.batch.Positions;
import dev.inarow.batch.TextFile;
import dev.inarow.game.Game;
import dev.inarow.game.Position;
import dev.inarow.input.InputException;
import dev.inarow.job.Budget;
import dev.inarow.logic.ModelChecker;
import dev.inarow.logic.Statement;
import dev.inarow.terminal.Terminal;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        description = {
            "Evaluate a statement of predicate logic about positions, and show why.",
            "With no formula and no file, it prompts for them."
        },
        footerHeading = "%nExamples:%n",
        footer = {
            "  inarow ask tictactoe 'exists M CrossesWins(ResultingPosition(P, M))' --board .xo/xxo/o..",
            "  inarow ask tictactoe 'exists M1 forall M2 ... exists M9 CrossesWins(...)'",
            "  inarow ask tictactoe 'CrossesCanForceWin(P, 3) and not CrossesCanForceWin(P, 1)' --count",
            "  inarow ask tictactoe 'Draw(P)' --equivalent 'Ply(P) = 9'",
            "  inarow ask tictactoe --file examples/lesson.logic"
        })
final class AskCommand implements Subcommand {
    private static final long DEFAULT_MEMORY = 768L << 20;
    private static final int DEFAULT_ENTRIES_IN_TEXT = 60;
    private static final int DEFAULT_ENTRIES_IN_JSON = 5000;
    private static final Path STANDARD_INPUT = Path.of("-");

    @Parameters(index = "0", paramLabel = "GAME", description = GameNames.HELP, completionCandidates = GameNames.class)
    private String spec = "";

    @Parameters(
            index = "1..*",
            paramLabel = "FORMULA",
            description = "In ASCII, Unicode or LaTeX; - is standard input.")
    private List<String> words = new ArrayList<>();

    @Option(
            names = "--file",
            paramLabel = "FILE",
            description = "Statements to answer; beside a FORMULA, just definitions and labels.")
    private @Nullable Path file;

    @Option(
            names = "--at",
            paramLabel = "MOVES",
            description = "P is the position after these moves (default: the start).")
    private String moves = "";

    @Option(names = "--board", paramLabel = "BOARD", description = "P is this board, rows from the top: '.xo/xxo/o..'.")
    private @Nullable String board;

    @Option(names = "--count", description = "Count the reachable positions P where it holds.")
    private boolean count;

    @Option(names = "--list", description = "List them too.")
    private boolean list;

    @Option(names = "--nnf", description = "Also print it with the negations pushed inside every quantifier.")
    private boolean nnf;

    @Option(names = "--latex", description = "Also print it in LaTeX.")
    private boolean latex;

    @Option(
            names = "--equivalent",
            paramLabel = "OTHER",
            description = "Ask whether it agrees with OTHER on every reachable P.")
    private @Nullable String other;

    @Option(
            names = "--tree",
            paramLabel = "N",
            description = "Show a strategy as deep as fits N entries (default: 60; in JSON 5000).")
    private @Nullable Integer entries;

    @Mixin
    private final NotationOptions notation = new NotationOptions();

    @Mixin
    private final BudgetOptions budget = new BudgetOptions();

    @Mixin
    private final Output output;

    private final Terminal terminal;

    AskCommand(Terminal terminal) {
        this.terminal = terminal;
        output = new Output(terminal);
    }

    @Override
    public ExitCode run() {
        if (other != null && (count || list)) {
            throw new InputException(
                    "--equivalent does not go with --count or --list. To count where two formulas differ, count 'not (A <-> B)'.");
        }
        Game game = Game.of(spec);
        Position position = Positions.read(notation.readerOf(game), board, moves);
        int maxEntries = entries != null ? entries : output.json ? DEFAULT_ENTRIES_IN_JSON : DEFAULT_ENTRIES_IN_TEXT;
        ModelChecker checker = ModelChecker.of(game).withBudget(limits()).withMaxReasons(maxEntries);
        AnswerPrinter printer = new AnswerPrinter(terminal, output, checker, position);
        AnswerPrinter.Options options =
                new AnswerPrinter.Options(count, list, nnf, latex, other == null ? null : this::otherAfter);
        if (file == null && words.isEmpty()) {
            return new Prompt(terminal, printer, options, limits()).run();
        }
        List<Statement> statements = statements();
        if (statements.stream()
                .allMatch(statement ->
                        statement.isDefinition() && statement.error().isEmpty())) {
            throw new InputException(
                    "There is no statement to answer" + (statements.isEmpty() ? "." : ", only definitions."));
        }
        return printer.answerAll(statements, options);
    }

    private Budget limits() {
        return budget.budgetWithUsualMemory(DEFAULT_MEMORY);
    }

    /** Beside a formula, a file gives only its definitions and labels. */
    private List<Statement> statements() {
        List<Statement> inFile =
                file == null ? List.of() : Statement.parseAll(nameOf(file), read(file), limits(), terminal.monitor());
        if (words.isEmpty() || inFile.stream().anyMatch(Statement::isOutOfBudget)) {
            return inFile;
        }
        boolean piped = words.equals(List.of("-"));
        String source = piped ? nameOf(STANDARD_INPUT) : "the formula";
        String text = piped ? read(STANDARD_INPUT) : String.join(" ", words);
        List<Statement> statements =
                new ArrayList<>(inFile.stream().filter(Statement::isDefinition).toList());
        statements.addAll(
                inFile.isEmpty()
                        ? Statement.parseAll(source, text, limits(), terminal.monitor())
                        : inFile.get(inFile.size() - 1).parseFollowing(source, text, limits(), terminal.monitor()));
        return statements;
    }

    private Statement otherAfter(Statement first) {
        List<Statement> statements =
                first.parseFollowing("the other formula", Objects.requireNonNull(other), limits(), terminal.monitor());
        if (statements.size() != 1 || statements.get(0).isDefinition()) {
            throw new InputException("--equivalent takes one formula.");
        }
        return statements.get(0);
    }

    private static String nameOf(Path source) {
        return source.equals(STANDARD_INPUT) ? "standard input" : source.toString();
    }

    private String read(Path source) {
        try (InputStream in = terminal.open(source)) {
            return new TextFile(in).rest();
        } catch (IOException failure) {
            throw FileProblems.cannot("read", source, failure);
        }
    }
}
