package dev.inarow.cli;

import dev.inarow.batch.Positions;
import dev.inarow.batch.TextFile;
import dev.inarow.input.InputException;
import dev.inarow.internal.logic.syntax.FormulaReader;
import dev.inarow.internal.logic.syntax.Statement;
import dev.inarow.internal.logic.syntax.Vocabulary;
import dev.inarow.internal.text.Wording;
import dev.inarow.terminal.Terminal;
import java.io.IOException;
import java.util.List;

/** Takes statements of logic and a few commands from standard input, and answers each as it comes. */
final class Prompt {
    private static final String HELP = """
            Type a statement, or a definition such as  Wins(P, M) := CrossesWins(ResultingPosition(P, M))
              :at MOVES, :board BOARD      set P
              :count F, :list F            the reachable positions P where F holds
              :nnf F, :latex F             also print F in that form
              :equivalent F; G             whether F and G agree on every P
              :help, :quit
            Names:\s""" + String.join(", ", Vocabulary.SAMPLES);

    private final Terminal terminal;
    private final Questioner questioner;
    private final Questioner.Wishes usual;

    Prompt(Terminal terminal, Questioner questioner, Questioner.Wishes usual) {
        this.terminal = terminal;
        this.questioner = questioner;
        this.usual = usual;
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
                    worst = worst.worseOf(obey(line.strip(), in));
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

    private ExitCode obey(String line, TextFile in) throws IOException {
        String command = line.startsWith(":") || line.equals("help") ? line.split("\\s", 2)[0] : "";
        String rest = line.substring(command.length()).strip();
        switch (command) {
            case ":help", "help" -> terminal.tell(HELP);
            case ":at" -> questioner.position = Positions.read(questioner.position.game(), rest);
            case ":board" -> questioner.position = questioner.position.game().parseBoard(rest);
            case "" -> {
                return questioner.answer(statements(rest, in), usual);
            }
            case ":count", ":list", ":nnf", ":latex" -> {
                return questioner.answer(
                        statements(rest, in),
                        new Questioner.Wishes(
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
                return questioner.answer(
                        both.subList(0, 1), new Questioner.Wishes(false, false, false, false, both.get(1)));
            }
            default -> throw new InputException("There is no command " + Wording.quote(command) + ". Type :help.");
        }
        return ExitCode.ANSWERED;
    }

    /** Reads on while the statement is unfinished, up to an empty line. */
    private List<Statement> statements(String start, TextFile in) throws IOException {
        String text = start;
        while (FormulaReader.isUnfinished(text)) {
            terminal.prompt("... ");
            String more = in.nextLine();
            if (more == null || more.isBlank()) {
                break;
            }
            text += "\n" + more;
        }
        return FormulaReader.read("the formula", text);
    }
}
