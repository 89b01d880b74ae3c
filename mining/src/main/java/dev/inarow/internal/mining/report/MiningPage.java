package dev.inarow.internal.mining.report;

import dev.inarow.internal.mining.analysis.Confusion;
import dev.inarow.internal.mining.analysis.Findings;
import dev.inarow.internal.mining.analysis.Profile;
import dev.inarow.internal.mining.analysis.Validation;
import dev.inarow.internal.mining.analysis.ValueScores;
import dev.inarow.internal.mining.board.BoardColumns;
import dev.inarow.internal.mining.learner.DecisionTree;
import dev.inarow.internal.mining.learner.TreeRule;
import dev.inarow.internal.mining.table.Column;
import dev.inarow.internal.text.Figures;
import dev.inarow.internal.text.Html;
import java.io.IOException;
import java.util.List;

/** The findings as one page that needs no other file, no script and no network. */
public final class MiningPage {
    private static final int MAX_LEAVES_DRAWN = 120;
    private static final int MAX_RULES_LISTED = 20;
    private static final int MAX_GAINS_BESIDE_BOARD = 10;

    private MiningPage() {}

    public static String write(String source, Findings findings) throws IOException {
        if (findings.examples().size() == 0) {
            return Html.page("Mining " + source, warnings(findings.warnings()));
        }
        Html body = Html.join(
                Html.of("<p>%s</p>", findings.summary()),
                warnings(findings.warnings()),
                Html.of("<h2>Classes</h2>%s", Charts.classes(findings.examples())),
                evaluation(findings),
                findings.gains().isEmpty() ? Html.NOTHING : gains(findings),
                findings.validation()
                        .tree()
                        .map(tree -> tree(tree, findings.examples().classes()))
                        .orElse(Html.NOTHING),
                findings.profile().map(MiningPage::profile).orElse(Html.NOTHING));
        return Html.page("Mining " + source, body);
    }

    private static Html warnings(List<String> warnings) {
        return warnings.isEmpty()
                ? Html.NOTHING
                : Html.of(
                        "<ul class=\"warnings\">%s</ul>",
                        Html.join(warnings.stream().map(warning -> Html.of("<li>%s</li>", warning))));
    }

    private static Html evaluation(Findings findings) {
        Validation validation = findings.validation();
        Html model = Html.of(
                "<h2>Evaluation</h2><p>The model is %s. %s</p>",
                findings.plan().learner().description(), validation.method());
        boolean tested = !validation.test().isEmpty();
        Confusion confusion = tested ? validation.test() : validation.training();
        if (confusion.isEmpty()) {
            return model;
        }
        return Html.of(
                """
                %s
                <p>It is right on <b>%s</b> of the rows that it %s.%s</p>
                %s
                <h3>Confusion matrix of the %s rows</h3>
                <p>Precision is the share of a class's predictions that are right, and recall the share of its rows
                that are found.</p>
                %s""",
                model,
                Figures.percent(confusion.accuracy()),
                tested ? "had not seen" : "learned from",
                tested
                        ? " Always guessing the commonest class of the training rows scores "
                                + Figures.percent(validation.baseline().accuracy()) + ". The intervals are Wilson's."
                        : "",
                Html.table(ReportTables.accuracy(validation)),
                tested ? "test" : "training",
                Charts.confusion(confusion, findings.examples().classes()));
    }

    private static Html gains(Findings findings) {
        BoardColumns boards = findings.boards().orElse(null);
        List<List<String>> ranking = ReportTables.gains(findings);
        boolean cut = boards != null && findings.gains().size() > MAX_GAINS_BESIDE_BOARD;
        return Html.of(
                """
                <h2>What each %s is worth</h2>
                <p>Information gain is how many bits it tells of the class, taken alone.%s%s</p>
                <div class="beside">%s%s</div>""",
                boards == null ? "column" : "cell",
                findings.examples().inputs().stream().anyMatch(Column::isNumeric)
                        ? " Numbers are split at their best threshold."
                        : "",
                cut ? " The table lists the best " + MAX_GAINS_BESIDE_BOARD + "." : "",
                boards == null ? Html.NOTHING : Charts.heatMap(boards, findings.gains()),
                Html.table(cut ? ranking.subList(0, 1 + MAX_GAINS_BESIDE_BOARD) : ranking));
    }

    private static Html tree(DecisionTree tree, List<String> classes) {
        List<TreeRule> rules = TreeRule.of(tree, classes);
        int depth = tree.depthFor(MAX_LEAVES_DRAWN);
        return Html.of(
                """
                <h2>The tree</h2>
                <p>Read from the left. Each leaf gives its class, and counts the training rows that reach it.%s</p>
                %s
                <h3>Rules: the widest %d of %,d</h3>
                %s""",
                rules.size() > MAX_LEAVES_DRAWN ? " It is drawn to depth " + depth + "." : "",
                TreeDrawing.of(tree, classes, depth),
                Math.min(MAX_RULES_LISTED, rules.size()),
                rules.size(),
                Html.table(
                        List.of("if", "then", "rows", "wrong"),
                        rules.stream()
                                .limit(MAX_RULES_LISTED)
                                .map(rule -> Html.of(
                                        "<td>%s</td><td>%s</td><td>%s</td><td>%s</td>",
                                        rule.premise(),
                                        rule.conclusion(),
                                        Figures.rows(rule.rows()),
                                        Figures.rows(rule.wrong())))));
    }

    private static Html profile(Profile profile) {
        return Html.of(
                """
                <h2>Profile of the classes</h2>
                <p>The similarity of two rows is the share of columns in which they agree; numbers agree in part, by
                how close they are. A row's typicality is its mean similarity to the others of its class, and a class's
                resemblance is the mean of those. Over all rows, the domain resemblance is <b>%s</b>.</p>
                %s
                <p>A value's predictability is P(value | class), and its predictiveness P(class | value). It is
                necessary or sufficient where these are 1, and highly so from %s.</p>
                %s""",
                Figures.score(profile.domainResemblance()),
                Html.table(ReportTables.resemblance(profile)),
                profile.threshold(),
                Html.join(profile.classes().stream().map(summary -> summary(summary, profile.threshold()))));
    }

    private static Html summary(Profile.ClassSummary summary, double threshold) {
        List<ValueScores> notable = summary.notable(threshold);
        return Html.of(
                "<h3>Class %s</h3><p>Commonest values: %s.</p>%s",
                summary.name(),
                ReportTables.commonest(summary),
                notable.isEmpty()
                        ? Html.of("<p>No value is necessary or sufficient, or near it.</p>")
                        : Html.table(ReportTables.values(notable, threshold)));
    }
}
