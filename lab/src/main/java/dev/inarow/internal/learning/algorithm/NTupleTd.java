package dev.inarow.internal.learning.algorithm;

import dev.inarow.internal.board.Board;
import dev.inarow.internal.learning.model.ModelEvaluator;
import dev.inarow.internal.learning.model.RatedMoves;
import dev.inarow.internal.learning.model.TupleEvaluator;
import dev.inarow.internal.learning.model.TupleNet;
import java.util.Arrays;

/**
 * {@link TdLambda} on an n-tuple network (Lucas, 2008), which learns about many positions from each one that it meets.
 * Its weights change by {@link TemporalCoherence}.
 */
final class NTupleTd implements Learner {
    private final TupleEvaluator evaluator;
    private final TemporalCoherence values;
    private final RatedMoves moves;

    /** By ply: the greedy move's value for X where the learner played an exploratory move instead, and else NaN. */
    private final float[] greedyValues;

    NTupleTd(TupleNet net) {
        evaluator = net.newEvaluator();
        values = new TemporalCoherence(net, evaluator);
        moves = new RatedMoves(net.rules());
        greedyValues = new float[moves.cells.length];
    }

    @Override
    public ModelEvaluator evaluator() {
        return evaluator;
    }

    @Override
    public void learnFrom(Episode game, Hyperparameters settings) {
        Arrays.fill(greedyValues, Float.NaN);
        while (!game.isOver()) {
            float best = evaluator.evaluate(moves);
            int choice = settings.explore(moves, game.random);
            if (moves.ratings[choice] < best) {
                greedyValues[game.board.ply()] = ModelEvaluator.sign(game.toMove()) * best;
            }
            game.step(moves.cells[choice]);
        }

        float lambdaReturn = game.reward(Board.X);
        while (game.board.ply() > game.firstPly()) {
            evaluator.undo();
            // An exploratory move cuts the trace, as in Watkins's Q(lambda): what followed says nothing of this
            // position.
            float best = greedyValues[game.board.ply()];
            float target = settings.gamma() * (Float.isNaN(best) ? lambdaReturn : best);
            lambdaReturn =
                    settings.lambda() * target + (1 - settings.lambda()) * values.moveTowards(target, settings.alpha());
        }
    }
}
