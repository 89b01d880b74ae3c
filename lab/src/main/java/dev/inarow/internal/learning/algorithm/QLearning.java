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
    private final TableEvaluator evaluator;
    private final RatedMoves moves;

    QLearning(ValueTable table) {
        this.table = table;
        evaluator = table.newEvaluator();
        moves = new RatedMoves(table.rules());
    }

    @Override
    public ModelEvaluator evaluator() {
        return evaluator;
    }

    @Override
    public void learnFrom(Episode game, Hyperparameters settings) {
        evaluator.visit(moves);
        while (!game.isOver()) {
            int side = game.toMove();
            int cell = moves.cells[settings.explore(moves, game.random)];
            int slot = evaluator.slot(cell);
            game.step(cell);
            float target =
                    game.isOver() ? game.reward(side) : settings.gamma() * game.signFor(side) * evaluator.visit(moves);
            table.moveTowards(slot, target, settings.alpha());
        }
    }
}
