package dev.inarow.internal.mining.page;

import static java.util.stream.Collectors.toMap;

import dev.inarow.internal.mining.analysis.Boards;
import dev.inarow.internal.mining.analysis.Confusion;
import dev.inarow.internal.mining.analysis.Examples;
import dev.inarow.internal.mining.analysis.Findings;
import dev.inarow.internal.mining.analysis.Gain;
import dev.inarow.internal.mining.analysis.Summaries;
import dev.inarow.internal.mining.table.Column;
import dev.inarow.internal.mining.table.Heading;
import dev.inarow.internal.text.Figures;
import dev.inarow.internal.text.Html;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** The pictures that are tables with colour. Each also shows its numbers, so colour never carries a meaning alone. */
final class Charts {
    private Charts() {}

    static Html classes(Examples examples) {
        int[] counts = examples.target().counts();
        int most = IntStream.of(counts).max().orElseThrow();
        return Html.of(
                "<div class=\"bars\">%s</div>",
                Html.table(
                        List.of("class", "rows", "share", ""),
                        IntStream.range(0, counts.length)
                                .mapToObj(label -> Html.of(
                                        "<td>%s</td><td>%,d</td><td>%s</td>"
                                                + "<td><div style=\"width:%.1f%%;background:%s\"></div></td>",
                                        examples.classes().get(label),
                                        counts[label],
                                        Figures.percent((double) counts[label] / examples.size()),
                                        100.0 * counts[label] / most,
                                        Html.colour(label)))));
    }

    static Html confusion(Findings findings) {
        List<List<String>> table = Summaries.confusion(findings);
        int classes = table.size() - 1;
        return Html.table(
                table.get(0),
                IntStream.range(0, classes)
                        .mapToObj(actual -> confusionRow(findings.test(), classes, actual, table.get(actual + 1))));
    }

    private static Html confusionRow(Confusion test, int classes, int actual, List<String> cells) {
        int rows = Math.max(
                1,
                IntStream.range(0, classes)
                        .map(label -> test.count(actual, label))
                        .sum());
        return Html.join(IntStream.range(0, cells.size())
                .mapToObj(place -> place == 0 || place > classes
                        ? Html.of("<td>%s</td>", cells.get(place))
                        : shaded((double) test.count(actual, place - 1) / rows, Html.text(cells.get(place)))));
    }

    /** Draws each layer of the board, with the top row first. */
    static Html heatMap(Boards boards, List<Gain> worth) {
        Map<Heading, Double> bits =
                worth.stream().collect(toMap(gain -> gain.column().heading(), Gain::bits));
        double most = worth.stream().mapToDouble(Gain::bits).reduce(Double.MIN_NORMAL, Math::max);
        List<Html> cells = boards.cells().stream()
                .map(cell -> bits.containsKey(cell.heading())
                        ? heat(cell, bits.getOrDefault(cell.heading(), 0.0), most)
                        : Html.of("<td><b>%s</b>left out</td>", cell.name()))
                .toList();
        int columns = boards.game().shape().get(0);
        int rows = boards.game().shape().get(1);
        return Html.join(IntStream.range(0, cells.size() / (columns * rows))
                .mapToObj(layer -> Html.of(
                        "<div class=\"wide\"><table class=\"board\">%s</table></div>",
                        Html.join(IntStream.rangeClosed(1, rows)
                                .map(fromTop -> ((layer + 1) * rows - fromTop) * columns)
                                .mapToObj(first -> Html.of(
                                        "<tr>%s</tr>", Html.join(cells.subList(first, first + columns).stream())))))));
    }

    private static Html heat(Column cell, double bits, double most) {
        return shaded(bits / most, Html.of("<b>%s</b>%s", cell.name(), Figures.score(bits)));
    }

    private static Html shaded(double strength, Html content) {
        return Html.of("<td style=\"background:hsl(204,75%%,%.0f%%)\">%s</td>", 97 - 42 * strength, content);
    }
}
