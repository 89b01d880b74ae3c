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
import dev.inarow.job.Monitor;
import dev.inarow.play.Agents;
import dev.inarow.report.MoveReport;
import dev.inarow.report.ReviewReport;
import dev.inarow.report.SolutionReport;
import dev.inarow.report.ValuesReport;
import dev.inarow.solve.Detail;
import dev.inarow.solve.Proof;
import dev.inarow.solve.Solver;
import java.time.Duration;
import java.util.EnumSet;
import java.util.Set;

/** The routes that solve or play. */
final class SearchRoutes {
    private static final Duration TIME_FOR_A_MOVE = Duration.ofSeconds(1);

    private SearchRoutes() {}

    static void solve(Request request, SolverCache desk, Reply reply) {
        Game game = request.game();
        Set<Detail> details = EnumSet.noneOf(Detail.class);
        if (request.flag("distance")) {
            details.add(Detail.DISTANCE);
        }
        if (request.flag("each")) {
            details.add(Detail.EACH_MOVE);
        }
        Position position = request.position(game);
        Solver solver = desk.solver(game, request.budget(), request.flag("noBook"));
        reply.send(new SolutionReport(solver.solve(position, details, request.budget(), Monitor.NONE), details));
    }

    static void proof(Request request, SolverCache desk, Reply reply) {
        Game game = request.game();
        Position position = request.position(game);
        Monitor deadline = new BudgetMeter(request.budget(), Monitor.NONE).asMonitor();
        Solver solver = Solver.builder(game).budget(request.budget()).build();
        Proof proof = solver.prove(solver.solve(position, Set.of(), deadline), deadline)
                .orElseThrow(() -> new Refusal(
                        422, "No proof was found in the time allowed. 'inarow solve --proof' can take longer."));
        reply.sendFile("game.proof", proof.toBytes());
    }

    static void move(Request request, SolverCache desk, Reply reply) {
        Game game = request.game();
        Position position = request.position(game);
        Agent agent = Agents.of(request.agent(), game, request.seed());
        agent.newGame();
        reply.send(MoveReport.ask(agent, position, request.budget(TIME_FOR_A_MOVE), Monitor.NONE));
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
                analyst.analyse(position, budget, reply.whileHeard(), values -> reply.stream(new ValuesReport(values)));
        reply.stream(new ValuesReport(last));
    }

    /** The time is for the whole game, and most of it is shared out among the positions. */
    static void review(Request request, SolverCache desk, Reply reply) {
        Game game = request.game();
        Position end = request.position(game);
        Budget budget = MoveBudget.withHalfMemory(request.budget());
        Budget each = budget.withTime(
                budget.time().orElseThrow().dividedBy(2L + 3L * end.ply() / 2).plusNanos(1));
        BudgetMeter meter = new BudgetMeter(budget, reply.whileHeard());
        reply.stream(new ReviewReport(new Reviewer(game, desk.guesser(game), each).review(end, 0, meter.asMonitor())));
    }
}
