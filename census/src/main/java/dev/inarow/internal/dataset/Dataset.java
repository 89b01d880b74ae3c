package dev.inarow.internal.dataset;

import dev.inarow.input.InputException;
import dev.inarow.internal.board.MoveSequence;
import dev.inarow.internal.board.Rules;
import dev.inarow.internal.census.Sweep;
import dev.inarow.internal.runtime.budget.BudgetMeter;
import dev.inarow.internal.runtime.tasks.OrderedPipeline;
import dev.inarow.job.Budget;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** All that decides the lines of a data set. */
public record Dataset(Rules rules, Selection selection, Label label, Format format) {
    private static final long MAX_TABLE_BYTES = 1L << 30;

    /** How many rows there are so far, and whether those are all. */
    public record Outcome(long rows, boolean complete) {}

    public Dataset {
        if (selection.distinct() && !Sweep.foldsFully(rules)) {
            throw new InputException(
                    rules.spec() + " has too many symmetries to list, so its positions cannot be told distinct.");
        }
    }

    /** Passes on the lines, header included, but for the first {@code linesDone}, which cost no labelling. */
    public Outcome write(
            long linesDone, Consumer<String> lines, Consumer<String> notices, Budget budget, BudgetMeter meter) {
        return write(linesDone, lines, notices, null, budget, meter);
    }

    /** Does the same on a cluster, if there is one. */
    public Outcome write(
            long linesDone,
            Consumer<String> lines,
            Consumer<String> notices,
            @Nullable ClusterOptions spread,
            Budget budget,
            BudgetMeter meter) {
        long forTable = Math.max(1 << 20, Math.min(MAX_TABLE_BYTES, budget.memory() / 16));
        RowWriter writer = new RowWriter(rules, label, format, budget.withMemory(forTable));
        List<String> header = writer.header();
        header.stream().skip(linesDone).forEach(lines);
        long rowsDone = Math.max(0, linesDone - header.size());
        long[] rows = {rowsDone};
        Consumer<String> counted = line -> {
            lines.accept(line);
            if (++rows[0] % (label == Label.VALUE ? 1 : 1000) == 0) {
                meter.note(String.format(Locale.ROOT, "%,d rows written", rows[0]));
            }
        };
        boolean complete;
        if (spread != null && label == Label.VALUE) {
            Labelling labelling = new Labelling(rules.spec(), format, spread.memory());
            OrderedPipeline<MoveSequence, String> conveyor =
                    new OrderedPipeline<>(spread.cluster(), labelling, MoveSequence::compareTo, counted, meter);
            complete = supply(rowsDone, conveyor::add, notices, spread, budget, meter) && conveyor.flush();
        } else {
            Predicate<MoveSequence> here = moves -> {
                Optional<String> line = meter.isSpent() ? Optional.empty() : writer.lineOf(moves, meter);
                line.ifPresent(counted);
                return line.isPresent();
            };
            complete = supply(rowsDone, here, notices, spread, budget, meter);
        }
        return new Outcome(rows[0], complete);
    }

    private boolean supply(
            long rowsDone,
            Predicate<MoveSequence> taker,
            Consumer<String> notices,
            @Nullable ClusterOptions spread,
            Budget budget,
            BudgetMeter meter) {
        long[] seen = {0};
        Predicate<Row> skipping = row -> seen[0]++ < rowsDone || taker.test(row.moves());
        // Drawing a sample is bounded work, and so needs no cluster.
        return (spread != null && selection.sample() == Selection.ALL)
                ? new StoredRows(rules, selection, spread, meter).supply(skipping)
                : new RowSource(rules, selection, budget, meter).supply(skipping, notices);
    }

    /** Tells this data set from any other. It is stored, so the wording stays. */
    String signature() {
        return String.format(
                Locale.ROOT,
                "final=%b ply=%d no-threats=%b distinct=%b sample=%d seed=%d label=%s format=%s",
                selection.finalOnly(),
                selection.ply(),
                selection.noThreats(),
                selection.distinct(),
                selection.sample(),
                selection.seed(),
                label,
                format);
    }
}
