package dev.inarow.cli;

import dev.inarow.game.Position;
import dev.inarow.internal.logic.evaluation.FormulaEvaluator;
import dev.inarow.internal.logic.evaluation.Truth;
import dev.inarow.internal.logic.syntax.Definitions;
import dev.inarow.internal.logic.syntax.Formula;
import dev.inarow.internal.logic.syntax.NormalForm;
import dev.inarow.internal.logic.syntax.Statement;
import dev.inarow.report.AnswerReport;
import dev.inarow.report.FoundPosition;
import dev.inarow.terminal.Terminal;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Answers statements of logic one after another, keeping the definitions among them. */
final class Questioner {
    /** What is wanted beside, or in place of, a statement's value at P. */
    record Wishes(
            boolean count,
            boolean list,
            boolean nnf,
            boolean latex,
            @Nullable Statement equivalentTo) {}

    private final Terminal terminal;
    private final Output output;
    private final FormulaEvaluator inquiry;
    private final Definitions definitions = new Definitions();
    private boolean hasAnswered;

    Position position;

    Questioner(Terminal terminal, Output output, FormulaEvaluator inquiry, Position position) {
        this.terminal = terminal;
        this.output = output;
        this.inquiry = inquiry;
        this.position = position;
    }

    ExitCode answer(List<Statement> statements, Wishes wishes) {
        ExitCode worst = ExitCode.ANSWERED;
        for (Statement statement : statements) {
            if (statement.isDefinition()) {
                definitions.add(statement);
            } else if (!terminal.monitor().isCancelled()) {
                worst = worst.worseOf(terminal.finishing(() -> answer(statement, wishes)));
            }
        }
        return worst;
    }

    private ExitCode answer(Statement statement, Wishes wishes) {
        Formula own = definitions.expand(statement);
        Formula normal = wishes.nnf() ? NormalForm.of(own) : null;
        Statement other = wishes.equivalentTo();
        Formula formula =
                other == null ? own : FormulaEvaluator.equivalence(own, definitions.expand(other), statement.spot());
        if (hasAnswered && !output.json) {
            terminal.println("");
        }
        hasAnswered = true;
        Truth answer = wishes.count() || wishes.list()
                ? inquiry.count(
                        formula, position, wishes.list() ? found -> output.printLine(new FoundPosition(found)) : null)
                : inquiry.ask(formula, position);
        Boolean firstHolds = null;
        if (other != null && !answer.reasons().isEmpty()) {
            firstHolds = inquiry.ask(own, answer.reasons().get(0).position()).holds();
        }
        AnswerReport.Rival rival = other == null ? null : new AnswerReport.Rival(other.formula(), firstHolds);
        AnswerReport report = new AnswerReport(statement.formula(), normal, wishes.latex(), rival, position, answer);
        if (wishes.list() && !output.json) {
            // As comments, so that the whole list is a batch.
            report.line().lines().forEach(line -> terminal.println(("# " + line).strip()));
        } else {
            output.print(report);
        }
        return ExitCode.answeredIf(answer.isComplete());
    }
}
