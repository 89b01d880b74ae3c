package dev.inarow.internal.learning.model;

import dev.inarow.agent.Agent;
import dev.inarow.agent.Choice;
import dev.inarow.game.Cell;
import dev.inarow.game.Position;
import dev.inarow.input.InputException;
import dev.inarow.internal.arena.agents.Choices;
import dev.inarow.internal.arena.agents.MoveBudget;
import dev.inarow.internal.board.MoveSequence;
import dev.inarow.internal.bridge.Bridge;
import dev.inarow.internal.runtime.budget.BudgetMeter;
import dev.inarow.internal.runtime.budget.Stopped;
import dev.inarow.internal.runtime.random.FastRandom;
import dev.inarow.job.Budget;
import dev.inarow.job.Monitor;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Plays by a model: its best-rated move, or with simulations the most visited one. Its opinions are estimates. */
public final class ModelAgent implements Agent {
    /** How long after the turn's time an evaluation is broken off. Without one the agent has no move worth playing. */
    private static final Duration MAX_OVERRUN = Duration.ofMillis(500);

    private final Model model;
    private final int simulations;
    private final ModelEvaluator evaluator;
    private final RatedMoves moves;
    private final FastRandom random;
    private @Nullable Puct search;

    public ModelAgent(Model model, int simulations, long seed) {
        this.model = model;
        this.simulations = simulations;
        evaluator = model.newEvaluator();
        moves = new RatedMoves(model.rules());
        random = new FastRandom(seed);
    }

    @Override
    public Choice choose(Position position, Budget budget, Monitor monitor) {
        if (!position.game().spec().equals(model.rules().spec()) || position.isOver()) {
            throw new InputException(
                    "This model plays unfinished games of " + model.rules().spec() + ".");
        }
        Budget hardLimit = budget.time()
                .map(time -> budget.withTime(time.plus(MAX_OVERRUN)))
                .orElse(budget);
        evaluator.stopCheck().obey(new BudgetMeter(hardLimit, monitor));
        try {
            // A model has only ever seen X begin.
            MoveSequence given = Bridge.sequenceOf(position);
            evaluator.setUp(given.withOrdinaryTurn(model.rules()).orElse(given));
            return simulations == 0 ? greedy(position) : searched(position, budget, monitor);
        } catch (Stopped beforeAnyEvaluation) {
            return Choice.of(position.legalMoves().get(0));
        }
    }

    private Choice greedy(Position position) {
        float value = evaluator.evaluate(moves);
        float best = moves.best();
        List<Cell> cells = position.game().cells();
        List<Cell> candidates = new ArrayList<>();
        for (int choice = 0; choice < moves.count; choice++) {
            if (moves.ratings[choice] == best) {
                candidates.add(cells.get(moves.cells[choice]));
            }
        }
        return Choice.of(candidates.get(random.below(candidates.size())))
                .among(candidates)
                .withEstimate(expectedScore(value));
    }

    private Choice searched(Position position, Budget budget, Monitor monitor) {
        Budget share = new MoveBudget(budget.withNodes(Long.MAX_VALUE), MoveBudget.DEFAULT_TIME)
                .rest(1.0 / model.rules().stonesPerTurn());
        BudgetMeter meter = new BudgetMeter(share, monitor);
        search = search == null ? new Puct(model, evaluator, budget.memory()) : search;
        search.begin();
        int done = 0;
        try {
            do {
                search.simulate();
            } while (++done < simulations && !meter.isSpent());
        } catch (Stopped inASimulation) {
            // The tree that the earlier simulations built still names a move.
        }
        Choice choice = Choices.line(position, search.line())
                .withEstimate(expectedScore(search.value()))
                .withEffort(0, done);
        return done == simulations ? Choices.settled(choice) : choice;
    }

    private static double expectedScore(float value) {
        return Math.max(0, Math.min(1, (1 + value) / 2.0));
    }
}
