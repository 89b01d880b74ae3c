package dev.inarow.internal.learning.algorithm;

import dev.inarow.internal.learning.model.ModelEvaluator;
import dev.inarow.internal.learning.model.RatedMoves;
import dev.inarow.internal.learning.model.TableEvaluator;
import dev.inarow.internal.learning.model.ValueTable;

/**
 * Q-learning (Watkins, 1989). A move's value goes towards that of the <em>best</em> move that follows, whichever is then
 * played. So it learns perfect play even from random games.
 */
final class QLearning implements Learner {
    private final ValueTable table;
    private final TableEvaluator judge;
    private final RatedMoves moves;

    QLearning(ValueTable table) {
        this.table = table;
        judge = table.newJudge();
        moves = new RatedMoves(table.rules());
    }

    @Override
    public ModelEvaluator judge() {
        return judge;
    }

    @Override
    public void learnFrom(Episode game, Rates rates) {
        judge.visit(moves);
        while (!game.isOver()) {
            int side = game.toMove();
            int cell = moves.cells[rates.explore(moves, game.dice)];
            int slot = judge.slot(cell);
            game.step(cell);
            float target = game.isOver() ? game.reward(side) : rates.gamma() * game.sign(side) * judge.visit(moves);
            table.nudge(slot, target, rates.alpha());
        }
    }
}
