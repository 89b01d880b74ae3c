package dev.inarow.internal.learning.grading;

import dev.inarow.agent.Agent;
import dev.inarow.agent.Choice;
import dev.inarow.game.Game;
import dev.inarow.game.Position;
import dev.inarow.internal.runtime.budget.BudgetMeter;
import dev.inarow.job.Budget;
import dev.inarow.job.Monitor;
import dev.inarow.play.Agents;
import dev.inarow.play.Match;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A quick estimate of a learner, on the same positions and with the same chances every time, for its curve. */
public final class QuickGrader {
    private static final Budget BUDGET = Budget.standard().withThreads(1).withMemory(16 << 20);
    private static final int POSITIONS_ON_A_SMALL_BOARD = 1000;
    private static final int NODES = 3000;
    private static final long SEED = 20_000;

    private final Game game;
    private final BudgetMeter meter = new BudgetMeter(Budget.standard(), Monitor.NONE);
    private final MoveGrader examiner;
    private final int size;
    private @Nullable List<Position> positions;

    public QuickGrader(Game game) {
        this.game = game;
        int cells = game.cells().size();
        size = Math.max(1, Math.min(POSITIONS_ON_A_SMALL_BOARD, 16 * POSITIONS_ON_A_SMALL_BOARD / cells));
        examiner = new MoveGrader(game, BUDGET.withNodes(cells <= 16 ? 100 * NODES : NODES), meter);
    }

    /** One move is judged in each position, so a tie between a good move and a bad one counts as often as it is lost. */
    public double mistakeRate(Agent agent) {
        positions = positions == null ? examiner.sample(size, SEED) : positions;
        Agent drawn = (position, budget, monitor) ->
                Choice.of(agent.choose(position, budget, monitor).move().orElseThrow());
        return examiner.mistakesOf(new GradedAgent(drawn, BUDGET, meter), positions)
                .rate();
    }

    public double score(Agent agent) {
        return Match.of(game)
                .withGames(Math.max(2, size / 10 * 2))
                .play(agent, Agents.of("random", game, SEED))
                .score();
    }
}
