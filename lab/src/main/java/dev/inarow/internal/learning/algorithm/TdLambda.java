package dev.inarow.internal.learning.algorithm;

import dev.inarow.internal.board.Board;
import dev.inarow.internal.learning.model.ModelEvaluator;
import dev.inarow.internal.learning.model.RatedMoves;
import dev.inarow.internal.learning.model.TableEvaluator;
import dev.inarow.internal.learning.model.ValueTable;
import dev.inarow.internal.runtime.random.FastRandom;
import java.util.Arrays;

/**
 * TD(&lambda;) on afterstates (Sutton, 1988). It values positions, and a move by the position after it, so all ways to
 * one position share what is learned. After a game, each value goes towards the <em>&lambda;-return</em>: a mix of the
 * values that followed, and at the end the result. That does what eligibility traces do, in one pass backwards.
 *
 * <p>Only one side explores in a game, and the other plays its best. So the games go where a real opponent could lead
 * the model, which is a small part of a large game. The explorer heads for what it has left untried the longest.
 */
final class TdLambda implements Learner {
    private final ValueTable table;
    private final TableEvaluator evaluator;
    private final RatedMoves moves;

    // By ply: the learner's choice, if it moved, and whether it rated that below the greedy move.
    private final int[] choices;
    private final boolean[] wasExploratory;

    TdLambda(ValueTable table) {
        this.table = table;
        evaluator = table.newEvaluator();
        moves = new RatedMoves(table.rules());
        choices = new int[moves.cells.length];
        wasExploratory = new boolean[moves.cells.length];
    }

    @Override
    public ModelEvaluator evaluator() {
        return evaluator;
    }

    @Override
    public void learnFrom(Episode game, Hyperparameters settings) {
        Arrays.fill(choices, Board.NONE);
        Arrays.fill(wasExploratory, false);
        while (!game.isOver()) {
            evaluator.evaluate(moves);
            int choice = game.toMove() == game.side() ? explore(settings, game.random) : moves.greedy(game.random);
            choices[game.board.ply()] = choice;
            wasExploratory[game.board.ply()] = moves.ratings[choice] < moves.best();
            game.step(moves.cells[choice]);
        }
        backUp(game, settings);
    }

    private int explore(Hyperparameters settings, FastRandom random) {
        return random.fraction() < settings.epsilon()
                ? longestUntried(random.below(moves.count))
                : settings.exploit(moves, random);
    }

    private int longestUntried(int first) {
        int chosen = first;
        for (int step = 1; step < moves.count; step++) {
            int choice = (first + step) % moves.count;
            chosen = evaluator.exploredAfter(choice) < evaluator.exploredAfter(chosen) ? choice : chosen;
        }
        return chosen;
    }

    /** Walks back through the game. It updates each value, and the record of when each subtree was last explored. */
    private void backUp(Episode game, Hyperparameters settings) {
        float lambdaReturn = game.reward(Board.X);
        float next = lambdaReturn;
        float explored = game.number();
        while (game.board.ply() > game.firstPly()) {
            evaluator.undo();
            int ply = game.board.ply();
            if (choices[ply] != Board.NONE) {
                next = ModelEvaluator.sign(game.toMove()) * evaluator.evaluate(moves);
            }
            // An exploratory move cuts the trace, as in Watkins's Q(lambda): what followed says nothing of this
            // position.
            float lambda = wasExploratory[ply] ? 0 : settings.lambda();
            lambdaReturn = settings.gamma() * (lambda * lambdaReturn + (1 - lambda) * next);
            int slot = evaluator.enter();
            table.moveTowards(slot, lambdaReturn, settings.alpha());
            next = table.get(slot);

            if (game.toMove() == game.side()) {
                explored = Math.min((float) game.number(), evaluator.exploredAfter(longestUntried(0)));
            } else if (choices[ply] != Board.NONE && moves.ratings[choices[ply]] < moves.best()) {
                // The greedy side now prefers another move, whose subtree may be unexplored.
                explored = 0;
            }
            if (ply > 0 && table.rules().sideAt(ply - 1) == game.side()) {
                evaluator.setExplored(explored);
            } else {
                evaluator.countChoice();
            }
        }
    }
}
