package dev.inarow.internal.learning.algorithm;

import dev.inarow.internal.learning.model.ModelEvaluator;
import dev.inarow.internal.learning.model.RatedMoves;
import dev.inarow.internal.learning.model.TableEvaluator;
import dev.inarow.internal.learning.model.ValueTable;

/**
 * Monte Carlo control. Once a game is over, the value of each of its moves goes towards the result. It does not
 * bootstrap, so it has no bias but a high variance.
 */
final class MonteCarlo implements Learner {
    private final ValueTable table;
    private final TableEvaluator evaluator;
    private final RatedMoves moves;
    private final int[] slots;
    private final int[] sides;

    MonteCarlo(ValueTable table) {
        this.table = table;
        evaluator = table.newEvaluator();
        moves = new RatedMoves(table.rules());
        slots = new int[moves.cells.length];
        sides = new int[moves.cells.length];
    }

    @Override
    public ModelEvaluator evaluator() {
        return evaluator;
    }

    @Override
    public void learnFrom(Episode game, Hyperparameters settings) {
        int steps = 0;
        for (; !game.isOver(); steps++) {
            evaluator.visit(moves);
            int cell = moves.cells[settings.explore(moves, game.random)];
            slots[steps] = evaluator.slot(cell);
            sides[steps] = game.toMove();
            game.step(cell);
        }
        float discount = 1;
        for (int step = steps - 1; step >= 0; step--, discount *= settings.gamma()) {
            table.moveTowards(slots[step], discount * game.reward(sides[step]), settings.alpha());
        }
    }
}
