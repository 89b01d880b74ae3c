package dev.inarow.cli;

import dev.inarow.batch.Positions;
import dev.inarow.batch.TextFile;
import dev.inarow.input.InputException;
import dev.inarow.internal.text.Wording;
import dev.inarow.job.Budget;
import dev.inarow.logic.Statement;
import dev.inarow.terminal.Terminal;
import java.io.IOException;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Takes statements of logic and a few commands from standard input, and answers each as it comes. */
final class Prompt {
    private static final String HELP = """
            Type a statement, or a definition such as  Wins(P, M) := CrossesWins(ResultingPosition(P, M))
              :at MOVES, :board BOARD      set P
              :count F, :list F            the reachable positions P where F holds
              :nnf F, :latex F             also print F in that form
              :equivalent F; G             whether F and G agree on every P
              :help, :quit
            Variables: P... a position, M... a move, C... a cell, L... a line, as in  exists L forall C in L
            Names: CrossesWins(P), NoughtsWins(P), CrossesToMove(P), NoughtsToMove(P), Draw(P), Over(P), Dead(P),
              Legal(P, M), CrossesCanForceWin(P, 5), NoughtsCanForceWin(P, 5), ResultingPosition(P, M1, M2),
              Content(P, b2), Ply(P), Moves(P), Cells, Lines, X, O, Empty""";

    private final Terminal terminal;
    private final AnswerPrinter printer;
    private final AnswerPrinter.Options defaults;
    private final Budget budget;

    /** The latest statement typed, whose definitions and labels the next may use. */
    private @Nullable Statement latest;

    Prompt(Terminal terminal, AnswerPrinter printer, AnswerPrinter.Options defaults, Budget budget) {
        this.terminal = terminal;
        this.printer = printer;
        this.defaults = defaults;
        this.budget = budget;
    }

    ExitCode run() {
        ExitCode worst = ExitCode.ANSWERED;
        terminal.prompt("Type a statement, :help or :quit.\n> ");
        try {
            TextFile in = new TextFile(terminal.in());
            for (String line = in.nextLine();
                    line != null && !line.strip().matches(":q|:?quit|:?exit");
                    line = in.nextLine()) {
                try {
                    worst = worst.worseOf(execute(line.strip(), in));
                } catch (InputException refusal) {
                    terminal.tell(String.valueOf(refusal.getMessage()));
                    worst = ExitCode.BAD_INPUT;
                }
                terminal.prompt("> ");
            }
        } catch (IOException failure) {
            throw FileProblems.cannot("read", "standard input", failure);
        }
        return worst;
    }

    private ExitCode execute(String line, TextFile in) throws IOException {
        String command = line.startsWith(":") || line.equals("help") ? line.split("\\s", 2)[0] : "";
        String rest = line.substring(command.length()).strip();
        switch (command) {
            case ":help", "help" -> terminal.tell(HELP);
            case ":at" -> printer.position = Positions.read(printer.position.game(), rest);
            case ":board" -> printer.position = printer.position.game().parseBoard(rest);
            case "" -> {
                return printer.answerAll(statements(rest, in), defaults);
            }
            case ":count", ":list", ":nnf", ":latex" -> {
                return printer.answerAll(
                        statements(rest, in),
                        new AnswerPrinter.Options(
                                command.equals(":count"),
                                command.equals(":list"),
                                command.equals(":nnf"),
                                command.equals(":latex"),
                                null));
            }
            case ":equivalent" -> {
                List<Statement> both = statements(rest, in);
                if (both.size() != 2 || both.stream().anyMatch(Statement::isDefinition)) {
                    throw new InputException(":equivalent takes two formulas, with ; between them.");
                }
                return printer.answerAll(
                        both.subList(0, 1),
                        new AnswerPrinter.Options(false, false, false, false, first -> both.get(1)));
            }
            default -> throw new InputException("There is no command " + Wording.quote(command) + ". Type :help.");
        }
        return ExitCode.ANSWERED;
    }

    /** Reads on while the statement is unfinished, up to an empty line. */
    private List<Statement> statements(String start, TextFile in) throws IOException {
        String text = start;
        List<Statement> statements = parse(text);
        while (!statements.isEmpty() && statements.get(statements.size() - 1).isUnfinished()) {
            terminal.prompt("... ");
            String more = in.nextLine();
            if (more == null || more.isBlank()) {
                break;
            }
            text += "\n" + more;
            statements = parse(text);
        }
        latest = statements.isEmpty() ? latest : statements.get(statements.size() - 1);
        return statements;
    }

    private List<Statement> parse(String text) {
        return latest == null
                ? Statement.parseAll("the formula", text, budget, terminal.monitor())
                : latest.parseFollowing("the formula", text, budget, terminal.monitor());
    }
}
