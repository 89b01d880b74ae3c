package dev.inarow.internal.python;

import dev.inarow.internal.board.Board;
import dev.inarow.internal.board.MoveSequence;
import dev.inarow.internal.board.Start;
import dev.inarow.internal.learning.model.ModelEvaluator;
import dev.inarow.internal.learning.model.RatedMoves;
import dev.inarow.internal.learning.model.StopCheck;

/** Gives a tree search the answer that a network in Python has already written to a row of a query. */
final class QueryEvaluator implements ModelEvaluator {
    private final ObservationLayout layout;
    private final PolicyQuery query;
    private final Board board;
    private final StopCheck stopCheck = new StopCheck();
    private int row;

    QueryEvaluator(ObservationLayout layout, PolicyQuery query) {
        this.layout = layout;
        this.query = query;
        board = layout.rules.newBoard();
    }

    /** Names the row that holds the position to be evaluated next. */
    void useRow(int newRow) {
        row = newRow;
    }

    @Override
    public Board board() {
        return board;
    }

    @Override
    public StopCheck stopCheck() {
        return stopCheck;
    }

    @Override
    public void restart(Start start) {
        board.setUp(MoveSequence.from(start));
    }

    @Override
    public void play(int cell) {
        board.play(cell);
    }

    @Override
    public void undo() {
        board.undo();
    }

    @Override
    public float evaluate(RatedMoves moves) {
        moves.count = board.listMoves(moves.cells);
        for (int choice = 0; choice < moves.count; choice++) {
            moves.ratings[choice] = (float) Math.log(query.weight(row, layout.actionOf(moves.cells[choice])));
        }
        return (float) query.value(row);
    }
}
