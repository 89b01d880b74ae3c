package dev.inarow.internal.learn;

import dev.inarow.internal.board.Board;
import dev.inarow.internal.model.Judge;
import dev.inarow.internal.model.Moves;
import dev.inarow.internal.model.TupleJudge;
import dev.inarow.internal.model.TupleNet;
import java.util.Arrays;

/**
 * {@link TdLambda} on an n-tuple network (Lucas, 2008), which learns about many positions from each one that it meets.
 * Its weights change by {@link Coherence}.
 */
final class NTuple implements Student {
    private final TupleJudge judge;
    private final Coherence values;
    private final Moves moves;

    /** By ply: what the best move was worth to X, where the student explored another; else NaN. */
    private final float[] passedOver;

    NTuple(TupleNet net) {
        judge = net.newJudge();
        values = new Coherence(net, judge);
        moves = new Moves(net.rules());
        passedOver = new float[moves.cells.length];
    }

    @Override
    public Judge judge() {
        return judge;
    }

    @Override
    public void learnFrom(Episode game, Rates rates) {
        Arrays.fill(passedOver, Float.NaN);
        while (!game.isOver()) {
            float best = judge.judge(moves);
            int choice = rates.explore(moves, game.dice);
            if (moves.ratings[choice] < best) {
                passedOver[game.board.ply()] = Judge.sign(game.toMove()) * best;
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
