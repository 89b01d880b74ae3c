package dev.inarow.internal.atlas;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One grid of the printed atlas. */
public record AtlasChart(
        String title, List<Integer> columns, List<Integer> rows, BiFunction<Integer, Integer, @Nullable String> specs) {
    private static final int WIDEST = 12;

    /** The games that are listed but in no grid. */
    public static final List<String> OTHERS = List.of(
            "mnk:15,15,5",
            "mnk:15,15,5,exact",
            "mnk:19,19,6,stones=2",
            "mnk:19,19,9",
            "cube:14,3",
            "cube:27,3",
            "ultimate:3,3,3",
            "ultimate:3,3,3,open",
            "ultimate:3,3,3,majority");

    public static List<AtlasChart> all() {
        List<AtlasChart> charts = new ArrayList<>();
        for (int length : range(3, 8)) {
            charts.add(new AtlasChart(
                    length + " in a row (mnk:M,N," + length + "), M across and N down",
                    range(length, WIDEST),
                    range(2, WIDEST),
                    (m, n) -> n <= m ? "mnk:" + m + "," + n + "," + length : null));
        }
        charts.add(new AtlasChart(
                "4 in a row with gravity (mnk:M,N,4,gravity), M across and N down",
                range(4, 9),
                range(4, 7),
                (m, n) -> "mnk:" + m + "," + n + ",4,gravity"));
        charts.add(new AtlasChart(
                "Cubes (cube:N,D), N across and D down",
                range(2, WIDEST),
                range(2, 4),
                (n, d) -> "cube:" + n + "," + d));
        return charts;
    }

    /** Lists every game of the atlas once. */
    public static List<String> listedSpecs() {
        Stream<String> charted = all().stream()
                .flatMap(chart -> chart.rows.stream()
                        .flatMap(row -> chart.columns.stream().flatMap(column -> chart.specAt(column, row).stream())));
        return Stream.concat(charted, OTHERS.stream()).toList();
    }

    public Optional<String> specAt(int column, int row) {
        return Optional.ofNullable(specs.apply(column, row));
    }

    private static List<Integer> range(int first, int last) {
        return IntStream.rangeClosed(first, last).boxed().toList();
    }
}
