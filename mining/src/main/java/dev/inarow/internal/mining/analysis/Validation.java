package dev.inarow.internal.mining.analysis;

import static dev.inarow.internal.text.Wording.count;

import dev.inarow.internal.mining.learner.Classifier;
import dev.inarow.internal.mining.learner.DecisionTree;
import dev.inarow.internal.mining.learner.Examples;
import dev.inarow.internal.mining.learner.ParallelTasks;
import dev.inarow.internal.mining.learner.Weights;
import dev.inarow.internal.mining.table.StepCounter;
import dev.inarow.internal.runtime.budget.BudgetMeter;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import org.jspecify.annotations.Nullable;

/**
 * Learns a model, and tests the learner on one split or by cross-validation. Under folds, the model shown is one more,
 * learned from all rows. If the budget runs out, the models that were finished still count.
 */
public final class Validation {
    private final Examples examples;
    private final MiningPlan plan;
    private final List<TrainTestSplit> splits;
    private final AtomicInteger splitsTested = new AtomicInteger();

    // Each row is tested in one split only, so no two threads write the same place.
    private final int[] trainingPredictions;
    private final int[] testPredictions;
    private final int[] baselinePredictions;

    private volatile @Nullable Classifier model;

    /** Has learned and tested nothing until it is run. */
    Validation(Examples examples, MiningPlan plan, List<TrainTestSplit> splits) {
        this.examples = examples;
        this.plan = plan;
        this.splits = splits;
        trainingPredictions = new int[examples.size()];
        Arrays.fill(trainingPredictions, Confusion.NO_PREDICTION);
        testPredictions = trainingPredictions.clone();
        baselinePredictions = trainingPredictions.clone();
    }

    void run(BudgetMeter meter, int threads) {
        int models = hasFolds() ? 1 + splits.size() : 1;
        // The threads share out the trees of a forest, and otherwise the models.
        ParallelTasks treeTasks = new ParallelTasks(meter, threads);
        ParallelTasks modelTasks = plan.learner() == ClassifierKind.FOREST ? new ParallelTasks(meter, 1) : treeTasks;
        modelTasks.run(models, (steps, number) -> {
            meter.note("learning model " + (number + 1) + " of " + models);
            if (number == 0) {
                learnShownModel(steps, treeTasks);
            } else {
                testFold(splits.get(number - 1), steps, treeTasks);
            }
        });
    }

    private boolean hasFolds() {
        return splits.size() > 1;
    }

    private void learnShownModel(StepCounter steps, ParallelTasks treeTasks) {
        int[] training = hasFolds() ? examples.allRows() : splits.get(0).training();
        Classifier learned = plan.learner().fit(examples, training, examples.allRows(), plan, steps, treeTasks);
        record(learned, training, trainingPredictions);
        model = learned;
        if (!hasFolds()) {
            recordTest(learned, training, splits.get(0).test());
        }
    }

    private void testFold(TrainTestSplit fold, StepCounter steps, ParallelTasks treeTasks) {
        int[] training = fold.training();
        int[] test = fold.test();
        recordTest(plan.learner().fit(examples, training, test, plan, steps, treeTasks), training, test);
    }

    private void recordTest(Classifier learned, int[] training, int[] test) {
        int commonest = Weights.heaviest(examples.weightByClass(training));
        record(learned, test, testPredictions);
        record(row -> commonest, test, baselinePredictions);
        splitsTested.incrementAndGet();
    }

    private static void record(Classifier classifier, int[] rows, int[] predictions) {
        for (int row : rows) {
            predictions[row] = classifier.predict(row);
        }
    }

    public boolean isComplete() {
        return model != null && splitsTested.get() == splits.size();
    }

    public Optional<DecisionTree> tree() {
        return model instanceof DecisionTree tree ? Optional.of(tree) : Optional.empty();
    }

    /** Tells how the model does on the rows that it learned from. */
    public Confusion training() {
        return new Confusion(examples, trainingPredictions);
    }

    /** Tells how the models do on rows that they never saw. */
    public Confusion test() {
        return new Confusion(examples, testPredictions);
    }

    /** Tells how the training rows' commonest class does on the test rows. */
    public Confusion baseline() {
        return new Confusion(examples, baselinePredictions);
    }

    /** Says how the model was tested, in a sentence. */
    public String method() {
        if (splitsTested.get() == 0) {
            return "Not tested: mining was stopped first.";
        }
        int testRows = splits.get(0).test().length;
        if (testRows == 0) {
            return "Not tested: the model learned from all rows, and its accuracy on those overstates that on new ones.";
        }
        String folds = splits.size() + " stratified folds";
        String how = hasFolds()
                ? splitsTested.get() < splits.size() ? "only " + splitsTested + " of " + folds : folds
                : "a split of " + count(examples.size() - testRows, "row") + " to train and " + count(testRows, "row")
                        + " to test";
        return "Tested by " + how + (plan.inOrder() ? ", in file order." : ", shuffled with seed " + plan.seed() + ".");
    }
}
