package dev.inarow.solve;

import dev.inarow.game.Position;
import dev.inarow.internal.board.Board;
import dev.inarow.internal.bridge.Bridge;
import dev.inarow.internal.runtime.budget.BudgetMeter;
import dev.inarow.internal.runtime.budget.NodeCounter;
import dev.inarow.internal.runtime.budget.Stopped;
import dev.inarow.job.Budget;
import dev.inarow.job.Monitor;
import java.util.ArrayList;
import java.util.List;

/**
 * Perft: counts the sequences of legal moves of each length, so that two referees can be compared. Tic-tac-toe has 9,
 * 72, 504 and so on. A finished game is not extended.
 */
public final class Perft {
    private static final int CHECK_INTERVAL = 1 << 12;

    private Perft() {}

    /** Returns the counts for lengths 1 to {@code depth}, or as many of them as the budget's time and nodes allowed. */
    public static List<Long> counts(Position position, int depth, Budget budget, Monitor monitor) {
        Board board = Bridge.boardOf(position);
        BudgetMeter meter = new BudgetMeter(budget, monitor);
        List<Long> counts = new ArrayList<>();
        NodeCounter counter = new NodeCounter(meter, CHECK_INTERVAL, () -> false);
        try {
            for (long last = 1; counts.size() < depth; counts.add(last)) {
                meter.note("depth " + (counts.size() + 1) + " of " + depth);
                last = last == 0 ? 0 : count(board, counts.size() + 1, counter);
            }
        } catch (Stopped spent) {
            // The shorter lengths are whole.
        }
        return List.copyOf(counts);
    }

    private static long count(Board board, int length, NodeCounter counter) {
        counter.count();
        if (length == 1) {
            return board.moveCount();
        }
        long total = 0;
        for (int cell = board.nextMove(Board.NONE); cell != Board.NONE; cell = board.nextMove(cell)) {
            board.play(cell);
            total += count(board, length - 1, counter);
            board.undo();
        }
        return total;
    }
}
