package dev.inarow.internal.mining.analysis;

import java.util.Locale;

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

    Classifier fit(Examples examples, int[] rows, MiningPlan plan) {
        return switch (this) {
            case TREE -> C45.learn(examples, rows);
            case CART -> new Tribuo(examples).cart(rows, plan.seed());
            case FOREST -> new Tribuo(examples).forest(rows, plan.trees(), plan.seed());
            case ESX -> new Resemblance(examples, rows);
        };
    }

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
