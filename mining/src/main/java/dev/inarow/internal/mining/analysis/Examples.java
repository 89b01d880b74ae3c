package dev.inarow.internal.mining.analysis;

import dev.inarow.internal.mining.table.Column;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** What a learner sees: rows of inputs, each with its class. A label is a class's place among {@link #classes}. */
public record Examples(
        List<Column> inputs,
        Column target,
        List<Integer> lines,
        @Nullable Boards boards) {
    public int size() {
        return lines.size();
    }

    public List<String> classes() {
        return target.values();
    }

    int label(int row) {
        return target.code(row);
    }

    int[] allRows() {
        return IntStream.range(0, size()).toArray();
    }
}
