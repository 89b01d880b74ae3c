package dev.inarow.internal.learning.algorithm;

import dev.inarow.input.InputException;
import dev.inarow.internal.board.Board;
import dev.inarow.internal.board.MoveSequence;
import dev.inarow.internal.learning.model.ModelEvaluator;
import dev.inarow.internal.learning.model.RatedMoves;
import dev.inarow.internal.learning.model.TableEvaluator;
import dev.inarow.internal.learning.model.ValueTable;
import dev.inarow.internal.text.Wording;
import java.util.BitSet;

/**
 * Value iteration (Bellman, 1957): no learning from play, but the exact reference for it. In place of a game it makes a
 * <em>sweep</em>, which gives every position the value of its best move. Once a sweep changes nothing, all are right.
 */
final class ValueIteration implements Learner {
    private final ValueTable table;
    private final TableEvaluator evaluator;
    private final Board board;
    private final RatedMoves moves;
    private final BitSet swept = new BitSet();
    private boolean changed;
    private boolean hasConverged;

    ValueIteration(ValueTable table) {
        this.table = table;
        evaluator = table.newEvaluator();
        board = evaluator.board();
        moves = new RatedMoves(table.rules());
    }

    @Override
    public ModelEvaluator evaluator() {
        return evaluator;
    }

    @Override
    public void learnFrom(Episode game, Hyperparameters settings) {
        evaluator.setUp(MoveSequence.EMPTY_BOARD);
        swept.clear();
        changed = false;
        sweep(settings.gamma());
        hasConverged = !changed;
    }

    private void sweep(float gamma) {
        int slot = evaluator.enter();
        if (slot < 0) {
            throw new InputException("Value iteration needs every position in its table, and "
                    + table.rules().spec() + " has more than the " + Wording.count(table.states(), "position")
                    + " that fit. Give it more --memory, or try --algo ntuple.");
        }
        if (swept.get(slot)) {
            return;
        }
        swept.set(slot);
        float value = board.status() == Board.PENDING
                ? gamma * ModelEvaluator.sign(board.toMove()) * evaluator.evaluate(moves)
                : ModelEvaluator.resultForX(board.status());
        changed |= value != table.get(slot);
        table.set(slot, value);
        for (int cell = board.nextMove(Board.NONE); cell != Board.NONE; cell = board.nextMove(cell)) {
            evaluator.play(cell);
            sweep(gamma);
            evaluator.undo();
        }
    }

    @Override
    public boolean isDone() {
        return hasConverged;
    }
}
