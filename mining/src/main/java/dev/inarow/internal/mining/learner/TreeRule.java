package dev.inarow.internal.mining.learner;

import dev.inarow.internal.mining.learner.DecisionTree.Branch;
import dev.inarow.internal.text.Figures;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** The way to one leaf of a tree, with the training rows that it covers and those that it gets wrong. */
public record TreeRule(List<String> conditions, String conclusion, double rows, double wrong) {
    private record Step(Branch branch, String condition) {}

    /** Lists a tree's rules, the widest first. No two cover the same row, so the order is only for reading. */
    public static List<TreeRule> of(DecisionTree tree, List<String> classes) {
        List<TreeRule> rules = new ArrayList<>();
        collect(tree, List.of(), classes, rules);
        rules.sort(Comparator.comparingDouble(TreeRule::rows).reversed());
        return rules;
    }

    /** A condition is left out where a later one implies it, as "age > 40" does "age > 20". */
    private static void collect(DecisionTree tree, List<Step> path, List<String> classes, List<TreeRule> rules) {
        if (tree.isLeaf()) {
            rules.add(new TreeRule(
                    path.stream().map(Step::condition).toList(), classes.get(tree.label()), tree.rows(), tree.wrong()));
        }
        for (Branch branch : tree.branches()) {
            List<Step> longer = new ArrayList<>(path);
            longer.removeIf(above -> branch.test()
                    .implies(
                            branch.index(),
                            above.branch().test(),
                            above.branch().index()));
            longer.add(new Step(branch, branch.condition()));
            collect(branch.tree(), longer, classes, rules);
        }
    }

    public String premise() {
        return conditions.isEmpty() ? "anything" : String.join(" and ", conditions);
    }

    @Override
    public String toString() {
        return "if " + premise() + " then " + conclusion + " (" + Figures.cover(rows, wrong) + ")";
    }
}
