package dev.inarow.server;

import dev.inarow.agent.Agent;
import dev.inarow.game.Game;
import dev.inarow.game.Position;
import dev.inarow.input.InputException;
import dev.inarow.internal.arena.agents.MoveBudget;
import dev.inarow.internal.arena.review.Analyst;
import dev.inarow.internal.arena.review.MoveValues;
import dev.inarow.internal.arena.review.Reviewer;
import dev.inarow.internal.runtime.budget.BudgetMeter;
import dev.inarow.job.Budget;
import dev.inarow.play.Agents;
import dev.inarow.report.MoveReport;
import dev.inarow.report.ReviewReport;
import dev.inarow.report.ValuesReport;
import java.time.Duration;

/** The routes that choose, rank and review moves. */
final class PlayRoutes {
    private static final Duration TIME_FOR_A_MOVE = Duration.ofSeconds(1);

    private PlayRoutes() {}

    static void move(Request request, SolverCache desk, Reply reply) {
        Game game = request.game();
        Position position = request.position(game);
        Agent agent = Agents.of(request.agent(), game, request.seed());
        agent.newGame();
        reply.send(MoveReport.ask(agent, position, request.budget(TIME_FOR_A_MOVE), reply.monitor()));
    }

    static void analysis(Request request, SolverCache desk, Reply reply) {
        Game game = request.game();
        Position position = request.position(game);
        if (position.isOver()) {
            throw new InputException("The game ended at move " + position.ply() + ", so there is no move to value.");
        }
        Budget budget = MoveBudget.withHalfMemory(request.budget());
        Analyst analyst = new Analyst(desk.solver(game, budget, false), desk.guesser(game));
        MoveValues last =
                analyst.analyse(position, budget, reply.monitor(), values -> reply.stream(new ValuesReport(values)));
        reply.stream(new ValuesReport(last));
    }

    /** The time is for the whole game, and most of it is shared out among the positions. */
    static void review(Request request, SolverCache desk, Reply reply) {
        Game game = request.game();
        Position end = request.position(game);
        Budget budget = MoveBudget.withHalfMemory(request.budget());
        Budget each = budget.withTime(
                budget.time().orElseThrow().dividedBy(2L + 3L * end.ply() / 2).plusNanos(1));
        BudgetMeter meter = new BudgetMeter(budget, reply.monitor());
        reply.stream(new ReviewReport(new Reviewer(game, desk.guesser(game), each).review(end, 0, meter.asMonitor())));
    }
}
