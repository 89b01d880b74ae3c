package dev.inarow.cli;

import dev.inarow.batch.TextFile;
import dev.inarow.game.Cell;
import dev.inarow.game.Position;
import dev.inarow.input.InputException;
import dev.inarow.report.ExplanationReport;
import dev.inarow.solve.Explanation;
import dev.inarow.terminal.Terminal;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Locale;

/** Lets a person play against a proof, and explains each step. */
final class ExplainSession {
    private static final String HELP =
            "Type a move, or just Enter for the main one; 'back' takes it back, and 'quit' ends.";

    private final Terminal terminal;
    private final Output output;

    /** The steps that were drawn, the latest on top. */
    private final Deque<Explanation> shown = new ArrayDeque<>();

    ExplainSession(Terminal terminal, Output output, Explanation first) {
        this.terminal = terminal;
        this.output = output;
        shown.push(first);
    }

    ExitCode run() {
        ExitCode worst = ExitCode.ANSWERED;
        terminal.flush();
        terminal.prompt("\n" + HELP + "\n> ");
        try {
            TextFile in = new TextFile(terminal.in());
            for (String line = in.nextLine();
                    line != null && !line.strip().matches("(?i):?(q|quit|exit)");
                    line = in.nextLine()) {
                try {
                    obey(line.strip());
                } catch (InputException refusal) {
                    terminal.tell(String.valueOf(refusal.getMessage()));
                    worst = ExitCode.BAD_INPUT;
                }
                terminal.flush();
                terminal.prompt("> ");
            }
        } catch (IOException failure) {
            throw FileProblems.cannot("read", "standard input", failure);
        }
        return worst;
    }

    private void obey(String line) {
        Explanation here = shown.element();
        switch (line.toLowerCase(Locale.ROOT)) {
            case "help", "?" -> terminal.tell(HELP);
            case "back", "undo" -> {
                if (shown.size() == 1) {
                    throw new InputException("There is no move to take back.");
                }
                shown.pop();
                draw(shown.element());
            }
            case "" -> goOn(here.after(mainMove(here)));
            default -> {
                List<Cell> moves = here.position().play(line).moves();
                Explanation reached = here;
                for (Cell move : moves.subList(here.position().ply(), moves.size())) {
                    reached = reached.after(move);
                }
                goOn(reached);
            }
        }
    }

    private static Cell mainMove(Explanation step) {
        Position position = step.position();
        if (position.isOver()) {
            throw new InputException("The game is over. Type 'back' or 'quit'.");
        }
        return step.move()
                .or(() -> step.repliesToAnswer().stream().findFirst())
                .orElse(position.legalMoves().get(0));
    }

    /** Makes the hero's moves with a word on each, and draws the position where the person has to choose again. */
    private void goOn(Explanation reached) {
        Explanation step = reached;
        while (step.move().isPresent()) {
            output.printLine(new ExplanationReport(step));
            step = step.after(step.move().get());
        }
        shown.push(step);
        draw(step);
    }

    private void draw(Explanation step) {
        if (!output.json) {
            terminal.println("");
        }
        output.print(new ExplanationReport(step));
    }
}
