package dev.inarow.internal.mining.learner;

import dev.inarow.internal.mining.table.Column;
import dev.inarow.internal.mining.table.StepCounter;
import java.util.Arrays;

/**
 * How alike rows are, in the style of ESX. The similarity of two rows is the mean over the columns of their agreement
 * (Gower's coefficient). Categories agree by 1 if they are equal. Numbers agree by 1 less their distance, as a share of
 * the column's range. A missing value agrees with nothing.
 *
 * <p>No pair of rows is ever compared. One tally of a column's values gives any value's agreement with a whole class.
 */
public final class Resemblance implements Classifier {
    private final Examples examples;
    private final double[] classWeights;
    private final int[] toClassify;
    /** By place among the rows to classify, then by class: the weighted sum of agreements with the training rows. */
    private final double[][] agreements;

    /** The rows to classify must be in ascending order. */
    public Resemblance(Examples examples, int[] training, int[] toClassify, StepCounter steps) {
        this.examples = examples;
        this.toClassify = toClassify;
        Sample sample = Sample.of(examples, training);
        classWeights = sample.byClass();
        agreements = new double[toClassify.length][classWeights.length];
        ValueTally tally = new ValueTally(examples, steps);
        for (Column column : examples.inputs()) {
            tally.count(column, sample);
            for (int label = 0; label < classWeights.length; label++) {
                addAgreements(column, label, tally);
                steps.add((long) toClassify.length + column.values().size());
            }
        }
    }

    private void addAgreements(Column column, int label, ValueTally tally) {
        double[] weights = new double[column.values().size()];
        for (int rank = 0; rank < tally.values(); rank++) {
            weights[tally.code(rank)] = tally.weight(rank, label);
        }
        double[] byCode = column.isNumeric() && weights.length > 1 ? closeness(column, weights) : weights;
        for (int place = 0; place < toClassify.length; place++) {
            int code = column.code(toClassify[place]);
            agreements[place][label] += code == Column.MISSING ? 0 : byCode[code];
        }
    }

    /**
     * Returns each number's agreement with rows that have these weights by code. A step up to the next number adds its
     * length to the distance from each row below, and takes it from that to each row above.
     */
    private static double[] closeness(Column column, double[] weights) {
        double total = Weights.sum(weights);
        double distance = 0;
        for (int code = 0; code < weights.length; code++) {
            distance += weights[code] * shareOfRange(column, code);
        }
        double[] closeness = new double[weights.length];
        double below = 0;
        for (int code = 0; code < weights.length; code++) {
            double step = code == 0 ? 0 : shareOfRange(column, code) - shareOfRange(column, code - 1);
            distance += step * (below - (total - below));
            closeness[code] = total - distance;
            below += weights[code];
        }
        return closeness;
    }

    /** Works in halves, which cannot overflow. */
    private static double shareOfRange(Column column, int code) {
        double least = column.number(0) / 2;
        return (column.number(code) / 2 - least)
                / (column.number(column.values().size() - 1) / 2 - least);
    }

    /** Picks the class to whose rows this one is most similar on average. */
    @Override
    public int predict(int row) {
        double[] means = agreementsOf(row).clone();
        for (int label = 0; label < means.length; label++) {
            means[label] = classWeights[label] == 0 ? -1 : means[label] / classWeights[label];
        }
        return Weights.heaviest(means);
    }

    /** Returns a training row's mean similarity to the others of its class, or NaN if it is alone there. */
    public double typicality(int row) {
        int label = examples.label(row);
        return similarityToOthers(row, agreementsOf(row)[label], classWeights[label]);
    }

    /** Returns a training row's mean similarity to all the others. */
    public double domainTypicality(int row) {
        return similarityToOthers(row, Weights.sum(agreementsOf(row)), Weights.sum(classWeights));
    }

    private double[] agreementsOf(int row) {
        return agreements[Arrays.binarySearch(toClassify, row)];
    }

    private double similarityToOthers(int row, double agreement, double weight) {
        int withItself = 0;
        for (Column column : examples.inputs()) {
            withItself += column.code(row) == Column.MISSING ? 0 : 1;
        }
        double own = examples.weight(row);
        return weight == own
                ? Double.NaN
                : (agreement - own * withItself)
                        / ((weight - own) * examples.inputs().size());
    }
}
