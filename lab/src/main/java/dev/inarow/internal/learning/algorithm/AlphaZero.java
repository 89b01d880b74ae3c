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
final class AlphaZero implements Learner {
    /** The first moves are sampled by their visits, for variety. Later ones are the most visited. */
    private static final int SAMPLED_PLIES = 8;

    private static final long TREE_BYTES = 64L << 20;
    private static final float POLICY_STEP = 0.5f;

    /** The last of an entry's optimiser state: the sum of squared policy gradients, by which AdaGrad shrinks its steps. */
    private static final int SQUARED_GRADIENTS = 2;

    private final TupleNet net;
    private final TupleEvaluator evaluator;
    private final TemporalCoherence values;
    private final Puct search;
    private final int simulations;
    private final RatedMoves visits;
    private final RatedMoves priors;

    /** By ply: the search's value of the position for X; NaN where the opponent moved. */
    private final float[] searched;

    AlphaZero(TupleNet net, int simulations) {
        this.net = net;
        this.simulations = simulations;
        evaluator = net.newEvaluator();
        values = new TemporalCoherence(net, evaluator);
        search = new Puct(net, evaluator, TREE_BYTES);
        visits = new RatedMoves(net.rules());
        priors = new RatedMoves(net.rules());
        searched = new float[visits.cells.length];
    }

    @Override
    public ModelEvaluator evaluator() {
        return evaluator;
    }

    @Override
    public void learnFrom(Episode game, Hyperparameters settings) {
        Arrays.fill(searched, Float.NaN);
        while (!game.isOver()) {
            search.begin();
            search.addNoise(game.random);
            for (int simulation = 0; simulation < simulations; simulation++) {
                search.simulate();
            }
            search.visitShares(visits);
            learnPolicy();
            searched[game.board.ply()] = ModelEvaluator.sign(game.toMove()) * search.value();
            boolean isSampled = game.board.ply() < SAMPLED_PLIES || game.random.fraction() < settings.epsilon();
            game.step(
                    isSampled
                            ? visits.cells[visits.sample(game.random)]
                            : search.line().get(0));
        }
        // With a lambda of 1 the target is the game's result, as AlphaZero's is. A smaller one has less variance.
        float target = game.reward(Board.X);
        while (game.board.ply() > game.firstPly()) {
            evaluator.undo();
            float own = searched[game.board.ply()];
            target = settings.gamma()
                    * (Float.isNaN(own) ? target : settings.lambda() * target + (1 - settings.lambda()) * own);
            values.moveTowards(target, settings.alpha());
        }
    }

    /** Takes a gradient step on the cross-entropy between the visits and the policy. */
    private void learnPolicy() {
        evaluator.evaluate(priors);
        priors.softmax(1);
        for (int choice = 0; choice < priors.count; choice++) {
            int cell = priors.cells[choice];
            float gradient = visits.probabilities[choice] - priors.probabilities[choice];
            float step = POLICY_STEP * gradient / (float) Math.sqrt(evaluator.tuplesOn(cell));
            for (int nth = 0; nth < evaluator.tuplesOn(cell); nth++) {
                float squares =
                        net.weights[evaluator.entryOfTupleOn(cell, nth) + net.optimiserOffset + SQUARED_GRADIENTS] +=
                                gradient * gradient;
                net.weights[evaluator.policyWeightIndex(cell, nth)] += step / (float) Math.sqrt(1 + squares);
            }
        }
    }
}
