package dev.inarow.solve;

import dev.inarow.internal.board.Board;
import dev.inarow.internal.board.Rules;
import dev.inarow.internal.runtime.budget.BudgetMeter;
import dev.inarow.internal.runtime.budget.NodeCounter;
import dev.inarow.internal.runtime.budget.Stopped;
import dev.inarow.internal.solver.book.BookKeys;
import dev.inarow.internal.solver.core.ScoreNarrowing;
import dev.inarow.internal.solver.core.TableEntry;
import dev.inarow.internal.solver.proof.UltimateGuide;
import java.util.OptionalInt;

/** What can be said of an unfinished position before any search: from a book, or from a known strategy. */
interface Knowledge {
    Knowledge NONE = (board, narrowing, meter) -> Source.SEARCH;

    /** Passes on what it knows, and returns the source to name for the value. */
    Source inform(Board board, ScoreNarrowing narrowing, BudgetMeter meter);

    default Knowledge or(Knowledge other) {
        return (board, narrowing, meter) -> {
            Source source = inform(board, narrowing, meter);
            return source != Source.SEARCH ? source : other.inform(board, narrowing, meter);
        };
    }

    static Knowledge of(Book book, Rules rules) {
        BookKeys keys = new BookKeys(rules);
        return (board, narrowing, meter) -> {
            OptionalInt score = board.stoneCount() > book.ply()
                    ? OptionalInt.empty()
                    : book.table().scoreAfter(board.sequence(), keys);
            score.ifPresent(exact -> narrowing.restrict(exact, exact));
            return score.isPresent() ? Source.BOOK : Source.SEARCH;
        };
    }

    static Knowledge of(UltimateGuide guide) {
        return (board, narrowing, meter) -> {
            NodeCounter counter = new NodeCounter(meter, 1 << 10, () -> false);
            try {
                if (guide.wins(board.sequence(), counter)) {
                    takeWin(narrowing, board.toMove() == Board.X ? guide.move() : Board.NONE);
                }
            } catch (Stopped spent) {
                // The position stays unknown.
            }
            counter.flush();
            return Source.SEARCH;
        };
    }

    /** Takes in a win: by this move, or with {@link Board#NONE} of the side that is not to move. */
    static void takeWin(ScoreNarrowing narrowing, int move) {
        if (move == Board.NONE) {
            narrowing.restrict(-TableEntry.LIMIT, -1);
        } else {
            narrowing.offer(move, 1);
        }
    }
}
