package dev.inarow.internal.solver.selection;

import dev.inarow.internal.board.Board;
import dev.inarow.internal.board.Rules;
import dev.inarow.internal.solver.core.ParallelSearch;
import dev.inarow.internal.solver.core.SearchFactory;
import java.util.function.Supplier;

/**
 * A board and a one-thread search, for each of several threads that solve different positions, as in building a book.
 */
public record SolverWorker(Board board, SearchFactory searchFactory, ParallelSearch parallelSearch) {
    /** Makes workers that share one table of this size where that is safe, and else have one each. Call it on one thread. */
    public static Supplier<SolverWorker> supplier(Rules rules, long memory) {
        return supplier(rules, memory, memory);
    }

    /** The same, with another size for the tables that are not shared. */
    public static Supplier<SolverWorker> supplier(Rules rules, long memory, long memoryEach) {
        boolean shares = SearchSelector.canBeShared(rules);
        SearchSelector shared = new SearchSelector(rules, memory);
        return () -> of(rules, (shares ? shared : new SearchSelector(rules, memoryEach)).get());
    }

    private static SolverWorker of(Rules rules, SearchFactory searchFactory) {
        return new SolverWorker(rules.newBoard(), searchFactory, new ParallelSearch(() -> searchFactory, 1));
    }
}
