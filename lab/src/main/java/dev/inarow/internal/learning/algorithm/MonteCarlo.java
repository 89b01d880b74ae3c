package dev.inarow.internal.learning.algorithm;

import dev.inarow.internal.learning.model.ModelEvaluator;
import dev.inarow.internal.learning.model.RatedMoves;
import dev.inarow.internal.learning.model.TableEvaluator;
import dev.inarow.internal.learning.model.ValueTable;

/**
 * Monte Carlo control. Once a game is over, the value of each of its moves goes towards the result. No value is learned
 * from another, so there is no bias, but much noise.
 */
final class MonteCarlo implements Learner {
    private final ValueTable table;
    private final TableEvaluator judge;
    private final RatedMoves moves;
    private final int[] slots;
    private final int[] sides;

    MonteCarlo(ValueTable table) {
        this.table = table;
        judge = table.newJudge();
        moves = new RatedMoves(table.rules());
        slots = new int[moves.cells.length];
        sides = new int[moves.cells.length];
    }

    @Override
    public ModelEvaluator judge() {
        return judge;
    }

    @Override
    public void learnFrom(Episode game, Rates rates) {
        int steps = 0;
        for (; !game.isOver(); steps++) {
            judge.visit(moves);
            int cell = moves.cells[rates.explore(moves, game.dice)];
            slots[steps] = judge.slot(cell);
            sides[steps] = game.toMove();
            game.step(cell);
        }
        float discount = 1;
        for (int step = steps - 1; step >= 0; step--, discount *= rates.gamma()) {
            table.nudge(slots[step], discount * game.reward(sides[step]), rates.alpha());
        }
    }
}
