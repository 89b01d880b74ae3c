package dev.inarow.internal.mining.report;

import static dev.inarow.internal.text.Figures.percent;
import static dev.inarow.internal.text.Figures.rows;
import static dev.inarow.internal.text.Figures.score;

import dev.inarow.internal.mining.analysis.Confusion;
import dev.inarow.internal.mining.analysis.Findings;
import dev.inarow.internal.mining.analysis.Profile;
import dev.inarow.internal.mining.analysis.Validation;
import dev.inarow.internal.mining.analysis.ValueScores;
import dev.inarow.internal.mining.learner.Examples;
import dev.inarow.internal.mining.learner.Gain;
import dev.inarow.internal.mining.learner.Weights;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The findings as rows of words under a header, so that the text and the page say the same. */
final class ReportTables {
    /** With more classes than this, a confusion matrix is too wide to read. */
    static final int MAX_MATRIX_CLASSES = 30;

    private ReportTables() {}

    static List<List<String>> classes(Examples examples) {
        double[] weights = examples.weightByClass(examples.allRows());
        return under(
                List.of("class", "rows", "share"),
                IntStream.range(0, weights.length)
                        .mapToObj(label -> List.of(
                                examples.classes().get(label),
                                rows(weights[label]),
                                percent(weights[label] / Weights.sum(weights)))));
    }

    static List<List<String>> accuracy(Validation validation) {
        return under(
                List.of("accuracy", "right", "rows", "share", validation.test().isEmpty() ? "" : "95% interval"),
                Stream.of(
                                accuracy("on the test rows", validation.test(), true),
                                accuracy("on the training rows", validation.training(), false),
                                accuracy("majority baseline", validation.baseline(), true))
                        .filter(row -> !row.isEmpty()));
    }

    private static List<String> accuracy(String name, Confusion confusion, boolean isEstimate) {
        return confusion.isEmpty()
                ? List.of()
                : List.of(
                        name,
                        rows(confusion.right()),
                        rows(confusion.rows()),
                        percent(confusion.accuracy()),
                        isEstimate ? percent(confusion.low()) + " to " + percent(confusion.high()) : "");
    }

    /** Without the matrix, each class has only its precision and recall. */
    static List<List<String>> confusion(Confusion confusion, List<String> classes, boolean withMatrix) {
        List<String> predictions = withMatrix ? classes : List.of();
        List<List<String>> table = new ArrayList<>();
        table.add(Stream.of(
                        List.of(withMatrix ? "actual \\ predicted" : "class"),
                        predictions,
                        List.of("precision", "recall"))
                .flatMap(List::stream)
                .toList());
        for (int actual = 0; actual < classes.size(); actual++) {
            List<String> row = new ArrayList<>(List.of(classes.get(actual)));
            for (int predicted = 0; predicted < predictions.size(); predicted++) {
                row.add(rows(confusion.count(actual, predicted)));
            }
            row.addAll(List.of(percent(confusion.precision(actual)), percent(confusion.recall(actual))));
            table.add(row);
        }
        return table;
    }

    static List<List<String>> gains(Findings findings) {
        return under(
                List.of("column", "gain in bits", "gain ratio"),
                findings.gains().stream()
                        .sorted(Comparator.comparingDouble(Gain::bits).reversed())
                        .map(gain -> List.of(nameOf(gain), score(gain.bits()), score(gain.ratio()))));
    }

    /** A cell also goes by the name that the file gave it. */
    private static String nameOf(Gain gain) {
        String name = gain.column().name();
        String inFile = gain.column().heading().name();
        return name.equalsIgnoreCase(inFile) ? name : name + " (" + inFile + ")";
    }

    static List<List<String>> resemblance(Profile profile) {
        return under(
                List.of("class", "rows", "resemblance", "most typical", "least typical"),
                profile.classes().stream()
                        .map(summary -> List.of(
                                summary.name(),
                                rows(summary.rows()),
                                score(summary.resemblance()),
                                typicalRow(summary.mostTypical()),
                                typicalRow(summary.leastTypical()))));
    }

    private static String typicalRow(Profile.TypicalRow row) {
        return score(row.typicality()) + " on line " + row.line();
    }

    static String commonest(Profile.ClassSummary summary) {
        return summary.values().stream()
                .filter(ValueScores::commonest)
                .map(value -> value.condition() + " (" + percent(value.predictability()) + ")")
                .collect(Collectors.joining(", "));
    }

    static List<List<String>> values(List<ValueScores> values, double threshold) {
        return under(
                List.of("value", "predictability", "predictiveness", "in domain", "verdict"),
                values.stream()
                        .map(value -> List.of(
                                value.condition(),
                                rows(value.rows()) + "/" + rows(value.classRows()) + " = "
                                        + score(value.predictability()),
                                rows(value.rows()) + "/" + rows(value.valueRows()) + " = "
                                        + score(value.predictiveness()),
                                score(value.domainPredictability()),
                                String.join(", ", value.verdicts(threshold)))));
    }

    private static List<List<String>> under(List<String> header, Stream<List<String>> rows) {
        return Stream.concat(Stream.of(header), rows).toList();
    }
}
