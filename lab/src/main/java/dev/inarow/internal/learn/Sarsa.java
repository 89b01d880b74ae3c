package dev.inarow.internal.learn;

import dev.inarow.internal.model.Judge;
import dev.inarow.internal.model.Moves;
import dev.inarow.internal.model.Table;
import dev.inarow.internal.model.TableJudge;

/**
 * SARSA (Rummery and Niranjan, 1994). A move's value goes towards that of the move that is <em>played</em> next. So it
 * learns the values of its own exploring play, which become those of perfect play as exploration fades.
 */
final class Sarsa implements Student {
    private final Table table;
    private final TableJudge judge;
    private final Moves moves;

    Sarsa(Table table) {
        this.table = table;
        judge = table.newJudge();
        moves = new Moves(table.rules());
    }

    @Override
    public Judge judge() {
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
