package dev.inarow.internal.mining.analysis;

import dev.inarow.internal.mining.learner.Examples;
import dev.inarow.internal.mining.learner.Resemblance;
import dev.inarow.internal.mining.learner.Weights;
import dev.inarow.internal.mining.table.Column;
import dev.inarow.internal.mining.table.Ranges;
import dev.inarow.internal.mining.table.StepCounter;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;

/** A description of the classes over all rows, in the style of Roiger and Geatz's ESX. */
public record Profile(
        double domainResemblance, double threshold, List<ClassSummary> classes, List<Double> typicalities) {
    /**
     * One class. Its resemblance is its rows' mean typicality, which is NaN for a class of one row.
     *
     * @param values every value that occurs in the class, column by column
     */
    public record ClassSummary(
            String name,
            double rows,
            double resemblance,
            TypicalRow mostTypical,
            TypicalRow leastTypical,
            List<ValueScores> values) {
        /** Lists the values that are necessary, sufficient or nearly so, the strongest first. */
        public List<ValueScores> notable(double threshold) {
            return values.stream()
                    .filter(value -> !value.verdicts(threshold).isEmpty())
                    .sorted(Comparator.comparingDouble(value -> -value.predictability() - value.predictiveness()))
                    .toList();
        }
    }

    /** One row, by its line in the file. */
    public record TypicalRow(int line, double typicality) {}

    static Profile of(Examples examples, double threshold, StepCounter steps) {
        int[] rows = examples.allRows();
        Resemblance resemblance = new Resemblance(examples, rows, rows, steps);
        List<Double> typicalities =
                Arrays.stream(rows).mapToObj(resemblance::typicality).toList();
        double[] classWeights = examples.weightByClass(rows);
        List<List<ValueScores>> values = new ArrayList<>();
        examples.classes().forEach(name -> values.add(new ArrayList<>()));
        for (Column column : examples.inputs()) {
            boolean cut = column.isNumeric() && column.values().size() > Ranges.MAX_UNCUT_VALUES;
            addScores(examples, cut ? Ranges.cut(column) : column, classWeights, values);
            steps.add(rows.length);
        }
        return new Profile(
                mean(examples, rows, resemblance::domainTypicality),
                threshold,
                IntStream.range(0, classWeights.length)
                        .mapToObj(
                                label -> summary(examples, label, classWeights[label], typicalities, values.get(label)))
                        .toList(),
                typicalities);
    }

    /** Adds the column's values to the list of each class in which they occur. */
    private static void addScores(
            Examples examples, Column column, double[] classWeights, List<List<ValueScores>> byClass) {
        double[][] weights = new double[column.values().size()][classWeights.length];
        for (int row = 0; row < examples.size(); row++) {
            if (column.code(row) != Column.MISSING) {
                weights[column.code(row)][examples.label(row)] += examples.weight(row);
            }
        }
        double allRows = Weights.sum(classWeights);
        for (int label = 0; label < classWeights.length; label++) {
            int commonest = 0;
            for (int code = 1; code < weights.length; code++) {
                commonest = weights[code][label] > weights[commonest][label] ? code : commonest;
            }
            for (int code = 0; code < weights.length; code++) {
                if (weights[code][label] > 0) {
                    byClass.get(label)
                            .add(new ValueScores(
                                    column.name(),
                                    column.values().get(code),
                                    code == commonest,
                                    weights[code][label],
                                    classWeights[label],
                                    Weights.sum(weights[code]),
                                    allRows));
                }
            }
        }
    }

    private static ClassSummary summary(
            Examples examples, int label, double weight, List<Double> typicalities, List<ValueScores> values) {
        int[] members = IntStream.range(0, examples.size())
                .filter(row -> examples.label(row) == label)
                .toArray();
        List<TypicalRow> scored = Arrays.stream(members)
                .mapToObj(row -> new TypicalRow(examples.lines().get(row), typicalities.get(row)))
                .toList();
        Comparator<TypicalRow> byTypicality = Comparator.comparingDouble(TypicalRow::typicality);
        return new ClassSummary(
                examples.classes().get(label),
                weight,
                mean(examples, members, typicalities::get),
                Collections.max(scored, byTypicality),
                Collections.min(scored, byTypicality),
                values);
    }

    private static double mean(Examples examples, int[] rows, IntToDoubleFunction score) {
        return Arrays.stream(rows)
                        .mapToDouble(row -> examples.weight(row) * score.applyAsDouble(row))
                        .sum()
                / Arrays.stream(rows).mapToDouble(examples::weight).sum();
    }
}
