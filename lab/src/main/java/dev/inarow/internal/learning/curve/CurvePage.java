package dev.inarow.internal.learning.curve;

import dev.inarow.internal.learning.training.Measurement;
import dev.inarow.internal.learning.training.RunSummary;
import dev.inarow.internal.runtime.store.FileKind;
import dev.inarow.internal.text.Figures;
import dev.inarow.internal.text.Html;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** Learning curves as one page that needs no other file, and the same numbers as CSV. */
public final class CurvePage {
    public static final FileKind PAGE = FileKind.ofPage("training report", "Learning ");
    public static final FileKind CSV =
            FileKind.ofText("table of learning curves", "algo,seed,games,seconds,mistakeRate,");

    private CurvePage() {}

    public static String html(List<RunSummary> runs) throws IOException {
        List<List<String>> table = new ArrayList<>();
        table.add(List.of(
                "algorithm",
                "seed",
                "games",
                "seconds",
                "states",
                "mistakes",
                "positions graded",
                "score against random"));
        for (RunSummary run : runs) {
            Measurement last = run.last();
            table.add(List.of(
                    run.config().algorithm().word(),
                    String.valueOf(run.config().seed()),
                    String.format(Locale.ROOT, "%,d", last.games()),
                    String.format(Locale.ROOT, "%.1f", last.time().toMillis() / 1e3),
                    String.format(Locale.ROOT, "%,d", run.states()),
                    percentOrUnknown(last.mistakeRate()),
                    String.format(Locale.ROOT, "%,d", last.positions().orElse(0)),
                    percentOrUnknown(last.score())));
        }
        Html body = Html.join(
                Html.of("<p>Each line is one run, of the model without search. All figures are estimates; "
                        + "<code>inarow grade</code> gives the exact ones of a small game.</p>"),
                Html.of(
                        "<h2>Mistakes</h2><p>How often its move makes a win, a draw or a loss worse, on a fixed sample of positions "
                                + "that the solver has judged.</p>%s",
                        new CurveChart(runs, Measurement::mistakeRate).draw("Share of mistakes by games played")),
                Html.of(
                        "<h2>Score against a random player</h2><p>A win counts 1 and a draw a half.</p>%s",
                        new CurveChart(runs, Measurement::score).draw("Score against a random player by games played")),
                Html.of("<h2>At the end</h2>%s", Html.table(table)));
        return Html.page("Learning " + runs.get(0).config().game().spec(), body);
    }

    public static String csv(List<RunSummary> runs) {
        StringBuilder csv = new StringBuilder("algo,seed,games,seconds,mistakeRate,scoreAgainstRandom,coverage\n");
        for (RunSummary run : runs) {
            for (Measurement point : run.curve()) {
                csv.append(String.format(
                        Locale.ROOT,
                        "%s,%d,%d,%.3f,%s,%s,%s\n",
                        run.config().algorithm().word(),
                        run.config().seed(),
                        point.games(),
                        point.time().toNanos() / 1e9,
                        cell(point.mistakeRate()),
                        cell(point.score()),
                        cell(point.coverage())));
            }
        }
        return csv.toString();
    }

    private static String percentOrUnknown(double share) {
        return Double.isNaN(share) ? "unknown" : Figures.percent(share);
    }

    private static String cell(double share) {
        return Double.isNaN(share) ? "" : String.format(Locale.ROOT, "%.4f", share);
    }
}
