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
final class NTuple implements Learner {
    private final TupleEvaluator judge;
    private final TemporalCoherence values;
    private final RatedMoves moves;

    /** By ply: what the best move was worth to X, where the student explored another; else NaN. */
    private final float[] passedOver;

    NTuple(TupleNet net) {
        judge = net.newJudge();
        values = new TemporalCoherence(net, judge);
        moves = new RatedMoves(net.rules());
        passedOver = new float[moves.cells.length];
    }

    @Override
    public ModelEvaluator judge() {
        return judge;
    }

    @Override
    public void learnFrom(Episode game, Rates rates) {
        Arrays.fill(passedOver, Float.NaN);
        while (!game.isOver()) {
            float best = judge.judge(moves);
            int choice = rates.explore(moves, game.dice);
            if (moves.ratings[choice] < best) {
                passedOver[game.board.ply()] = ModelEvaluator.sign(game.toMove()) * best;
            }
            game.step(moves.cells[choice]);
        }

        float onward = game.reward(Board.X);
        while (game.board.ply() > game.firstPly()) {
            judge.undo();
            // What came of an exploring move says nothing of the position before it.
            float best = passedOver[game.board.ply()];
            float target = rates.gamma() * (Float.isNaN(best) ? onward : best);
            onward = rates.lambda() * target + (1 - rates.lambda()) * values.nudge(target, rates.alpha());
        }
    }
}
