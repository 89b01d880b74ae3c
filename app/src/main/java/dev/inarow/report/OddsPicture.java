package dev.inarow.report;

import dev.inarow.game.Cell;
import dev.inarow.game.Status;
import dev.inarow.odds.Odds;
import dev.inarow.odds.Shares;
import dev.inarow.solve.Value;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.DoubleSummaryStatistics;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Draws the odds under all models side by side, and each first move's on the board. */
public final class OddsPicture {
    private OddsPicture() {}

    public static String draw(Odds odds, @Nullable BigDecimal bound, Palette palette) {
        List<List<String>> rows = new ArrayList<>();
        String question = bound == null
                ? ""
                : "X >= " + bound.movePointRight(2).stripTrailingZeros().toPlainString() + "%?";
        rows.add(List.of("", "X wins", "O wins", "drawn", "X's share", question));
        StringBuilder notes = new StringBuilder();
        for (Odds.Model model : odds.models()) {
            String name = new OddsReport(odds, model, bound).text(palette);
            Shares shares = odds.under(model);
            rows.add(List.of(
                    name,
                    percent(shares, Status.X_WINS),
                    percent(shares, Status.O_WINS),
                    percent(shares, Status.DRAW),
                    grounds(shares),
                    bound == null ? "" : verdict(shares, bound)));
            if (shares instanceof Shares.Unknown unknown) {
                notes.append("Unknown, ")
                        .append(name)
                        .append(": ")
                        .append(unknown.reason())
                        .append(".\n");
            }
        }
        if (odds.models().stream().anyMatch(model -> odds.under(model) instanceof Shares.Sampled)) {
            notes.append("Estimates come with a 95% interval and the size of the sample.\n");
        }
        for (Odds.Model model : odds.models()) {
            if (!odds.byFirstMove(model).isEmpty() && BoardPicture.fits(odds.game())) {
                notes.append('\n')
                        .append(heatMap(odds, model, palette).stripTrailing())
                        .append('\n');
            }
        }
        return (TextTable.draw(rows, palette) + notes).stripTrailing();
    }

    private static String percent(Shares shares, Status result) {
        Double share = OddsReport.share(shares, result);
        return share == null ? "?" : Words.format("%.2f%%", 100 * share);
    }

    private static String grounds(Shares shares) {
        if (shares instanceof Shares.Sampled sampled) {
            return Words.format(
                    "estimate: %.2f to %.2f%% (%,d)",
                    100 * sampled.lowerBound(Status.X_WINS), 100 * sampled.upperBound(Status.X_WINS), sampled.size());
        }
        String fraction = shares instanceof Shares.Counted counted && !counted.isRounded()
                ? counted.fraction(Status.X_WINS).toString()
                : "";
        return shares instanceof Shares.Unknown
                ? ""
                : fraction.isEmpty() || fraction.length() > 20 ? "exact" : "exactly " + fraction;
    }

    private static String verdict(Shares shares, BigDecimal bound) {
        String word = shares.isAtLeast(Status.X_WINS, bound)
                .map(reached -> reached ? "yes" : "no")
                .orElse("cannot say");
        double p = shares instanceof Shares.Sampled sampled ? sampled.pValue(Status.X_WINS, bound) : Double.NaN;
        return word + (Double.isNaN(p) ? "" : p < 0.001 ? " (p < 0.001)" : Words.format(" (p = %.3f)", p));
    }

    private static String heatMap(Odds odds, Odds.Model model, Palette palette) {
        boolean perfect = model == Odds.Model.PERFECT;
        DoubleSummaryStatistics range = odds.byFirstMove(model).values().stream()
                .map(shares -> OddsReport.share(shares, Status.X_WINS))
                .filter(Objects::nonNull)
                .mapToDouble(share -> share)
                .summaryStatistics();
        Map<Cell, BoardPicture.Label> labels = new HashMap<>();
        odds.byFirstMove(model).forEach((move, shares) -> {
            Double share = OddsReport.share(shares, Status.X_WINS);
            if (share == null) {
                labels.put(move, new BoardPicture.Label("?", Value.UNKNOWN));
            } else if (perfect) {
                Value value = share == 1
                        ? Value.WIN
                        : Objects.equals(OddsReport.share(shares, Status.O_WINS), 1.0) ? Value.LOSS : Value.DRAW;
                labels.put(move, new BoardPicture.Label(value.name().substring(0, 1), value));
            } else {
                double heat = (share - range.getMin()) / (range.getMax() - range.getMin());
                labels.put(
                        move,
                        new BoardPicture.Label(
                                Words.format("%.0f", 100 * share),
                                heat > 2.0 / 3 ? Value.WIN : heat < 1.0 / 3 ? Value.LOSS : Value.DRAW));
            }
        });
        String sampled = odds.byFirstMove(model).values().iterator().next() instanceof Shares.Sampled each
                ? Words.format(", estimated from %,d games each", each.size())
                : "";
        return (perfect
                        ? "Each first move under perfect play: X wins (W), draws (D) or loses (L)."
                        : "X's wins in 100 random games after each first move" + sampled + ".")
                + "\n" + BoardPicture.draw(odds.game().start(), palette, labels);
    }
}
