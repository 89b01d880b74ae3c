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
    private final TableEvaluator judge;
    private final Board board;
    private final RatedMoves moves;
    private final BitSet swept = new BitSet();
    private boolean changed = true;

    ValueIteration(ValueTable table) {
        this.table = table;
        judge = table.newJudge();
        board = judge.board();
        moves = new RatedMoves(table.rules());
    }

    @Override
    public ModelEvaluator judge() {
        return judge;
    }

    @Override
    public void learnFrom(Episode game, Rates rates) {
        judge.setUp(MoveSequence.EMPTY_BOARD);
        swept.clear();
        changed = false;
        sweep(rates.gamma());
    }

    private void sweep(float gamma) {
        int slot = judge.enter();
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
                ? gamma * ModelEvaluator.sign(board.toMove()) * judge.judge(moves)
                : ModelEvaluator.resultForX(board.status());
        changed |= value != table.get(slot);
        table.set(slot, value);
        for (int cell = board.nextMove(Board.NONE); cell != Board.NONE; cell = board.nextMove(cell)) {
            judge.play(cell);
            sweep(gamma);
            judge.undo();
        }
    }

    @Override
    public boolean isDone() {
        return !changed;
    }
}
