package dev.inarow.internal.dataset;

import dev.inarow.game.Game;
import dev.inarow.game.Position;
import dev.inarow.internal.board.MoveSequence;
import dev.inarow.internal.board.Rules;
import dev.inarow.internal.bridge.Bridge;
import dev.inarow.internal.cluster.ClusterOptions;
import dev.inarow.internal.runtime.budget.BudgetMeter;
import dev.inarow.internal.runtime.tasks.OrderedPipeline;
import dev.inarow.job.Budget;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * All that decides the lines of a data set, with no default left open.
 *
 * @param moveValues whether rows have the field {@code moveValues}, which only solved rows of JSON Lines can
 */
public record DatasetPlan(Game game, Selection selection, RowLabel label, RowFormat format, boolean moveValues) {
    private static final long MIN_TABLE_BYTES = 1L << 20;
    private static final long MAX_TABLE_BYTES = 1L << 30;

    /** How many rows there are so far, and whether the work is done. */
    public record Written(long rows, boolean complete) {}

    public DatasetPlan(Game game, Selection selection, RowLabel label, RowFormat format) {
        this(game, selection, label, format, label == RowLabel.VALUE && format == RowFormat.JSONL);
    }

    DatasetPlan withoutMoveValues() {
        return new DatasetPlan(game, selection, label, format, false);
    }

    /** Passes on each position with its class. */
    public Written forEachRow(
            BiConsumer<Position, String> consumer, Consumer<String> notices, Budget budget, BudgetMeter meter) {
        RowWriter writer = writerFor(budget);
        long[] rows = {0};
        Predicate<MoveSequence> labelling = moves -> {
            Optional<String> rowClass = meter.isSpent() ? Optional.empty() : writer.classOf(moves, meter);
            rowClass.ifPresent(known -> {
                consumer.accept(writer.positionOf(moves), known);
                noteProgress(++rows[0], meter);
            });
            return rowClass.isPresent();
        };
        boolean complete = supply(0, labelling, notices, null, budget, meter);
        return new Written(rows[0], complete);
    }

    /**
     * Passes on the lines, header included, but for the first {@code linesDone}, which cost no labelling.
     *
     * @param cluster null to work on this machine
     */
    public Written write(
            long linesDone,
            Consumer<String> lines,
            Consumer<String> notices,
            @Nullable ClusterOptions cluster,
            Budget budget,
            BudgetMeter meter) {
        RowWriter writer = writerFor(budget);
        List<String> header = writer.header();
        header.stream().skip(linesDone).forEach(lines);
        long rowsDone = Math.max(0, linesDone - header.size());
        long[] rows = {rowsDone};
        Consumer<String> counted = line -> {
            lines.accept(line);
            noteProgress(++rows[0], meter);
        };
        boolean complete;
        if (cluster != null && label == RowLabel.VALUE) {
            LabellingTask labelling = new LabellingTask(game.spec(), format, moveValues, cluster.memory());
            OrderedPipeline<MoveSequence, String> pipeline =
                    new OrderedPipeline<>(cluster.cluster(), labelling, MoveSequence::compareTo, counted, meter);
            complete = supply(rowsDone, pipeline::add, notices, cluster, budget, meter) && pipeline.flush();
        } else {
            Predicate<MoveSequence> here = moves -> {
                Optional<String> line = meter.isSpent() ? Optional.empty() : writer.lineOf(moves, meter);
                line.ifPresent(counted);
                return line.isPresent();
            };
            complete = supply(rowsDone, here, notices, cluster, budget, meter);
        }
        return new Written(rows[0], complete);
    }

    /** Most of the memory is for the plies, and a sixteenth for the solver's table. */
    private RowWriter writerFor(Budget budget) {
        long forTable = Math.max(MIN_TABLE_BYTES, Math.min(MAX_TABLE_BYTES, budget.memory() / 16));
        return new RowWriter(game, label, format, moveValues, budget.withMemory(forTable));
    }

    private void noteProgress(long rows, BudgetMeter meter) {
        if (label == RowLabel.VALUE || rows % 1000 == 0) {
            meter.note(String.format(Locale.ROOT, "%,d rows written", rows));
        }
    }

    private boolean supply(
            long rowsDone,
            Predicate<MoveSequence> consumer,
            Consumer<String> notices,
            @Nullable ClusterOptions cluster,
            Budget budget,
            BudgetMeter meter) {
        Rules rules = Bridge.rulesOf(game);
        long[] seen = {0};
        Predicate<Row> skipping = row -> seen[0]++ < rowsDone || consumer.test(row.moves());
        // Drawing a sample is bounded work, and so needs no cluster.
        return (cluster != null && selection.sample() == Selection.ALL)
                ? new StoredRows(rules, selection, cluster, meter).supply(skipping)
                : new RowSource(rules, selection, budget, meter).supply(skipping, notices);
    }

    /** Tells this data set from any other. It is stored, so the wording stays. */
    String signature() {
        return String.format(
                Locale.ROOT,
                "final=%b ply=%d no-threats=%b distinct=%b sample=%d seed=%d label=%s format=%s%s",
                selection.finalOnly(),
                selection.ply(),
                selection.noThreats(),
                selection.distinct(),
                selection.sample(),
                selection.seed(),
                label,
                format,
                moveValues ? " move-values" : "");
    }
}
