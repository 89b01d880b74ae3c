package dev.inarow.internal.mining.analysis;

import dev.inarow.internal.mining.learner.C45;
import dev.inarow.internal.mining.learner.Cart;
import dev.inarow.internal.mining.learner.Classifier;
import dev.inarow.internal.mining.learner.Examples;
import dev.inarow.internal.mining.learner.ParallelTasks;
import dev.inarow.internal.mining.learner.RandomForest;
import dev.inarow.internal.mining.learner.Resemblance;
import dev.inarow.internal.mining.table.StepCounter;

/** The kinds of model. */
public enum ClassifierKind {
    TREE("a multiway tree, grown by gain ratio and pruned, as C4.5"),
    CART("a binary tree, grown by Gini impurity, as CART"),
    FOREST("a random forest of binary trees"),
    ESX("the class that a row most resembles, in the style of ESX");

    private final String description;

    ClassifierKind(String description) {
        this.description = description;
    }

    public String description() {
        return description;
    }

    /** The model may be asked only about the rows to classify. A forest spreads its trees over the tasks. */
    Classifier fit(
            Examples examples,
            int[] training,
            int[] toClassify,
            MiningPlan plan,
            StepCounter steps,
            ParallelTasks tasks) {
        return switch (this) {
            case TREE -> C45.learn(examples, training, steps);
            case CART -> Cart.learn(examples, training, plan.seed(), steps);
            case FOREST -> new RandomForest(examples, training, toClassify).grow(plan.trees(), plan.seed(), tasks);
            case ESX -> new Resemblance(examples, training, toClassify, steps);
        };
    }
}
