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
    private final TableEvaluator judge;
    private final RatedMoves moves;

    Sarsa(ValueTable table) {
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
        int cell = choose(game, rates);
        while (!game.isOver()) {
            int side = game.toMove();
            int slot = judge.slot(cell);
            game.step(cell);
            if (game.isOver()) {
                table.nudge(slot, game.reward(side), rates.alpha());
            } else {
                cell = choose(game, rates);
                table.nudge(slot, rates.gamma() * game.sign(side) * table.get(judge.slot(cell)), rates.alpha());
            }
        }
    }

    private int choose(Episode game, Rates rates) {
        judge.visit(moves);
        return moves.cells[rates.explore(moves, game.dice)];
    }
}
