package dev.inarow.internal.mining.analysis;

import static dev.inarow.internal.text.Wording.count;

import dev.inarow.internal.mining.table.Warnings;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/**
 * All that mining a table found. Under folds, the model shown is one more, learned from all rows.
 *
 * @param training how the model does on the rows it learned from
 * @param test how models do on rows they never saw
 * @param baseline how the training rows' commonest class does on those same rows
 * @param worth each input's gain over all rows
 */
public record Findings(
        Examples examples,
        MiningPlan plan,
        int splits,
        Classifier model,
        Confusion training,
        Confusion test,
        Confusion baseline,
        List<Gain> worth,
        Profile profile,
        List<String> warnings) {

    public static Findings of(Examples examples, MiningPlan plan, Warnings warnings) {
        List<TrainTestSplit> splits = TrainTestSplit.of(examples, plan, warnings);
        boolean folded = splits.size() > 1;
        int[] learned = folded ? examples.allRows() : splits.get(0).training();
        Classifier model = plan.learner().fit(examples, learned, plan);
        Sample all = Sample.of(examples, examples.allRows());
        return new Findings(
                examples,
                plan,
                splits.size(),
                model,
                Confusion.of(model, examples, learned),
                tested(examples, splits, rows -> folded ? plan.learner().fit(examples, rows, plan) : model),
                tested(examples, splits, rows -> Tree.leaf(Sample.of(examples, rows))),
                examples.inputs().stream().map(column -> Gain.of(column, all)).toList(),
                Profile.of(examples, plan.threshold()),
                warnings.all());
    }

    private static Confusion tested(
            Examples examples, List<TrainTestSplit> splits, Function<int[], Classifier> learner) {
        return splits.parallelStream()
                .map(split -> Confusion.of(learner.apply(split.training()), examples, split.test()))
                .reduce(Confusion::plus)
                .orElseThrow();
    }

    public Optional<Tree> tree() {
        return model instanceof Tree tree ? Optional.of(tree) : Optional.empty();
    }

    /** Says what the table is, in a sentence or two. */
    public String summary() {
        Boards boards = examples.boards();
        return count(examples.size(), "row") + " and " + count(examples.inputs().size(), "input")
                + "; the class is column '"
                + examples.target().name() + "'."
                + (boards == null ? "" : " Each row is a board of " + boards.name() + ", with a1 at the bottom left.");
    }

    /** Says how the model was tested. */
    public String method() {
        return (splits > 1
                        ? splits + " stratified folds"
                        : "a split of " + count(training.rows(), "row") + " to train and " + count(test.rows(), "row")
                                + " to test")
                + (plan.inOrder() ? ", in file order" : ", shuffled with seed " + plan.seed());
    }
}
