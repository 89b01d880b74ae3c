package dev.inarow.server;

import dev.inarow.game.Game;
import dev.inarow.game.Position;
import dev.inarow.game.Side;
import dev.inarow.internal.runtime.budget.BudgetMeter;
import dev.inarow.job.Monitor;
import dev.inarow.report.ExplanationReport;
import dev.inarow.report.NoProofReport;
import dev.inarow.report.Report;
import dev.inarow.report.SolveQuestion;
import dev.inarow.solve.Proof;
import dev.inarow.solve.Solver;
import java.util.Optional;
import java.util.Set;

/** The routes that solve and prove. */
final class SolveRoutes {
    private SolveRoutes() {}

    static void solve(Request request, SolverCache solvers, Reply reply) {
        Game game = request.game();
        SolveQuestion question = new SolveQuestion(
                request.flag("distance"),
                request.flag("each"),
                request.flag("line"),
                SolveQuestion.threatsOf(request.text("by").orElse(null)));
        Position position = request.position(game);
        Solver solver = solvers.solver(game, request.budget(), request.flag("noBook"));
        reply.send(question.ask(solver, position, request.budget(), reply.monitor()));
    }

    static void proof(Request request, SolverCache solvers, Reply reply) {
        Game game = request.game();
        Position position = request.position(game);
        Monitor deadline = new BudgetMeter(request.budget(), reply.monitor()).asMonitor();
        Solver solver = Solver.builder(game).budget(request.budget()).build();
        Proof proof = solver.prove(solver.solve(position, Set.of(), deadline), deadline)
                .orElseThrow(() -> new Refusal(
                        422, "No proof was found in the time allowed. 'inarow solve --proof' can take longer."));
        reply.sendFile("game.proof", proof.toBytes());
    }

    static void explain(Request request, SolverCache solvers, Reply reply) {
        Game game = request.game();
        Position position = request.position(game);
        Optional<Side> hero = request.text("side").map(given -> request.choice("side", Side.X));
        Monitor deadline = new BudgetMeter(request.budget(), reply.monitor()).asMonitor();
        Optional<Proof> proof =
                Solver.builder(game).budget(request.budget()).build().findProof(position, deadline);
        reply.send(proof.map(found -> hero.isEmpty() ? found.explain(position) : found.explain(position, hero.get()))
                .<Report>map(ExplanationReport::new)
                .orElseGet(NoProofReport::new));
    }
}
