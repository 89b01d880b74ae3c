package dev.inarow.internal.mining.report;

import dev.inarow.internal.mining.learner.DecisionTree;
import dev.inarow.internal.text.Figures;
import dev.inarow.internal.text.Html;
import dev.inarow.internal.text.Wording;
import java.util.ArrayList;
import java.util.List;

/** Draws a tree from left to right, a leaf to a line, so that it grows down the page and not off its side. */
final class TreeDrawing {
    private static final int LINE_HEIGHT = 24;
    private static final double LETTER_WIDTH = 6.7;
    private static final int GAP = 11;

    private final List<String> classes;
    private final List<Html> shapes = new ArrayList<>();
    private int lines;
    private double width;

    private TreeDrawing(List<String> classes) {
        this.classes = classes;
    }

    static Html of(DecisionTree tree, List<String> classes, int depth) {
        TreeDrawing drawing = new TreeDrawing(classes);
        drawing.branch("all rows", tree, 1, depth);
        int height = (drawing.lines + 1) * LINE_HEIGHT;
        return Html.of(
                "<svg role=\"img\" aria-label=\"The decision tree\" width=\"%1$.0f\" height=\"%2$d\""
                        + " viewBox=\"0 0 %1$.0f %2$d\">%3$s</svg>",
                drawing.width, height, Html.join(drawing.shapes.stream()));
    }

    /** Draws a line with its condition on it, then what it leads to. Returns the line's height on the page. */
    private double branch(String condition, DecisionTree tree, double left, int depth) {
        double right = left + length(condition) + 2 * GAP;
        double y = depth == 0 || tree.isLeaf() ? leaf(tree, right) : fork(tree, right, depth);
        shapes.add(Html.of(
                "<path d=\"M%.1f %.1fH%.1f\"/><text x=\"%.1f\" y=\"%.1f\">%s</text>",
                left, y, right, left + GAP, y - 4, condition));
        return y;
    }

    private double fork(DecisionTree tree, double x, int depth) {
        List<Double> heights = new ArrayList<>();
        for (DecisionTree.Branch branch : tree.branches()) {
            heights.add(branch(branch.condition(), branch.tree(), x, depth - 1));
        }
        double top = heights.get(0);
        double bottom = heights.get(heights.size() - 1);
        shapes.add(Html.of("<path d=\"M%.1f %.1fV%.1f\"/>", x, top, bottom));
        return (top + bottom) / 2;
    }

    private double leaf(DecisionTree tree, double x) {
        double y = ++lines * LINE_HEIGHT;
        String name = classes.get(tree.label());
        String cover = tree.isLeaf()
                ? Figures.cover(tree.rows(), tree.wrong())
                : Figures.rows(tree.rows()) + " rows, " + Wording.count(tree.leaves(), "rule") + " not drawn";
        shapes.add(Html.of(
                "<circle cx=\"%.1f\" cy=\"%.1f\" r=\"5\" fill=\"%s\"/>"
                        + "<text x=\"%.1f\" y=\"%.1f\"><tspan font-weight=\"bold\">%s</tspan> (%s)</text>",
                x, y, Html.colour(tree.label()), x + GAP, y + 4, name, cover));
        width = Math.max(width, x + 3 * GAP + length(name + " (" + cover + ")"));
        return y;
    }

    /** East Asian letters and emoji are twice as wide as others. */
    private static double length(String text) {
        return LETTER_WIDTH
                * text.codePoints().map(letter -> letter < 0x2e80 ? 1 : 2).sum();
    }
}
