package dev.inarow.internal.mining.analysis;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/** The way to one leaf of a tree, with the training rows that it covers and those that it gets wrong. */
public record Rule(List<String> conditions, String conclusion, double rows, double wrong) {
    /** Lists a tree's rules, the widest first. No two cover the same row, so the order is only for reading. */
    public static List<Rule> of(Tree tree, List<String> classes) {
        List<Rule> rules = new ArrayList<>();
        collect(tree, List.of(), classes, rules);
        rules.sort(Comparator.comparingDouble(Rule::rows).reversed());
        return rules;
    }

    private static void collect(Tree tree, List<String> path, List<String> classes, List<Rule> rules) {
        if (tree.question().isEmpty()) {
            rules.add(new Rule(path, classes.get(tree.label()), tree.rows(), tree.wrong()));
        }
        for (Tree.Branch branch : tree.branches()) {
            List<String> longer =
                    Stream.concat(path.stream(), Stream.of(branch.condition())).toList();
            collect(branch.tree(), longer, classes, rules);
        }
    }

    public String premise() {
        return conditions.isEmpty() ? "anything" : String.join(" and ", conditions);
    }
}
