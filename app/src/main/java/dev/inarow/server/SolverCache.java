package dev.inarow.server;

import dev.inarow.agent.Agent;
import dev.inarow.game.Game;
import dev.inarow.job.Budget;
import dev.inarow.play.Agents;
import dev.inarow.solve.Solver;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Keeps the last game's solver and agent from one request to the next, since the next is mostly one move on. */
final class SolverCache {
    private List<Object> solverFor = List.of();
    private @Nullable Solver solver;
    private @Nullable Game agentFor;
    private @Nullable Agent agent;

    Solver solver(Game game, Budget budget, boolean noBook) {
        List<Object> terms = List.of(game, budget.memory(), budget.threads(), noBook);
        if (solver == null || !terms.equals(solverFor)) {
            Solver.Builder builder = Solver.builder(game).budget(budget);
            solver = (noBook ? builder.noBook() : builder).build();
            solverFor = terms;
        }
        return solver;
    }

    /** Returns an agent that estimates, and leaves solving to others. */
    Agent guesser(Game game) {
        if (agent == null || !Objects.equals(game, agentFor)) {
            agent = Agents.of("engine,solver=off", game);
            agent.newGame();
            agentFor = game;
        }
        return agent;
    }
}
