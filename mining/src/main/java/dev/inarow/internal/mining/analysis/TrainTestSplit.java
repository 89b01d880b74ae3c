package dev.inarow.internal.mining.analysis;

import static dev.inarow.internal.text.Wording.count;
import static dev.inarow.internal.text.Wording.quote;

import dev.inarow.input.InputException;
import dev.inarow.internal.mining.learner.Examples;
import dev.inarow.internal.mining.learner.Weights;
import dev.inarow.internal.mining.table.Warnings;
import dev.inarow.internal.text.Figures;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Random;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;

/** Rows to learn from, and the other rows to test on. Each list is in the file's order. */
final class TrainTestSplit {
    private static final int DEFAULT_FOLDS = 10;
    /** The classes' shares may shift this much between the two sides without a warning. */
    private static final double MAX_SKEW = 0.05;

    private final int[] foldOfRow;
    private final int testedFold;

    private TrainTestSplit(int[] foldOfRow, int testedFold) {
        this.foldOfRow = foldOfRow;
        this.testedFold = testedFold;
    }

    /** Returns a split for each fold, or a single one if the plan gives the number of training rows. */
    static List<TrainTestSplit> of(Examples examples, MiningPlan plan, Warnings warnings) {
        int size = examples.size();
        List<Integer> order = new ArrayList<>(IntStream.range(0, size).boxed().toList());
        if (!plan.inOrder()) {
            Collections.shuffle(order, new Random(plan.seed()));
        }
        Integer trainRows = plan.trainRows();
        if (trainRows != null) {
            require("--train-rows", trainRows, 1, size);
            TrainTestSplit split = new TrainTestSplit(folds(order, place -> place < trainRows ? 0 : 1), 1);
            if (plan.inOrder() && trainRows < size) {
                split.warnOfSkew(examples, warnings);
            }
            return List.of(split);
        }
        if (size < 2) {
            throw new InputException("The table has one row, but learning and testing need at least two.");
        }
        int folds = Objects.requireNonNullElse(plan.folds(), Math.min(DEFAULT_FOLDS, size));
        require("--folds", folds, 2, size);
        // Dealt out class by class, each fold gets its share of each, to within a row.
        order.sort(Comparator.comparingInt(examples::label));
        int[] foldOfRow = folds(order, place -> place % folds);
        return IntStream.range(0, folds)
                .mapToObj(fold -> new TrainTestSplit(foldOfRow, fold))
                .toList();
    }

    private static int[] folds(List<Integer> order, IntUnaryOperator foldOfPlace) {
        int[] foldOfRow = new int[order.size()];
        for (int place = 0; place < foldOfRow.length; place++) {
            foldOfRow[order.get(place)] = foldOfPlace.applyAsInt(place);
        }
        return foldOfRow;
    }

    int[] training() {
        return IntStream.range(0, foldOfRow.length)
                .filter(row -> foldOfRow[row] != testedFold)
                .toArray();
    }

    int[] test() {
        return IntStream.range(0, foldOfRow.length)
                .filter(row -> foldOfRow[row] == testedFold)
                .toArray();
    }

    private static void require(String option, int given, int least, int rows) {
        if (given < least || given > rows) {
            throw new InputException(option + " must be from " + least + " to " + rows + " for a table of "
                    + count(rows, "row") + ", not " + given + ".");
        }
    }

    private void warnOfSkew(Examples examples, Warnings warnings) {
        double[] learned = shares(examples, training());
        double[] tested = shares(examples, test());
        double[] gaps = IntStream.range(0, learned.length)
                .mapToDouble(label -> Math.abs(learned[label] - tested[label]))
                .toArray();
        int worst = Weights.heaviest(gaps);
        if (Weights.sum(gaps) / 2 > MAX_SKEW) {
            warnings.add("The split in file order skews the classes: "
                    + quote(examples.classes().get(worst)) + " is "
                    + Figures.percent(learned[worst]) + " of the training rows but " + Figures.percent(tested[worst])
                    + " of the test rows, so the accuracy misleads. Leave out --in-order to shuffle.");
        }
    }

    private static double[] shares(Examples examples, int[] rows) {
        double[] byClass = examples.weightByClass(rows);
        double total = Weights.sum(byClass);
        return Arrays.stream(byClass).map(weight -> weight / total).toArray();
    }
}
