package dev.inarow.internal.model;

import dev.inarow.internal.board.Board;
import dev.inarow.internal.board.PositionKey;

/** Looks a game up in a {@link Table}. */
public final class TableJudge implements Judge {
    private final Table table;
    private final Board board;
    private final PositionKey keys;
    private final long[] key;

    /** Of the position last looked up. */
    private int row;

    private int[] symmetry = {};

    TableJudge(Table table) {
        this.table = table;
        board = table.rules().newBoard();
        keys = new PositionKey(board, table.symmetries);
        key = new long[PositionKey.wordsFor(board)];
    }

    @Override
    public Board board() {
        return board;
    }

    @Override
    public void play(int cell) {
        keys.play(cell);
    }

    @Override
    public void undo() {
        keys.undo();
    }

    @Override
    public void setUp(int[] moves) {
        if (moves.length == 0) {
            keys.setUp(moves);
        } else {
            Judge.super.setUp(moves);
        }
    }

    @Override
    public float judge(Moves moves) {
        keys.write(key);
        row = table.index.find(key);
        return rate(moves);
    }

    /** Judges as a learner does, giving the position a row if there is room. */
    public float visit(Moves moves) {
        enter();
        return rate(moves);
    }

    /** Gives the position a row if there is room, and returns the slot of its value. */
    public int enter() {
        keys.write(key);
        row = table.add(key);
        table.visits++;
        table.misses += row == PositionIndex.NONE ? 1 : 0;
        return valueSlot();
    }

    /** Returns the slot of a move in the position last looked up. */
    public int slot(int cell) {
        return row * table.width + symmetry[cell];
    }

    public int valueSlot() {
        return (row + 1) * table.width - 1;
    }

    private float rate(Moves moves) {
        symmetry = keys.symmetry();
        moves.list(board);
        for (int choice = 0; choice < moves.count; choice++) {
            int cell = moves.cells[choice];
            moves.ratings[choice] = table.kind == Table.Kind.AFTERSTATES ? valueAfter(cell) : table.get(slot(cell));
        }
        return table.kind == Table.Kind.PREFERENCES ? table.get(valueSlot()) : moves.best();
    }

    private float valueAfter(int cell) {
        int sign = Judge.sign(board.toMove());
        keys.play(cell);
        keys.write(key);
        float forX =
                board.status() == Board.PENDING ? table.get(table.index.find(key)) : Judge.resultForX(board.status());
        keys.undo();
        return sign * forX;
    }
}
