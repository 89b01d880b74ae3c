package dev.inarow.internal.mining.report;

import static java.util.stream.Collectors.toMap;

import dev.inarow.internal.mining.analysis.Confusion;
import dev.inarow.internal.mining.board.BoardColumns;
import dev.inarow.internal.mining.learner.Examples;
import dev.inarow.internal.mining.learner.Gain;
import dev.inarow.internal.mining.learner.Weights;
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
        double[] counts = examples.weightByClass(examples.allRows());
        double most = counts[Weights.heaviest(counts)];
        return Html.of(
                "<div class=\"bars\">%s</div>",
                Html.table(
                        List.of("class", "rows", "share", ""),
                        IntStream.range(0, counts.length)
                                .mapToObj(label -> Html.of(
                                        "<td>%s</td><td>%s</td><td>%s</td>"
                                                + "<td><div style=\"width:%.1f%%;background:%s\"></div></td>",
                                        examples.classes().get(label),
                                        Figures.rows(counts[label]),
                                        Figures.percent(counts[label] / Weights.sum(counts)),
                                        100.0 * counts[label] / most,
                                        Html.colour(label)))));
    }

    static Html confusion(Confusion confusion, List<String> classes) {
        if (classes.size() > ReportTables.MAX_MATRIX_CLASSES) {
            return Html.table(ReportTables.confusion(confusion, classes, false));
        }
        List<List<String>> table = ReportTables.confusion(confusion, classes, true);
        return Html.table(
                table.get(0),
                IntStream.range(0, classes.size())
                        .mapToObj(actual -> confusionRow(confusion, classes.size(), actual, table.get(actual + 1))));
    }

    private static Html confusionRow(Confusion confusion, int classes, int actual, List<String> cells) {
        double rows = Math.max(Double.MIN_NORMAL, confusion.rowsOf(actual));
        return Html.join(IntStream.range(0, cells.size())
                .mapToObj(place -> place == 0 || place > classes
                        ? Html.of("<td>%s</td>", cells.get(place))
                        : shaded(confusion.count(actual, place - 1) / rows, Html.text(cells.get(place)))));
    }

    /** Draws each layer of the board, with the top row first. */
    static Html heatMap(BoardColumns boards, List<Gain> gains) {
        Map<Heading, Double> bits =
                gains.stream().collect(toMap(gain -> gain.column().heading(), Gain::bits));
        double most = gains.stream().mapToDouble(Gain::bits).reduce(Double.MIN_NORMAL, Math::max);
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
