package dev.inarow.internal.learning.algorithm;

import dev.inarow.internal.board.Board;
import dev.inarow.internal.learning.model.ModelEvaluator;
import dev.inarow.internal.learning.model.RatedMoves;
import dev.inarow.internal.learning.model.TableEvaluator;
import dev.inarow.internal.learning.model.ValueTable;
import dev.inarow.internal.runtime.random.FastRandom;
import java.util.Arrays;

/**
 * TD(&lambda;) on afterstates (Sutton, 1988). It values positions, and a move by the position after it, so all ways to
 * one position share what is learned. After a game, each value goes towards the <em>&lambda;-return</em>: a mix of the
 * values that followed, and at the end the result. That does what eligibility traces do, in one pass backwards.
 *
 * <p>Only one side explores in a game, and the other plays its best. So the games go where a real opponent could lead
 * the model, which is a small part of a large game. The explorer heads for what it has left untried the longest.
 */
final class TdLambda implements Learner {
    private final ValueTable table;
    private final TableEvaluator judge;
    private final RatedMoves moves;

    // By ply: the student's choice, if it moved, and whether it took that for worse than another.
    private final int[] choices;
    private final boolean[] strayed;

    TdLambda(ValueTable table) {
        this.table = table;
        judge = table.newJudge();
        moves = new RatedMoves(table.rules());
        choices = new int[moves.cells.length];
        strayed = new boolean[moves.cells.length];
    }

    @Override
    public ModelEvaluator judge() {
        return judge;
    }

    @Override
    public void learnFrom(Episode game, Rates rates) {
        Arrays.fill(choices, Board.NONE);
        Arrays.fill(strayed, false);
        while (!game.isOver()) {
            judge.judge(moves);
            int choice = game.toMove() == game.side() ? explore(rates, game.dice) : moves.greedy(game.dice);
            choices[game.board.ply()] = choice;
            strayed[game.board.ply()] = moves.ratings[choice] < moves.best();
            game.step(moves.cells[choice]);
        }
        backUp(game, rates);
    }

    private int explore(Rates rates, FastRandom dice) {
        return dice.fraction() < rates.epsilon() ? longestUntried(dice.below(moves.count)) : rates.exploit(moves, dice);
    }

    private int longestUntried(int first) {
        int chosen = first;
        for (int step = 1; step < moves.count; step++) {
            int choice = (first + step) % moves.count;
            chosen = judge.exploredAfter(choice) < judge.exploredAfter(chosen) ? choice : chosen;
        }
        return chosen;
    }

    private void backUp(Episode game, Rates rates) {
        float onward = game.reward(Board.X);
        float next = onward;
        float explored = game.number();
        while (game.board.ply() > game.firstPly()) {
            judge.undo();
            int ply = game.board.ply();
            if (choices[ply] != Board.NONE) {
                next = ModelEvaluator.sign(game.toMove()) * judge.judge(moves);
            }
            // What came of a stray move says nothing of the position before it.
            float lambda = strayed[ply] ? 0 : rates.lambda();
            onward = rates.gamma() * (lambda * onward + (1 - lambda) * next);
            int slot = judge.enter();
            table.nudge(slot, onward, rates.alpha());
            next = table.get(slot);

            if (game.toMove() == game.side()) {
                explored = Math.min((float) game.number(), judge.exploredAfter(longestUntried(0)));
            } else if (choices[ply] != Board.NONE && moves.ratings[choices[ply]] < moves.best()) {
                // The best side has changed its mind, and its new move may be untried.
                explored = 0;
            }
            if (ply > 0 && table.rules().sideAt(ply - 1) == game.side()) {
                judge.setExplored(explored);
            } else {
                judge.countChoice();
            }
        }
    }
}
