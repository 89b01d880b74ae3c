package dev.inarow.cli;

import dev.inarow.batch.Positions;
import dev.inarow.batch.TextFile;
import dev.inarow.game.Game;
import dev.inarow.game.Position;
import dev.inarow.input.InputException;
import dev.inarow.internal.logic.evaluation.FormulaEvaluator;
import dev.inarow.internal.logic.syntax.FormulaReader;
import dev.inarow.internal.logic.syntax.Statement;
import dev.inarow.terminal.Terminal;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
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
            "  inarow ask tictactoe 'CrossesCanForceWin(P, 3) and not CrossesCanForceWin(P, 1)' --count",
            "  inarow ask tictactoe 'Draw(P)' --equivalent 'Ply(P) = 9'",
            "  inarow ask tictactoe --file examples/lesson.logic"
        })
final class AskCommand implements Subcommand {
    private static final long DEFAULT_MEMORY = 768L << 20;
    private static final int ENTRIES_IN_TEXT = 60;
    private static final int ENTRIES_IN_JSON = 5000;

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
            description = "Statements to answer; beside a FORMULA, just definitions.")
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
        Position position = Positions.read(game, board, moves);
        int mostEntries = entries != null ? entries : output.json ? ENTRIES_IN_JSON : ENTRIES_IN_TEXT;
        FormulaEvaluator inquiry = new FormulaEvaluator(
                game, budget.budgetWithUsualMemory(DEFAULT_MEMORY), terminal.monitor(), mostEntries);
        Questioner questioner = new Questioner(terminal, output, inquiry, position);
        if (file == null && words.isEmpty()) {
            return new Prompt(terminal, questioner, wishes()).run();
        }
        List<Statement> statements = new ArrayList<>(file == null ? List.of() : read(file));
        if (!words.isEmpty()) {
            statements.removeIf(statement -> !statement.isDefinition());
            statements.addAll(
                    words.equals(List.of("-"))
                            ? read(Path.of("-"))
                            : FormulaReader.read("the formula", String.join(" ", words)));
        }
        if (statements.stream().allMatch(Statement::isDefinition)) {
            throw new InputException(
                    "There is no statement to answer" + (statements.isEmpty() ? "." : ", only definitions."));
        }
        return questioner.answer(statements, wishes());
    }

    private Questioner.Wishes wishes() {
        List<Statement> statements = other == null ? List.of() : FormulaReader.read("the other formula", other);
        if (other != null && (statements.size() != 1 || statements.get(0).isDefinition())) {
            throw new InputException("--equivalent takes one formula.");
        }
        return new Questioner.Wishes(count, list, nnf, latex, other == null ? null : statements.get(0));
    }

    private List<Statement> read(Path source) {
        boolean piped = source.toString().equals("-");
        try (InputStream in = terminal.open(source)) {
            return FormulaReader.read(piped ? "standard input" : source.toString(), new TextFile(in).rest());
        } catch (IOException failure) {
            throw FileProblems.cannot("read", source, failure);
        }
    }
}
