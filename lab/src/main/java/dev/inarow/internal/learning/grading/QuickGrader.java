package dev.inarow.internal.learning.grading;

import dev.inarow.agent.Agent;
import dev.inarow.game.Cell;
import dev.inarow.game.Game;
import dev.inarow.game.Position;
import dev.inarow.internal.runtime.budget.BudgetMeter;
import dev.inarow.internal.runtime.budget.Stopped;
import dev.inarow.job.Budget;
import dev.inarow.job.Monitor;
import dev.inarow.play.Agents;
import dev.inarow.play.Match;
import java.util.List;
import java.util.Optional;

/** Estimates a model's strength for its learning curve, on the same positions and against the same opponent each time. */
public final class QuickGrader {
    private static final Budget BUDGET = Budget.standard().withThreads(1).withMemory(16 << 20);
    private static final int POSITIONS_ON_A_SMALL_BOARD = 1000;
    private static final int SMALL_BOARD_CELLS = 16;
    private static final int NODES = 3000;
    private static final int MIN_GAMES_FOR_A_SCORE = 20;
    private static final long SEED = 20_000;

    /** On a larger board the sample would be too small to give a rate, and just setting the solver up is slow. */
    private static final int MAX_CELLS_TO_SAMPLE = 1000;

    private record Labeller(MoveGrader moveGrader, PositionSample sample) {}

    private final Game game;
    private final int games;
    private final Optional<Labeller> labeller;

    public QuickGrader(Game game) {
        this.game = game;
        int cells = game.cells().size();
        int size = POSITIONS_ON_A_SMALL_BOARD * SMALL_BOARD_CELLS / Math.max(SMALL_BOARD_CELLS, cells);
        games = Math.max(2, size / 10 * 2);
        if (cells <= MAX_CELLS_TO_SAMPLE) {
            MoveGrader moveGrader =
                    new MoveGrader(game, BUDGET.withNodes(cells <= SMALL_BOARD_CELLS ? 100 * NODES : NODES));
            labeller = Optional.of(new Labeller(moveGrader, new PositionSample(game, moveGrader, size, SEED)));
        } else {
            labeller = Optional.empty();
        }
    }

    /**
     * Counts mistakes on as much of the sample as the meter allows. Only the move played is graded, so a tie between a
     * good move and a bad one counts as often as the bad one is picked.
     */
    public MistakeCount mistakesOf(Agent agent, BudgetMeter meter) {
        return labeller.map(present -> mistakesOf(agent, present, meter)).orElse(MistakeCount.NONE);
    }

    private static MistakeCount mistakesOf(Agent agent, Labeller labeller, BudgetMeter meter) {
        MistakeCount count = MistakeCount.NONE;
        Monitor monitor = meter.asMonitor();
        try {
            for (int index = 0; ; index++) {
                Optional<Position> position = labeller.sample().get(index, meter);
                if (position.isEmpty()) {
                    return count;
                }
                Cell move = agent.choose(position.get(), BUDGET, monitor).move().orElseThrow();
                count = count.plus(
                        labeller.moveGrader().grade(position.get(), Candidates.uniform(List.of(move)), meter));
            }
        } catch (Stopped stopped) {
            return count;
        }
    }

    /** Returns the score against a random player, or NaN if the meter ended the match after too few games to tell. */
    public double scoreOf(Agent agent, BudgetMeter meter) {
        if (meter.isSpent()) {
            return Double.NaN;
        }
        Match.Result result =
                Match.of(game).withGames(games).play(agent, Agents.of("random", game, SEED), meter.asMonitor());
        return result.wins() + result.draws() + result.losses() >= Math.min(games, MIN_GAMES_FOR_A_SCORE)
                ? result.score()
                : Double.NaN;
    }
}
