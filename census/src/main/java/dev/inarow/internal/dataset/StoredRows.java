package dev.inarow.internal.dataset;

import dev.inarow.internal.board.Rules;
import dev.inarow.internal.census.PlyStore;
import dev.inarow.internal.census.StoredPly;
import dev.inarow.internal.census.StoredSweep;
import dev.inarow.internal.census.Tally;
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
    private record Picker(String spec, Selection selection) implements PlyStore.Picker {
        @Override
        public Iterator<byte[]> pick(StoredPly ply, Iterator<long[]> records) {
            Columns columns = new Columns(SpecReader.read(spec));
            return ply.pick(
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
    private long mostRowsWaiting;

    StoredRows(Rules rules, Selection selection, ClusterOptions spread, BudgetMeter meter) {
        this.rules = rules;
        this.selection = selection;
        this.meter = meter;
        store = spread.cluster().plies();
        sweep = new StoredSweep(rules, selection.distinct(), store, spread.plies(), spread.memory(), meter);
    }

    /** Passes the rows on for as long as the taker says yes, and tells whether it came to the end. */
    boolean supply(Predicate<Row> taker) {
        try {
            while (!sweep.isDone() && (selection.ply() == Selection.ANY_PLY || sweep.ply() <= selection.ply())) {
                advance();
                if (!selection.finalOnly() && !supplyWaiting(taker)) {
                    return false;
                }
            }
            return supplyWaiting(taker);
        } catch (Stopped spent) {
            return false;
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    private void advance() throws IOException {
        int ply = sweep.ply();
        Tally tally = sweep.advance();
        long mostRows = tally.all().distinct()
                - (selection.finalOnly() ? tally.pending().distinct() : 0);
        if (mostRows > 0 && (selection.ply() == Selection.ANY_PLY || ply == selection.ply())) {
            waiting.add(sweep.recordsOf(ply));
            mostRowsWaiting += mostRows;
        }
    }

    private boolean supplyWaiting(Predicate<Row> taker) {
        List<StoredPly> plies = List.copyOf(waiting);
        int cells = rules.grid().size();
        int parts = sweep.partsFor((double) mostRowsWaiting, Row.sizeFor(cells, sweep.ply()));
        waiting.clear();
        mostRowsWaiting = 0;
        return plies.isEmpty()
                || store.supplySorted(
                        plies,
                        new Picker(rules.spec(), selection),
                        parts,
                        bytes -> taker.test(new Row(bytes, cells)),
                        meter);
    }
}
