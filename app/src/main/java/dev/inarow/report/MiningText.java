package dev.inarow.report;

import dev.inarow.internal.mining.analysis.ClassifierKind;
import dev.inarow.internal.mining.analysis.Findings;
import dev.inarow.internal.mining.analysis.Profile;
import dev.inarow.internal.mining.analysis.Rule;
import dev.inarow.internal.mining.analysis.Summaries;
import dev.inarow.internal.mining.analysis.Trait;
import dev.inarow.internal.mining.analysis.Tree;
import dev.inarow.internal.text.Figures;
import dev.inarow.internal.text.Wording;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The findings for a terminal. The evaluation comes last, where it is still on the screen. */
public final class MiningText {
    private static final int LEAVES_SHOWN = 20;
    private static final int ROWS_SHOWN = 10;
    private static final Pattern OBEYED = Pattern.compile("[\\p{Cc}\\u202A-\\u202E\\u2066-\\u2069]");

    private final Findings findings;
    private final List<String> classes;
    private final boolean full;
    private final Palette palette;
    private final List<String> lines = new ArrayList<>();

    MiningText(Findings findings, boolean full, Palette palette) {
        this.findings = findings;
        this.full = full;
        this.palette = palette;
        classes = findings.examples().classes();
    }

    /** Spells out whatever a terminal would obey instead of showing. */
    public static String printable(String text) {
        return OBEYED.matcher(text)
                .replaceAll(letter -> Matcher.quoteReplacement(
                        Words.format("\\u%04x", (int) letter.group().charAt(0))));
    }

    String write() {
        say(findings.summary());
        table(Summaries.classes(findings.examples()));
        shortened(Summaries.worth(findings));
        findings.tree().ifPresent(this::tree);
        if (findings.plan().learner() == ClassifierKind.ESX) {
            profile(findings.profile());
        }
        paragraph("Model: " + findings.plan().learner().description() + ".");
        say("Tested by " + findings.method() + ".");
        table(Summaries.confusion(findings));
        table(Summaries.accuracy(findings));
        return String.join("\n", lines);
    }

    private void tree(Tree tree) {
        if (tree.question().isPresent()) {
            paragraph("The tree:");
            branches(tree, "", full ? Integer.MAX_VALUE : tree.depthFor(LEAVES_SHOWN));
        }
        List<Rule> rules = Rule.of(tree, classes);
        paragraph("As " + Wording.count(rules.size(), "rule") + ", the widest first:");
        for (Rule rule : rules.subList(0, shown(rules.size()))) {
            say("if " + rule.premise() + " then " + rule.conclusion() + " (" + Figures.cover(rule.rows(), rule.wrong())
                    + ")");
        }
        more(rules.size());
    }

    private void branches(Tree tree, String indent, int depth) {
        for (Tree.Branch branch : tree.branches()) {
            Tree child = branch.tree();
            String start = indent + branch.condition();
            if (child.question().isEmpty()) {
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
        table(Summaries.resemblance(profile));
        for (Profile.Portrait portrait : profile.classes()) {
            paragraph("Commonest in class " + portrait.name() + ": " + Summaries.commonest(portrait) + ".");
            List<Trait> traits = full ? portrait.traits() : portrait.notable();
            if (traits.isEmpty()) {
                say("No value is necessary or sufficient at " + profile.threshold() + ", or near it.");
            } else {
                table(Summaries.traits(traits, profile.threshold()));
            }
        }
    }

    private void shortened(List<List<String>> table) {
        table(table.subList(0, 1 + shown(table.size() - 1)));
        more(table.size() - 1);
    }

    private int shown(int rows) {
        return full ? rows : Math.min(rows, ROWS_SHOWN);
    }

    private void more(int rows) {
        if (shown(rows) < rows) {
            lines.add(palette.faint(Words.format("and %,d more; --full prints all", rows - shown(rows))));
        }
    }

    private void table(List<List<String>> table) {
        List<List<String>> rows = table.stream()
                .map(row -> row.stream().map(MiningText::printable).toList())
                .toList();
        lines.add("");
        TextTable.draw(rows, palette).lines().forEach(lines::add);
    }

    private void paragraph(String text) {
        lines.add("");
        say(text);
    }

    private void say(String text) {
        lines.add(printable(text));
    }
}
