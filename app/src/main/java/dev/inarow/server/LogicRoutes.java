package dev.inarow.server;

import dev.inarow.game.Game;
import dev.inarow.game.Position;
import dev.inarow.input.InputException;
import dev.inarow.internal.logic.evaluation.FormulaEvaluator;
import dev.inarow.internal.logic.evaluation.Truth;
import dev.inarow.internal.logic.syntax.Definitions;
import dev.inarow.internal.logic.syntax.Formula;
import dev.inarow.internal.logic.syntax.FormulaReader;
import dev.inarow.internal.logic.syntax.NormalForm;
import dev.inarow.internal.logic.syntax.Statement;
import dev.inarow.report.AnswerReport;
import java.util.List;

/** The route that answers statements of logic. */
final class LogicRoutes {
    private static final int ENTRIES_OF_A_STRATEGY = 5000;
    private static final int MAX_STATEMENTS = 20;

    private LogicRoutes() {}

    /** The text may hold definitions. Its last other statement is the one asked. */
    static void ask(Request request, SolverCache desk, Reply reply) {
        Game game = request.game();
        Position position = request.position(game);
        Definitions definitions = new Definitions();
        Statement asked = null;
        List<Statement> statements = FormulaReader.read("the formula", request.required("formula"));
        // Each is written out in full before any budget counts, and can be very large.
        if (statements.size() > MAX_STATEMENTS) {
            throw new InputException(
                    "The server takes up to " + MAX_STATEMENTS + " statements at once. Use 'inarow ask' for more.");
        }
        for (Statement statement : statements) {
            if (statement.isDefinition()) {
                definitions.add(statement);
            } else {
                asked = statement;
            }
        }
        if (asked == null) {
            throw new InputException("There is no statement to answer.");
        }
        Formula formula = definitions.expand(asked);
        Formula normal = request.flag("nnf") ? NormalForm.of(formula) : null;
        FormulaEvaluator inquiry = new FormulaEvaluator(game, request.budget(), reply.monitor(), ENTRIES_OF_A_STRATEGY);
        Truth answer = request.flag("count") ? inquiry.count(formula, position, null) : inquiry.ask(formula, position);
        reply.send(new AnswerReport(asked.formula(), normal, request.flag("latex"), null, position, answer));
    }
}
