package dev.inarow.internal.mining.table;

import java.util.List;
import java.util.stream.IntStream;

/** Tells a header from data. A column votes for data if the line's field is like those below it. */
record HeaderVotes(int header, int data) {
    private static final int ROWS_SAMPLED = 2000;

    static HeaderVotes on(Line line, List<Line> below, int width) {
        List<Line> sample = sample(line, below);
        int header = 0;
        int data = 0;
        for (int column = 0; column < width; column++) {
            int index = column;
            String field = line.field(column);
            List<String> others = sample.stream()
                    .map(row -> row.field(index))
                    .filter(Line::isValue)
                    .toList();
            if (!Line.isValue(field) || others.isEmpty()) {
                continue;
            }
            boolean categories = 2 * others.stream().distinct().count() <= others.size();
            boolean numbers = others.stream().allMatch(Numerals::isNumber);
            if (others.stream().anyMatch(field::equalsIgnoreCase)
                    || (numbers && !categories && Numerals.isNumber(field))) {
                data++;
            } else if (categories || numbers) {
                header++;
            }
        }
        return new HeaderVotes(header, data);
    }

    /** Spread over the whole, as files are often sorted. Files joined end to end repeat their header now and then. */
    private static List<Line> sample(Line line, List<Line> below) {
        int step = 1 + below.size() / ROWS_SAMPLED;
        List<Line> sample = IntStream.iterate(0, row -> row < below.size(), row -> row + step)
                .mapToObj(below::get)
                .toList();
        List<Line> others = sample.stream()
                .filter(row -> !row.fields().equals(line.fields()))
                .toList();
        return 10 * others.size() >= 9 * sample.size() ? others : sample;
    }

    boolean favourHeader() {
        return header >= data;
    }
}
