package dev.inarow.internal.mining.analysis;

import static dev.inarow.internal.text.Wording.count;
import static dev.inarow.internal.text.Wording.quote;

import dev.inarow.input.InputException;
import dev.inarow.internal.mining.table.Warnings;
import dev.inarow.internal.text.Figures;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Random;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/** Rows to learn from, and the other rows to test on. */
final class TrainTestSplit {
    private static final int DEFAULT_FOLDS = 10;
    /** The classes' shares may shift this much between the two sides without a warning. */
    private static final double SKEW = 0.05;

    private final List<Integer> order;
    private final IntPredicate isTested;

    private TrainTestSplit(List<Integer> order, IntPredicate isTested) {
        this.order = order;
        this.isTested = isTested;
    }

    static List<TrainTestSplit> of(Examples examples, MiningPlan plan, Warnings warnings) {
        int size = examples.size();
        if (size < 2) {
            throw new InputException("The table has one row, but learning and testing need at least two.");
        }
        List<Integer> order = new ArrayList<>(IntStream.range(0, size).boxed().toList());
        if (!plan.inOrder()) {
            Collections.shuffle(order, new Random(plan.seed()));
        }
        Integer trainRows = plan.trainRows();
        if (trainRows != null) {
            require("--train-rows", trainRows, 1, size - 1, size);
            TrainTestSplit split = new TrainTestSplit(order, place -> place >= trainRows);
            if (plan.inOrder()) {
                split.warnOfSkew(examples, warnings);
            }
            return List.of(split);
        }
        int folds = Objects.requireNonNullElse(plan.folds(), Math.min(DEFAULT_FOLDS, size));
        require("--folds", folds, 2, size, size);
        // Dealt out class by class, each fold gets its share of each, to within a row.
        order.sort(Comparator.comparingInt(examples::label));
        return IntStream.range(0, folds)
                .mapToObj(fold -> new TrainTestSplit(order, place -> place % folds == fold))
                .toList();
    }

    int[] training() {
        return rows(isTested.negate());
    }

    int[] test() {
        return rows(isTested);
    }

    /** In the file's order, which is also the order in memory. */
    private int[] rows(IntPredicate places) {
        return IntStream.range(0, order.size())
                .filter(places)
                .map(order::get)
                .sorted()
                .toArray();
    }

    private static void require(String option, int given, int least, int most, int rows) {
        if (given < least || given > most) {
            throw new InputException(option + " must be from " + least + " to " + most + " for a table of "
                    + count(rows, "row") + ", not " + given + ".");
        }
    }

    private void warnOfSkew(Examples examples, Warnings warnings) {
        double[] learned = shares(examples, training());
        double[] tested = shares(examples, test());
        double[] gaps = IntStream.range(0, learned.length)
                .mapToDouble(label -> Math.abs(learned[label] - tested[label]))
                .toArray();
        int worst = ClassWeights.heaviest(gaps);
        if (ClassWeights.sum(gaps) / 2 > SKEW) {
            warnings.add("The split in file order skews the classes: "
                    + quote(examples.classes().get(worst)) + " is "
                    + Figures.percent(learned[worst]) + " of the training rows but " + Figures.percent(tested[worst])
                    + " of the test rows, so the accuracy misleads. Leave out --in-order to shuffle.");
        }
    }

    private static double[] shares(Examples examples, int[] rows) {
        return Arrays.stream(Sample.of(examples, rows).byClass())
                .map(weight -> weight / rows.length)
                .toArray();
    }
}
