package dev.inarow.internal.learning.model;

import dev.inarow.internal.board.Board;
import dev.inarow.internal.board.MoveSequence;
import dev.inarow.internal.board.PositionKey;
import dev.inarow.internal.board.Start;
import dev.inarow.internal.runtime.memory.KeyIndex;

/** Looks a game up in a {@link ValueTable}. */
public final class TableEvaluator implements ModelEvaluator {
    /** Stands in for the row of a finished position, which the table does not hold. */
    private static final int OVER = -2;

    // The first two columns of an afterstate's row, as ValueTable.Kind.AFTERSTATES describes them. Its value is the
    // third.
    private static final int CHOICES = 0;
    private static final int EXPLORED = 1;

    private final ValueTable table;
    private final Board board;
    private final PositionKey keys;
    private final long[] key;

    private final StopCheck stopCheck = new StopCheck();

    /** The cost of one look-up: comparing the key's symmetric images, and hashing the least. */
    private final int workPerLookUp;

    /** The row of the position last looked up. */
    private int row;

    /** The symmetry that maps that position's cells to the columns of its row. */
    private int[] symmetry = {};

    /** For afterstates: the row that each of the moves last rated leads to. */
    private final int[] rowsAfter;

    TableEvaluator(ValueTable table) {
        this.table = table;
        board = table.rules().newBoard();
        keys = new PositionKey(board, table.symmetries);
        key = new long[PositionKey.wordsFor(board)];
        rowsAfter = new int[table.rules().grid().size()];
        workPerLookUp = key.length * table.symmetries.size();
    }

    @Override
    public StopCheck stopCheck() {
        return stopCheck;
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
    public void restart(Start start) {
        keys.setUp(MoveSequence.from(start));
    }

    @Override
    public void setUp(MoveSequence moves) {
        if (moves.length() == 0) {
            restart(moves.start());
        } else {
            ModelEvaluator.super.setUp(moves);
        }
    }

    @Override
    public float evaluate(RatedMoves moves) {
        stopCheck.beforeWork(workPerLookUp);
        keys.write(key);
        row = table.index.find(key);
        return rate(moves);
    }

    /** Evaluates the position for a learner, and so first gives it a row if there is room. */
    public float visit(RatedMoves moves) {
        enter();
        return rate(moves);
    }

    /** Gives the position a row if there is room, and returns the slot of its value. */
    public int enter() {
        stopCheck.beforeWork(workPerLookUp);
        keys.write(key);
        row = table.add(key);
        table.visits++;
        table.misses += row == KeyIndex.NONE ? 1 : 0;
        return valueSlot();
    }

    /** Returns the slot of a move in the position last looked up. */
    public int slot(int cell) {
        return row * table.width + symmetry[cell];
    }

    public int valueSlot() {
        return valueSlotOf(row);
    }

    private int valueSlotOf(int someRow) {
        return (someRow + 1) * table.width - 1;
    }

    /** For afterstates: counts that the position last looked up was chosen as the best. */
    public void countChoice() {
        table.add(row * table.width + CHOICES, 1);
    }

    /** For afterstates: records the number of the game by which the whole subtree of this position had been explored. */
    public void setExplored(float game) {
        table.moveTowards(row * table.width + EXPLORED, game, 1);
    }

    /** Returns what {@link #setExplored} recorded for a move's afterstate. A finished game needs no exploring. */
    public float exploredAfter(int choice) {
        return after(choice, EXPLORED);
    }

    private float after(int choice, int column) {
        return rowsAfter[choice] == OVER ? Float.MAX_VALUE : table.get(rowsAfter[choice] * table.width + column);
    }

    private float rate(RatedMoves moves) {
        stopCheck.beforeWork(rowsAfter.length);
        symmetry = keys.symmetry();
        moves.list(board);
        boolean afterstates = table.kind == ValueTable.Kind.AFTERSTATES;
        for (int choice = 0; choice < moves.count; choice++) {
            int cell = moves.cells[choice];
            moves.ratings[choice] = afterstates ? valueAfter(choice, cell) : table.get(slot(cell));
        }
        if (afterstates) {
            breakTies(moves);
        }
        return table.kind == ValueTable.Kind.PREFERENCES ? table.get(valueSlot()) : moves.best();
    }

    private float valueAfter(int choice, int cell) {
        stopCheck.beforeWork(workPerLookUp);
        int sign = ModelEvaluator.sign(board.toMove());
        keys.play(cell);
        keys.write(key);
        boolean over = board.status() != Board.PENDING;
        rowsAfter[choice] = over ? OVER : table.index.find(key);
        float forX = over ? ModelEvaluator.resultForX(board.status()) : table.get(valueSlotOf(rowsAfter[choice]));
        keys.undo();
        return sign * forX;
    }

    /**
     * Breaks ties among the best moves in favour of the afterstate that was chosen most often. A model that keeps to one
     * line has far less to learn than one that may take any. Stored models rely on this rule.
     */
    private void breakTies(RatedMoves moves) {
        float best = moves.best();
        float most = 0;
        for (int choice = 0; choice < moves.count; choice++) {
            most = moves.ratings[choice] == best ? Math.max(most, after(choice, CHOICES)) : most;
        }
        for (int choice = 0; choice < moves.count; choice++) {
            if (moves.ratings[choice] == best && after(choice, CHOICES) < most) {
                moves.ratings[choice] = Math.nextDown(best);
            }
        }
    }
}
