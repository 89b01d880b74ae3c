package dev.inarow.internal.book;

import dev.inarow.internal.board.Board;
import dev.inarow.internal.crew.Chore;
import dev.inarow.internal.job.Meter;
import dev.inarow.internal.notation.SpecReader;
import dev.inarow.internal.search.Narrowing;
import dev.inarow.internal.strategy.Workbench;
import java.util.Optional;
import java.util.function.Supplier;

/** Finds the exact score of the position after some moves. */
record Scoring(String spec, long memory) implements Chore<Workbench, int[], Integer> {
    @Override
    public Supplier<Workbench> open() {
        return Workbench.supplier(SpecReader.read(spec), memory);
    }

    @Override
    public Optional<Integer> apply(Workbench bench, int[] moves, Meter meter) {
        Board board = bench.board();
        board.setUp(moves);
        Narrowing narrowing = new Narrowing(board, () -> moves, true);
        narrowing.finish(bench.team(), meter);
        return narrowing.isSettled() ? Optional.of(narrowing.lower()) : Optional.empty();
    }
}
