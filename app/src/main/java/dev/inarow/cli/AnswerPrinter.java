package dev.inarow.cli;

import dev.inarow.game.Position;
import dev.inarow.input.InputException;
import dev.inarow.job.Monitor;
import dev.inarow.logic.LogicAnswer;
import dev.inarow.logic.ModelChecker;
import dev.inarow.logic.Statement;
import dev.inarow.report.AnswerReport;
import dev.inarow.report.FoundPosition;
import dev.inarow.report.RefusedStatement;
import dev.inarow.report.Report;
import dev.inarow.terminal.Terminal;
import java.util.List;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** Prints the answers to statements of logic, one after another. */
final class AnswerPrinter {
    /**
     * What is wanted beside, or in place of, a statement's value at P.
     *
     * @param other gives the statement to compare one with
     */
    record Options(
            boolean count,
            boolean list,
            boolean nnf,
            boolean latex,
            @Nullable UnaryOperator<Statement> other) {}

    private final Terminal terminal;
    private final Output output;
    private final ModelChecker checker;
    private boolean hasPrinted;

    /** The position that P stands for. */
    Position position;

    AnswerPrinter(Terminal terminal, Output output, ModelChecker checker, Position position) {
        this.terminal = terminal;
        this.output = output;
        this.checker = checker;
        this.position = position;
    }

    /** One bad statement among several gets its error, and the rest are answered. */
    ExitCode answerAll(List<Statement> statements, Options options) {
        boolean several = statements.stream()
                        .filter(statement -> !statement.isDefinition())
                        .count()
                > 1;
        ExitCode worst = ExitCode.ANSWERED;
        for (Statement statement : statements) {
            if (terminal.monitor().isCancelled()) {
                break;
            }
            try {
                if (statement.error().isPresent()) {
                    throw new InputException(statement.error().get());
                }
                if (!statement.isDefinition()) {
                    worst = worst.worseOf(terminal.finishing(() -> answer(statement, options)));
                }
            } catch (InputException refusal) {
                if (statements.size() == 1) {
                    throw refusal;
                }
                String error = String.valueOf(refusal.getMessage());
                if (several && !statement.isDefinition()) {
                    print(new RefusedStatement(statement, error), options.list());
                }
                terminal.flush();
                terminal.tell(error);
                worst = ExitCode.BAD_INPUT;
            }
        }
        return worst;
    }

    private ExitCode answer(Statement statement, Options options) {
        Statement normal = options.nnf() ? statement.normalForm() : null;
        Statement other = options.other() == null ? null : options.other().apply(statement);
        LogicAnswer answer = evaluate(statement, other, options);
        Report report =
                new AnswerReport(statement, normal, options.latex(), other, options.count() || options.list(), answer);
        print(report, options.list());
        return ExitCode.answeredIf(answer.isComplete());
    }

    private LogicAnswer evaluate(Statement statement, @Nullable Statement other, Options options) {
        Monitor monitor = terminal.monitor();
        if (other != null) {
            return checker.compare(statement, other, monitor);
        }
        if (options.list()) {
            return checker.list(statement, position, found -> output.printLine(new FoundPosition(found)), monitor);
        }
        return options.count()
                ? checker.count(statement, position, monitor)
                : checker.ask(statement, position, monitor);
    }

    /** After a list of positions the text is printed as comments, so that the whole is a batch. */
    private void print(Report report, boolean asComment) {
        if (hasPrinted && !output.json) {
            terminal.println("");
        }
        hasPrinted = true;
        if (asComment && !output.json) {
            report.line().lines().forEach(line -> terminal.println(("# " + line).strip()));
        } else {
            output.print(report);
        }
    }
}
