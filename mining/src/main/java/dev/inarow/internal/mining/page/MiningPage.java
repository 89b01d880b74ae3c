package dev.inarow.internal.mining.page;

import dev.inarow.internal.mining.analysis.Boards;
import dev.inarow.internal.mining.analysis.Findings;
import dev.inarow.internal.mining.analysis.Profile;
import dev.inarow.internal.mining.analysis.Rule;
import dev.inarow.internal.mining.analysis.Summaries;
import dev.inarow.internal.mining.analysis.Tree;
import dev.inarow.internal.text.Figures;
import dev.inarow.internal.text.Html;
import java.io.IOException;
import java.util.List;

/** The findings as one page that needs no other file, no script and no network. */
public final class MiningPage {
    private static final int LEAVES_DRAWN = 120;
    private static final int RULES_LISTED = 20;
    private static final int LISTED_BESIDE_BOARD = 10;

    private MiningPage() {}

    public static String write(String source, Findings findings) throws IOException {
        Html body = Html.join(
                Html.of("<p>%s</p>", findings.summary()),
                warnings(findings.warnings()),
                Html.of("<h2>Classes</h2>%s", Charts.classes(findings.examples())),
                evaluation(findings),
                worth(findings),
                findings.tree()
                        .map(tree -> tree(tree, findings.examples().classes()))
                        .orElse(Html.NOTHING),
                profile(findings.profile()));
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
        return Html.of(
                """
                <h2>Evaluation</h2>
                <p>The model is %s. It was tested by %s, and is right on <b>%s</b> of the rows it had not seen.
                Always guessing the commonest class of the training rows scores %s. The intervals are Wilson's.</p>
                %s
                <h3>Confusion matrix</h3>
                <p>Precision is the share of a class's predictions that are right, and recall the share of its rows
                that are found.</p>
                %s""",
                findings.plan().learner().description(),
                findings.method(),
                Figures.percent(findings.test().accuracy()),
                Figures.percent(findings.baseline().accuracy()),
                Html.table(Summaries.accuracy(findings)),
                Charts.confusion(findings));
    }

    private static Html worth(Findings findings) {
        Boards boards = findings.examples().boards();
        List<List<String>> ranking = Summaries.worth(findings);
        boolean cut = boards != null && findings.worth().size() > LISTED_BESIDE_BOARD;
        return Html.of(
                """
                <h2>What each %s is worth</h2>
                <p>Information gain is how many bits it tells of the class, taken alone.%s</p>
                <div class="beside">%s%s</div>""",
                boards == null ? "column" : "cell",
                cut ? " The table lists the best " + LISTED_BESIDE_BOARD + "." : "",
                boards == null ? Html.NOTHING : Charts.heatMap(boards, findings.worth()),
                Html.table(cut ? ranking.subList(0, 1 + LISTED_BESIDE_BOARD) : ranking));
    }

    private static Html tree(Tree tree, List<String> classes) {
        List<Rule> rules = Rule.of(tree, classes);
        int depth = tree.depthFor(LEAVES_DRAWN);
        return Html.of(
                """
                <h2>The tree</h2>
                <p>Read from the left. Each leaf gives its class, and counts the training rows that reach it.%s</p>
                %s
                <h3>Rules: the widest %d of %,d</h3>
                %s""",
                rules.size() > LEAVES_DRAWN ? " It is drawn to depth " + depth + "." : "",
                TreeDrawing.of(tree, classes, depth),
                Math.min(RULES_LISTED, rules.size()),
                rules.size(),
                Html.table(
                        List.of("if", "then", "rows", "wrong"),
                        rules.stream()
                                .limit(RULES_LISTED)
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
                <p>The similarity of two rows is the share of columns in which they agree. A row's typicality is its
                mean similarity to the others of its class, and a class's resemblance is the mean of those. Over all
                rows, the domain resemblance is <b>%s</b>.</p>
                %s
                <p>A value's predictability is P(value | class), and its predictiveness P(class | value). It is
                necessary or sufficient where these are 1, and highly so from %s.</p>
                %s""",
                Figures.score(profile.domainResemblance()),
                Html.table(Summaries.resemblance(profile)),
                profile.threshold(),
                Html.join(profile.classes().stream().map(portrait -> portrait(portrait, profile.threshold()))));
    }

    private static Html portrait(Profile.Portrait portrait, double threshold) {
        return Html.of(
                "<h3>Class %s</h3><p>Commonest values: %s.</p>%s",
                portrait.name(),
                Summaries.commonest(portrait),
                portrait.notable().isEmpty()
                        ? Html.of("<p>No value is necessary or sufficient, or near it.</p>")
                        : Html.table(Summaries.traits(portrait.notable(), threshold)));
    }
}
