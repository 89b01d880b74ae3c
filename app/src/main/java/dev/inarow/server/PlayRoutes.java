package dev.inarow.server;

import dev.inarow.agent.Agent;
import dev.inarow.game.Game;
import dev.inarow.game.Position;
import dev.inarow.internal.runtime.budget.BudgetMeter;
import dev.inarow.job.Budget;
import dev.inarow.play.Agents;
import dev.inarow.report.MoveReport;
import dev.inarow.report.RankingReport;
import dev.inarow.report.ReviewReport;
import dev.inarow.review.MoveRanker;
import dev.inarow.review.RankedMoves;
import dev.inarow.review.Reviewer;
import java.time.Duration;

/** The routes that choose, rank and review moves. */
final class PlayRoutes {
    private static final Duration DEFAULT_TIME_OF_A_MOVE = Duration.ofSeconds(1);
    private static final long MIN_MEMORY = 1L << 20;

    private PlayRoutes() {}

    static void move(Request request, SolverCache cache, Reply reply) {
        Game game = request.game();
        Position position = request.position(game);
        Agent agent = Agents.of(request.agent(), game, request.seed());
        agent.newGame();
        Integer top =
                request.count("top", 1, Integer.MAX_VALUE).map(Long::intValue).orElse(null);
        reply.send(MoveReport.ask(agent, position, top, request.budget(DEFAULT_TIME_OF_A_MOVE), reply.monitor()));
    }

    static void analysis(Request request, SolverCache cache, Reply reply) {
        Game game = request.game();
        Position position = request.position(game);
        Budget budget = budgetOfEachSearch(request);
        RankedMoves last = MoveRanker.of(cache.solver(game, budget, false), cache.guesser(game))
                .rank(position, budget, reply.monitor(), soFar -> reply.stream(new RankingReport(soFar)));
        reply.stream(new RankingReport(last));
    }

    /** The request's time is for the whole game. A position gets two thirds of its share, as some are searched twice. */
    static void review(Request request, SolverCache cache, Reply reply) {
        Game game = request.game();
        Position end = request.position(game);
        Budget budget = budgetOfEachSearch(request);
        Budget perPosition = budget.withTime(
                budget.time().orElseThrow().dividedBy(2L + 3L * end.ply() / 2).plusNanos(1));
        BudgetMeter meter = new BudgetMeter(budget, reply.monitor());
        Reviewer reviewer = Reviewer.of(game, cache.guesser(game), perPosition);
        reply.stream(new ReviewReport(reviewer.review(end, request.madeUpMoves(game), meter.asMonitor())));
    }

    /** The solver and the agent each have a table, and so half of the request's memory. */
    private static Budget budgetOfEachSearch(Request request) {
        Budget budget = request.budget();
        return budget.withMemory(Math.max(MIN_MEMORY, budget.memory() / 2));
    }
}
