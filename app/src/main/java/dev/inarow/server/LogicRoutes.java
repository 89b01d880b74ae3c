package dev.inarow.server;

import dev.inarow.game.Game;
import dev.inarow.game.Position;
import dev.inarow.logic.LogicAnswer;
import dev.inarow.logic.ModelChecker;
import dev.inarow.logic.Statement;
import dev.inarow.report.AnswerReport;

/** The route that answers statements of logic. */
final class LogicRoutes {
    private LogicRoutes() {}

    /** The text may hold definitions. Its last other statement is the one asked. */
    static void ask(Request request, SolverCache solvers, Reply reply) {
        Game game = request.game();
        Position position = request.position(game);
        Statement statement = Statement.parse(request.required("formula"), request.budget(), reply.monitor());
        Statement normal = request.flag("nnf") ? statement.normalForm() : null;
        ModelChecker checker = ModelChecker.of(game).withBudget(request.budget());
        boolean counting = request.flag("count");
        LogicAnswer answer = counting
                ? checker.count(statement, position, reply.monitor())
                : checker.ask(statement, position, reply.monitor());
        reply.send(new AnswerReport(statement, normal, request.flag("latex"), null, counting, answer));
    }
}
