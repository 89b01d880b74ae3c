package dev.inarow.internal.learn;

import dev.inarow.internal.board.Board;
import dev.inarow.internal.model.Judge;
import dev.inarow.internal.model.Moves;
import dev.inarow.internal.model.Table;
import dev.inarow.internal.model.TableJudge;
import java.util.Arrays;

/**
 * TD(&lambda;) on afterstates (Sutton, 1988). It values positions, and a move by the position after it, so all ways to
 * one position share what is learned. After a game, each value goes towards the <em>&lambda;-return</em>: a mix of the
 * values that followed, and at the end the result. That does what eligibility traces do, in one pass backwards.
 */
final class TdLambda implements Student {
    /** Where the values are kept. */
    interface Values {
        /** Moves the value for X of the judge's position towards a target, and returns what it was. */
        float nudge(float target, float alpha);
    }

    private final Judge judge;
    private final Values values;
    private final Moves moves;

    /** By ply: what the best move was worth to X, where the student explored another; else NaN. */
    private final float[] passedOver;

    TdLambda(Judge judge, Values values) {
        this.judge = judge;
        this.values = values;
        moves = new Moves(judge.board().rules());
        passedOver = new float[moves.cells.length];
    }

    static TdLambda on(Table table) {
        TableJudge judge = table.newJudge();
        return new TdLambda(judge, (target, alpha) -> {
            int slot = judge.enter();
            float before = table.get(slot);
            table.nudge(slot, target, alpha);
            return before;
        });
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
