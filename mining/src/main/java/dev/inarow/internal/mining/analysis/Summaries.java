package dev.inarow.internal.mining.analysis;

import static dev.inarow.internal.text.Figures.percent;
import static dev.inarow.internal.text.Figures.rows;
import static dev.inarow.internal.text.Figures.score;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The findings as rows of words under a header, so that the terminal and the page say the same. */
public final class Summaries {
    private Summaries() {}

    public static List<List<String>> classes(Examples examples) {
        int[] counts = examples.target().counts();
        return under(
                List.of("class", "rows", "share"),
                IntStream.range(0, counts.length)
                        .mapToObj(label -> List.of(
                                examples.classes().get(label),
                                rows(counts[label]),
                                percent((double) counts[label] / examples.size()))));
    }

    public static List<List<String>> accuracy(Findings findings) {
        return List.of(
                List.of("accuracy", "right", "rows", "share", "95% interval"),
                accuracy("on the test rows", findings.test(), true),
                accuracy("on the training rows", findings.training(), false),
                accuracy("majority baseline", findings.baseline(), true));
    }

    private static List<String> accuracy(String name, Confusion confusion, boolean isEstimate) {
        return List.of(
                name,
                rows(confusion.right()),
                rows(confusion.rows()),
                percent(confusion.accuracy()),
                isEstimate ? percent(confusion.low()) + " to " + percent(confusion.high()) : "");
    }

    public static List<List<String>> confusion(Findings findings) {
        List<String> classes = findings.examples().classes();
        Confusion test = findings.test();
        List<List<String>> table = new ArrayList<>();
        table.add(Stream.of(List.of("actual \\ predicted"), classes, List.of("precision", "recall"))
                .flatMap(List::stream)
                .toList());
        for (int actual = 0; actual < classes.size(); actual++) {
            List<String> row = new ArrayList<>(List.of(classes.get(actual)));
            for (int predicted = 0; predicted < classes.size(); predicted++) {
                row.add(rows(test.count(actual, predicted)));
            }
            row.addAll(List.of(percent(test.precision(actual)), percent(test.recall(actual))));
            table.add(row);
        }
        return table;
    }

    public static List<List<String>> worth(Findings findings) {
        return under(
                List.of("column", "gain in bits", "gain ratio"),
                findings.worth().stream()
                        .sorted(Comparator.comparingDouble(Gain::bits).reversed())
                        .map(gain -> List.of(nameOf(gain), score(gain.bits()), score(gain.ratio()))));
    }

    /** A cell also goes by the name that the file gave it. */
    private static String nameOf(Gain gain) {
        String name = gain.column().name();
        String inFile = gain.column().heading().name();
        return name.equalsIgnoreCase(inFile) ? name : name + " (" + inFile + ")";
    }

    public static List<List<String>> resemblance(Profile profile) {
        return under(
                List.of("class", "rows", "resemblance", "most typical", "least typical"),
                profile.classes().stream()
                        .map(portrait -> List.of(
                                portrait.name(),
                                rows(portrait.rows()),
                                score(portrait.resemblance()),
                                specimen(portrait.mostTypical()),
                                specimen(portrait.leastTypical()))));
    }

    private static String specimen(Profile.Specimen row) {
        return score(row.typicality()) + " on line " + row.line();
    }

    public static String commonest(Profile.Portrait portrait) {
        return portrait.commonest().stream()
                .map(trait -> trait.condition() + " (" + percent(trait.predictability()) + ")")
                .collect(Collectors.joining(", "));
    }

    public static List<List<String>> traits(List<Trait> traits, double threshold) {
        return under(
                List.of("value", "predictability", "predictiveness", "in domain", "verdict"),
                traits.stream()
                        .map(trait -> List.of(
                                trait.condition(),
                                trait.rows() + "/" + trait.classRows() + " = " + score(trait.predictability()),
                                trait.rows() + "/" + trait.valueRows() + " = " + score(trait.predictiveness()),
                                score(trait.domainPredictability()),
                                String.join(", ", trait.verdicts(threshold)))));
    }

    private static List<List<String>> under(List<String> header, Stream<List<String>> rows) {
        return Stream.concat(Stream.of(header), rows).toList();
    }
}
