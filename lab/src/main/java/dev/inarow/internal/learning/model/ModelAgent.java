package dev.inarow.internal.learning.model;

import dev.inarow.agent.Agent;
import dev.inarow.agent.Choice;
import dev.inarow.game.Cell;
import dev.inarow.game.Position;
import dev.inarow.internal.arena.agents.Choices;
import dev.inarow.internal.arena.agents.MoveBudget;
import dev.inarow.internal.bridge.Bridge;
import dev.inarow.internal.runtime.budget.BudgetMeter;
import dev.inarow.internal.runtime.random.FastRandom;
import dev.inarow.job.Budget;
import dev.inarow.job.Monitor;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Plays by a model: its best-rated move, or with simulations the most visited one. All that it says is an estimate. */
public final class ModelAgent implements Agent {
    private final Model model;
    private final int simulations;
    private final ModelEvaluator judge;
    private final RatedMoves moves;
    private final FastRandom dice;
    private @Nullable Puct search;

    public ModelAgent(Model model, int simulations, long seed) {
        this.model = model;
        this.simulations = simulations;
        judge = model.newJudge();
        moves = new RatedMoves(model.rules());
        dice = new FastRandom(seed);
    }

    @Override
    public Choice choose(Position position, Budget budget, Monitor monitor) {
        judge.setUp(Bridge.sequenceOf(position));
        return simulations == 0 ? greedy(position) : searched(position, budget, monitor);
    }

    private Choice greedy(Position position) {
        float value = judge.judge(moves);
        float best = moves.best();
        List<Cell> cells = position.game().cells();
        List<Cell> candidates = new ArrayList<>();
        for (int choice = 0; choice < moves.count; choice++) {
            if (moves.ratings[choice] == best) {
                candidates.add(cells.get(moves.cells[choice]));
            }
        }
        return Choice.of(candidates.get(dice.below(candidates.size())))
                .among(candidates)
                .withEstimate(share(value));
    }

    private Choice searched(Position position, Budget budget, Monitor monitor) {
        Budget share = new MoveBudget(budget.withNodes(Long.MAX_VALUE), MoveBudget.DEFAULT_TIME)
                .rest(1.0 / model.rules().stonesPerTurn());
        BudgetMeter meter = new BudgetMeter(share, monitor);
        search = search == null ? new Puct(model, judge, budget.memory()) : search;
        search.begin();
        int done = 0;
        do {
            search.simulate();
        } while (++done < simulations && !meter.isSpent());
        Choice choice = Choices.line(position, search.line())
                .withEstimate(share(search.value()))
                .withEffort(0, done);
        return done == simulations ? Choices.settled(choice) : choice;
    }

    private static double share(float value) {
        return Math.max(0, Math.min(1, (1 + value) / 2.0));
    }
}
