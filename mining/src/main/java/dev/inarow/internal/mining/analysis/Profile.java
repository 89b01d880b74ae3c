package dev.inarow.internal.mining.analysis;

import dev.inarow.internal.mining.table.Column;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/** A description of the classes over all rows, in the style of Roiger and Geatz's ESX. */
public record Profile(double domainResemblance, double threshold, List<Portrait> classes, List<Double> typicalities) {
    /**
     * One class. Its resemblance is its rows' mean typicality, which is NaN for a class of one row.
     *
     * @param traits every value that occurs in the class
     * @param commonest the commonest value of each column
     * @param notable the values that are necessary, sufficient or nearly so, the strongest first
     */
    public record Portrait(
            String name,
            int rows,
            double resemblance,
            Specimen mostTypical,
            Specimen leastTypical,
            List<Trait> traits,
            List<Trait> commonest,
            List<Trait> notable) {}

    /** One row, by its line in the file. */
    public record Specimen(int line, double typicality) {}

    static Profile of(Examples examples, double threshold) {
        int[] rows = examples.allRows();
        Resemblance resemblance = new Resemblance(examples, rows);
        List<Double> typicalities =
                Arrays.stream(rows).mapToObj(resemblance::typicality).toList();
        return new Profile(
                Arrays.stream(rows)
                        .mapToDouble(resemblance::domainTypicality)
                        .average()
                        .orElseThrow(),
                threshold,
                IntStream.range(0, examples.classes().size())
                        .mapToObj(label -> portrait(examples, label, resemblance, typicalities, threshold))
                        .toList(),
                typicalities);
    }

    private static Portrait portrait(
            Examples examples, int label, Resemblance resemblance, List<Double> typicalities, double threshold) {
        List<Integer> members = IntStream.range(0, examples.size())
                .filter(row -> examples.label(row) == label)
                .boxed()
                .toList();
        List<Trait> traits = new ArrayList<>();
        List<Trait> commonest = new ArrayList<>();
        for (int input = 0; input < examples.inputs().size(); input++) {
            Column column = examples.inputs().get(input);
            List<Trait> ofColumn = new ArrayList<>();
            for (int value = 0; value < column.values().size(); value++) {
                double[] byClass = resemblance.rowsWith(input, value);
                if (byClass[label] > 0) {
                    ofColumn.add(new Trait(
                            column.name(),
                            column.values().get(value),
                            (int) byClass[label],
                            members.size(),
                            (int) ClassWeights.sum(byClass),
                            examples.size()));
                }
            }
            traits.addAll(ofColumn);
            ofColumn.stream().max(Comparator.comparingInt(Trait::rows)).ifPresent(commonest::add);
        }
        Comparator<Integer> byTypicality = Comparator.comparing(typicalities::get);
        return new Portrait(
                examples.classes().get(label),
                members.size(),
                members.stream().mapToDouble(typicalities::get).average().orElseThrow(),
                specimen(examples, Collections.max(members, byTypicality), typicalities),
                specimen(examples, Collections.min(members, byTypicality), typicalities),
                traits,
                commonest,
                traits.stream()
                        .filter(trait -> !trait.verdicts(threshold).isEmpty())
                        .sorted(Comparator.comparingDouble(trait -> -trait.predictability() - trait.predictiveness()))
                        .toList());
    }

    private static Specimen specimen(Examples examples, int row, List<Double> typicalities) {
        return new Specimen(examples.lines().get(row), typicalities.get(row));
    }
}
