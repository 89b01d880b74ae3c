package dev.inarow.internal.learning.algorithm;

import dev.inarow.internal.board.Board;
import dev.inarow.internal.learning.model.ModelEvaluator;
import dev.inarow.internal.learning.model.Puct;
import dev.inarow.internal.learning.model.RatedMoves;
import dev.inarow.internal.learning.model.TupleEvaluator;
import dev.inarow.internal.learning.model.TupleNet;
import java.util.Arrays;

/**
 * Learning as AlphaZero does (Silver and others, 2018), on an n-tuple network. A tree search that the model guides plays
 * better than the model alone. So the policy learns to foresee the search's visits, and the value its results.
 */
final class Zero implements Learner {
    /** The first moves are drawn by their visits, for variety. Later ones are the most visited. */
    private static final int PLIES_BY_LOT = 8;

    private static final long TREE_BYTES = 64L << 20;
    private static final float POLICY_STEP = 0.5f;

    /** An entry's note: the sum of its votes' squared slopes, by which AdaGrad shrinks its steps. */
    private static final int SQUARES = 2;

    private final TupleNet net;
    private final TupleEvaluator judge;
    private final TemporalCoherence values;
    private final Puct search;
    private final int simulations;
    private final RatedMoves visits;
    private final RatedMoves priors;

    /** By ply: what the search thought the position worth to X; NaN where the opponent moved. */
    private final float[] searched;

    Zero(TupleNet net, int simulations) {
        this.net = net;
        this.simulations = simulations;
        judge = net.newJudge();
        values = new TemporalCoherence(net, judge);
        search = new Puct(net, judge, TREE_BYTES);
        visits = new RatedMoves(net.rules());
        priors = new RatedMoves(net.rules());
        searched = new float[visits.cells.length];
    }

    @Override
    public ModelEvaluator judge() {
        return judge;
    }

    @Override
    public void learnFrom(Episode game, Rates rates) {
        Arrays.fill(searched, Float.NaN);
        while (!game.isOver()) {
            search.begin();
            search.addNoise(game.dice);
            for (int simulation = 0; simulation < simulations; simulation++) {
                search.simulate();
            }
            search.shares(visits);
            learnPolicy();
            searched[game.board.ply()] = ModelEvaluator.sign(game.toMove()) * search.value();
            boolean byLot = game.board.ply() < PLIES_BY_LOT || game.dice.fraction() < rates.epsilon();
            game.step(
                    byLot ? visits.cells[visits.draw(game.dice)] : search.line().get(0));
        }
        // With a lambda of 1 the target is the game's result, as AlphaZero's is. Less has less noise.
        float target = game.reward(Board.X);
        while (game.board.ply() > game.firstPly()) {
            judge.undo();
            float own = searched[game.board.ply()];
            target = rates.gamma() * (Float.isNaN(own) ? target : rates.lambda() * target + (1 - rates.lambda()) * own);
            values.nudge(target, rates.alpha());
        }
    }

    /** Takes a step down the cross-entropy between the visits and the policy. */
    private void learnPolicy() {
        judge.judge(priors);
        priors.weigh(1);
        for (int choice = 0; choice < priors.count; choice++) {
            int cell = priors.cells[choice];
            float slope = visits.chances[choice] - priors.chances[choice];
            float step = POLICY_STEP * slope / (float) Math.sqrt(judge.voters(cell));
            for (int voter = 0; voter < judge.voters(cell); voter++) {
                float squares = net.numbers[judge.voterEntry(cell, voter) + net.toNotes + SQUARES] += slope * slope;
                net.numbers[judge.vote(cell, voter)] += step / (float) Math.sqrt(1 + squares);
            }
        }
    }
}
