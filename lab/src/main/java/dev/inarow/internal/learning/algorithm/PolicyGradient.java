package dev.inarow.internal.learning.algorithm;

import dev.inarow.internal.board.Board;
import dev.inarow.internal.learning.model.ModelEvaluator;
import dev.inarow.internal.learning.model.RatedMoves;
import dev.inarow.internal.learning.model.TableEvaluator;
import dev.inarow.internal.learning.model.ValueTable;
import java.util.Arrays;

/**
 * REINFORCE with a baseline (Williams, 1992). It learns no values of moves, but a softmax over preferences. After a game
 * that went better than the position's mean result, the move played becomes likelier and the others less so.
 */
final class PolicyGradient implements Learner {
    private static final float BASELINE_STEP = 0.05f;

    private final ValueTable table;
    private final TableEvaluator judge;
    private final RatedMoves moves;

    /** By ply: whether the student drew the move from its policy. */
    private final boolean[] drawn;

    PolicyGradient(ValueTable table) {
        this.table = table;
        judge = table.newJudge();
        moves = new RatedMoves(table.rules());
        drawn = new boolean[moves.cells.length];
    }

    @Override
    public ModelEvaluator judge() {
        return judge;
    }

    @Override
    public void learnFrom(Episode game, Rates rates) {
        Arrays.fill(drawn, false);
        while (!game.isOver()) {
            judge.visit(moves);
            moves.weigh(1);
            drawn[game.board.ply()] = true;
            game.step(moves.cells[moves.draw(game.dice)]);
        }
        float returnForX = game.reward(Board.X);
        for (; game.board.ply() > game.firstPly(); returnForX *= rates.gamma()) {
            int played = game.board.moveAt(game.board.ply() - 1);
            judge.undo();
            if (drawn[game.board.ply()]) {
                reinforce(played, ModelEvaluator.sign(game.toMove()) * returnForX, rates);
            }
        }
    }

    /** Epsilon is the weight of a bonus for keeping several moves open, without which the policy would soon stop trying. */
    private void reinforce(int played, float result, Rates rates) {
        float baseline = judge.judge(moves);
        moves.weigh(1);
        table.nudge(judge.valueSlot(), result, BASELINE_STEP);
        for (int choice = 0; choice < moves.count; choice++) {
            float slope = (moves.cells[choice] == played ? 1 : 0) - moves.chances[choice];
            float towardsEven = 1f / moves.count - moves.chances[choice];
            table.raise(
                    judge.slot(moves.cells[choice]),
                    rates.alpha() * ((result - baseline) * slope + rates.epsilon() * towardsEven));
        }
    }
}
