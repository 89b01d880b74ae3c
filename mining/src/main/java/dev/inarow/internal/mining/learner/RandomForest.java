package dev.inarow.internal.mining.learner;

import dev.inarow.internal.runtime.budget.Stopped;
import dev.inarow.internal.runtime.random.FastRandom;
import java.util.Arrays;
import java.util.SplittableRandom;

/**
 * Breiman's random forest. Each {@link Cart} tree grows on a bootstrap sample, each of its nodes chooses among the
 * square root of the number of columns, and the trees vote.
 *
 * <p>The rows to classify are named in advance. So each tree votes as soon as it is grown, and none has to be kept.
 */
public final class RandomForest implements Classifier {
    private final Examples examples;
    private final int[] training;
    private final int[] toClassify;
    /** By place among the rows to classify, then by class. Whole numbers add up exactly, in any order of the trees. */
    private final double[][] votes;

    /** The rows to classify must be in ascending order. */
    public RandomForest(Examples examples, int[] training, int[] toClassify) {
        this.examples = examples;
        this.training = training;
        this.toClassify = toClassify;
        votes = new double[toClassify.length][examples.classes().size()];
    }

    /** Grows the trees and takes their votes. Throws {@link Stopped} if the budget is spent first. */
    public RandomForest grow(int trees, long seed, ParallelTasks tasks) {
        int columnsPerSplit = (int) Math.round(Math.sqrt(examples.inputs().size()));
        long firstSeed = new SplittableRandom(seed).nextLong();
        boolean finished = tasks.run(trees, (steps, tree) -> {
            FastRandom random = new FastRandom(firstSeed + tree);
            addVotes(new Cart(examples, columnsPerSplit, random, steps).grow(bootstrap(random)));
            steps.add((long) training.length + toClassify.length);
        });
        if (!finished) {
            throw new Stopped();
        }
        return this;
    }

    /** Draws as many rows as there are, with replacement. A row that is drawn twice gets twice its weight. */
    private Sample bootstrap(FastRandom random) {
        int[] draws = new int[training.length];
        for (int draw = 0; draw < draws.length; draw++) {
            draws[random.below(draws.length)]++;
        }
        Sample sample = new Sample(examples.classes().size(), training.length);
        for (int place = 0; place < draws.length; place++) {
            if (draws[place] > 0) {
                int row = training[place];
                sample.add(row, examples.label(row), draws[place] * examples.weight(row));
            }
        }
        return sample;
    }

    private void addVotes(DecisionTree tree) {
        int[] labels = Arrays.stream(toClassify).map(tree::predict).toArray();
        synchronized (votes) {
            for (int place = 0; place < labels.length; place++) {
                votes[place][labels[place]]++;
            }
        }
    }

    @Override
    public int predict(int row) {
        return Weights.heaviest(votes[Arrays.binarySearch(toClassify, row)]);
    }
}
