package dev.inarow.internal.learn;

import dev.inarow.internal.model.Judge;
import dev.inarow.internal.model.Moves;
import dev.inarow.internal.model.Table;
import dev.inarow.internal.model.TableJudge;

/**
 * Q-learning (Watkins, 1989). A move's value goes towards that of the <em>best</em> move that follows, whichever is then
 * played. So it learns perfect play even from random games.
 */
final class QLearning implements Student {
    private final Table table;
    private final TableJudge judge;
    private final Moves moves;

    QLearning(Table table) {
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
