package dev.inarow.internal.learning.algorithm;

import dev.inarow.internal.learning.model.ModelEvaluator;
import dev.inarow.internal.learning.model.RatedMoves;
import dev.inarow.internal.learning.model.TableEvaluator;
import dev.inarow.internal.learning.model.ValueTable;

/**
 * SARSA (Rummery and Niranjan, 1994). A move's value goes towards that of the move that is <em>played</em> next. So it
 * learns the values of its own exploring play, which become those of perfect play as exploration fades.
 */
final class Sarsa implements Learner {
    private final ValueTable table;
    private final TableEvaluator evaluator;
    private final RatedMoves moves;

    Sarsa(ValueTable table) {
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
        int cell = choose(game, settings);
        while (!game.isOver()) {
            int side = game.toMove();
            int slot = evaluator.slot(cell);
            game.step(cell);
            if (game.isOver()) {
                table.moveTowards(slot, game.reward(side), settings.alpha());
            } else {
                cell = choose(game, settings);
                table.moveTowards(
                        slot,
                        settings.gamma() * game.signFor(side) * table.get(evaluator.slot(cell)),
                        settings.alpha());
            }
        }
    }

    private int choose(Episode game, Hyperparameters settings) {
        evaluator.visit(moves);
        return moves.cells[settings.explore(moves, game.random)];
    }
}
