package dev.inarow.internal.learn;

import dev.inarow.internal.model.Judge;
import dev.inarow.internal.model.Moves;
import dev.inarow.internal.model.Table;
import dev.inarow.internal.model.TableJudge;

/**
 * Monte Carlo control. Once a game is over, the value of each of its moves goes towards the result. No value is learned
 * from another, so there is no bias, but much noise.
 */
final class MonteCarlo implements Student {
    private final Table table;
    private final TableJudge judge;
    private final Moves moves;
    private final int[] slots;
    private final int[] sides;

    MonteCarlo(Table table) {
        this.table = table;
        judge = table.newJudge();
        moves = new Moves(table.rules());
        slots = new int[moves.cells.length];
        sides = new int[moves.cells.length];
    }

    @Override
    public Judge judge() {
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
