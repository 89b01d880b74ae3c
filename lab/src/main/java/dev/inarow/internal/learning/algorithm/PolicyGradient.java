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
    private final TableEvaluator evaluator;
    private final RatedMoves moves;

    /** By ply: whether the learner sampled the move from its policy. */
    private final boolean[] drawn;

    PolicyGradient(ValueTable table) {
        this.table = table;
        evaluator = table.newEvaluator();
        moves = new RatedMoves(table.rules());
        drawn = new boolean[moves.cells.length];
    }

    @Override
    public ModelEvaluator evaluator() {
        return evaluator;
    }

    @Override
    public void learnFrom(Episode game, Hyperparameters settings) {
        Arrays.fill(drawn, false);
        while (!game.isOver()) {
            evaluator.visit(moves);
            moves.softmax(1);
            drawn[game.board.ply()] = true;
            game.step(moves.cells[moves.sample(game.random)]);
        }
        float returnForX = game.reward(Board.X);
        for (; game.board.ply() > game.firstPly(); returnForX *= settings.gamma()) {
            int played = game.board.moveAt(game.board.ply() - 1);
            evaluator.undo();
            if (drawn[game.board.ply()]) {
                reinforce(played, ModelEvaluator.sign(game.toMove()) * returnForX, settings);
            }
        }
    }

    /** Takes one gradient step. Epsilon weighs a pull towards the uniform policy, which keeps the learner exploring. */
    private void reinforce(int played, float result, Hyperparameters settings) {
        float baseline = evaluator.evaluate(moves);
        moves.softmax(1);
        table.moveTowards(evaluator.valueSlot(), result, BASELINE_STEP);
        for (int choice = 0; choice < moves.count; choice++) {
            float gradient = (moves.cells[choice] == played ? 1 : 0) - moves.probabilities[choice];
            float towardsUniform = 1f / moves.count - moves.probabilities[choice];
            table.add(
                    evaluator.slot(moves.cells[choice]),
                    settings.alpha() * ((result - baseline) * gradient + settings.epsilon() * towardsUniform));
        }
    }
}
