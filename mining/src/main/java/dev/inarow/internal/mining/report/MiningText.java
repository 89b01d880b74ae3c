package dev.inarow.internal.mining.report;

import dev.inarow.internal.mining.analysis.ClassifierKind;
import dev.inarow.internal.mining.analysis.Confusion;
import dev.inarow.internal.mining.analysis.Findings;
import dev.inarow.internal.mining.analysis.Profile;
import dev.inarow.internal.mining.analysis.Validation;
import dev.inarow.internal.mining.analysis.ValueScores;
import dev.inarow.internal.mining.learner.DecisionTree;
import dev.inarow.internal.mining.learner.TreeRule;
import dev.inarow.internal.text.Figures;
import dev.inarow.internal.text.TextGrid;
import dev.inarow.internal.text.Wording;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;

/** The findings as text. The evaluation comes last, where it is still on a terminal's screen. */
public final class MiningText {
    private static final int MAX_LEAVES_SHOWN = 20;
    private static final int MAX_ROWS_SHOWN = 10;

    private final Findings findings;
    private final List<String> classes;
    private final boolean full;
    private final UnaryOperator<String> headingStyle;
    private final List<String> lines = new ArrayList<>();

    private MiningText(Findings findings, boolean full, UnaryOperator<String> headingStyle) {
        this.findings = findings;
        this.full = full;
        this.headingStyle = headingStyle;
        classes = findings.examples().classes();
    }

    /** Unless it is to be full, long lists are cut short and a deep tree is folded. */
    public static String write(Findings findings, boolean full, UnaryOperator<String> headingStyle) {
        MiningText text = new MiningText(findings, full, headingStyle);
        text.addAll();
        return String.join("\n", text.lines);
    }

    private void addAll() {
        say(findings.summary());
        if (classes.isEmpty()) {
            return;
        }
        table(ReportTables.classes(findings.examples()));
        if (!findings.gains().isEmpty()) {
            shortened(ReportTables.gains(findings));
        }
        findings.validation().tree().ifPresent(this::tree);
        if (findings.plan().learner() == ClassifierKind.ESX) {
            findings.profile().ifPresent(this::profile);
        }
        paragraph("Model: " + findings.plan().learner().description() + ".");
        evaluation(findings.validation());
    }

    private void evaluation(Validation validation) {
        say(validation.method());
        boolean tested = !validation.test().isEmpty();
        Confusion confusion = tested ? validation.test() : validation.training();
        if (confusion.isEmpty()) {
            return;
        }
        if (!tested) {
            paragraph("On the training rows:");
        }
        table(ReportTables.confusion(confusion, classes, full || classes.size() <= ReportTables.MAX_MATRIX_CLASSES));
        table(ReportTables.accuracy(validation));
    }

    private void tree(DecisionTree tree) {
        if (!tree.isLeaf()) {
            paragraph("The tree:");
            branches(tree, "", full ? Integer.MAX_VALUE : tree.depthFor(MAX_LEAVES_SHOWN));
        }
        List<TreeRule> rules = TreeRule.of(tree, classes);
        paragraph("As " + Wording.count(rules.size(), "rule") + ", the widest first:");
        rules.subList(0, shown(rules.size())).forEach(rule -> say(rule.toString()));
        more(rules.size());
    }

    private void branches(DecisionTree tree, String indent, int depth) {
        for (DecisionTree.Branch branch : tree.branches()) {
            DecisionTree child = branch.tree();
            String start = indent + branch.condition();
            if (child.isLeaf()) {
                say(start + ": " + classes.get(child.label()) + " (" + Figures.cover(child.rows(), child.wrong())
                        + ")");
            } else if (depth == 1) {
                say(start + " ... " + Wording.count(child.leaves(), "rule"));
            } else {
                say(start);
                branches(child, indent + "|  ", depth - 1);
            }
        }
    }

    private void profile(Profile profile) {
        paragraph("Domain resemblance: " + Figures.score(profile.domainResemblance()) + ".");
        table(ReportTables.resemblance(profile));
        for (Profile.ClassSummary summary : profile.classes()) {
            paragraph("Commonest in class " + summary.name() + ": " + ReportTables.commonest(summary) + ".");
            List<ValueScores> values = full ? summary.values() : summary.notable(profile.threshold());
            if (values.isEmpty()) {
                say("No value is necessary or sufficient at " + profile.threshold() + ", or near it.");
            } else {
                table(ReportTables.values(values, profile.threshold()));
            }
        }
    }

    private void shortened(List<List<String>> table) {
        table(table.subList(0, 1 + shown(table.size() - 1)));
        more(table.size() - 1);
    }

    private int shown(int rows) {
        return full ? rows : Math.min(rows, MAX_ROWS_SHOWN);
    }

    private void more(int rows) {
        if (shown(rows) < rows) {
            say("and " + Figures.rows(rows - shown(rows)) + " more; --full prints all");
        }
    }

    private void table(List<List<String>> table) {
        List<List<String>> rows = table.stream()
                .map(row -> row.stream().map(Wording::plain).toList())
                .toList();
        lines.add("");
        lines.addAll(TextGrid.lines(rows, headingStyle));
    }

    private void paragraph(String text) {
        lines.add("");
        say(text);
    }

    private void say(String text) {
        lines.add(Wording.plain(text));
    }
}
