package dev.inarow.internal.dataset;

import dev.inarow.internal.board.Rules;
import dev.inarow.internal.census.PlyStore;
import dev.inarow.internal.census.StatusCounts;
import dev.inarow.internal.census.StoredPly;
import dev.inarow.internal.census.StoredSweep;
import dev.inarow.internal.cluster.ClusterOptions;
import dev.inarow.internal.notation.SpecReader;
import dev.inarow.internal.runtime.budget.BudgetMeter;
import dev.inarow.internal.runtime.budget.Stopped;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;

/** Lists all of a selection in the order of {@link RowSource}, from plies that a cluster keeps and sorts. */
final class StoredRows {
    private record Extractor(String spec, Selection selection) implements PlyStore.RowExtractor {
        @Override
        public Iterator<byte[]> extract(StoredPly ply, Iterator<long[]> records) {
            Columns columns = new Columns(SpecReader.read(spec));
            return ply.extract(
                    records,
                    board -> selection.admits(board) ? Optional.of(new Row(board, columns).bytes()) : Optional.empty());
        }
    }

    private final Rules rules;
    private final Selection selection;
    private final PlyStore store;
    private final StoredSweep sweep;
    private final BudgetMeter meter;
    private final List<StoredPly> waiting = new ArrayList<>();
    private long maxRowsWaiting;

    StoredRows(Rules rules, Selection selection, ClusterOptions options, BudgetMeter meter) {
        this.rules = rules;
        this.selection = selection;
        this.meter = meter;
        store = options.cluster().plies();
        sweep = new StoredSweep(rules, selection.distinct(), store, options.plies(), options.memory(), meter);
    }

    /** Passes the rows on while the consumer returns true, and tells whether it came to the end. */
    boolean supply(Predicate<Row> consumer) {
        try {
            while (!sweep.isDone() && (selection.ply() == Selection.ANY_PLY || sweep.ply() <= selection.ply())) {
                advance();
                if (!selection.finalOnly() && !supplyWaiting(consumer)) {
                    return false;
                }
            }
            return supplyWaiting(consumer);
        } catch (Stopped spent) {
            return false;
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    private void advance() throws IOException {
        int ply = sweep.ply();
        StatusCounts tally = sweep.advance();
        long maxRows =
                tally.distinct() - (selection.finalOnly() ? tally.pending().distinct() : 0);
        if (maxRows > 0 && (selection.ply() == Selection.ANY_PLY || ply == selection.ply())) {
            waiting.add(sweep.recordsOf(ply));
            maxRowsWaiting += maxRows;
        }
    }

    private boolean supplyWaiting(Predicate<Row> consumer) {
        List<StoredPly> plies = List.copyOf(waiting);
        int cells = rules.grid().size();
        int parts = sweep.partsFor((double) maxRowsWaiting, Row.sizeFor(cells, sweep.ply()));
        waiting.clear();
        maxRowsWaiting = 0;
        return plies.isEmpty()
                || store.supplySorted(
                        plies,
                        new Extractor(rules.spec(), selection),
                        parts,
                        bytes -> consumer.test(new Row(bytes, cells)),
                        meter);
    }
}
