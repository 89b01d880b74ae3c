package dev.inarow.mining;

import dev.inarow.internal.mining.learner.TreeRule;
import java.util.List;

/** The way to one leaf of a tree. */
public final class DecisionRule {
    private final TreeRule rule;

    DecisionRule(TreeRule rule) {
        this.rule = rule;
    }

    /** Lists what must hold, such as "b2 = x" and "age &gt; 40". */
    public List<String> conditions() {
        return rule.conditions();
    }

    /** Returns the class that the rule predicts. */
    public String conclusion() {
        return rule.conclusion();
    }

    /** Counts the training rows that it covers. A row with a missing value may count in part. */
    public double rows() {
        return rule.rows();
    }

    /** Counts those of its rows that have another class. */
    public double wrong() {
        return rule.wrong();
    }

    /** Writes "if b2 = x then positive (458 rows, 92 wrong)". */
    @Override
    public String toString() {
        return rule.toString();
    }
}
