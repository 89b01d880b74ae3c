package dev.inarow.report;

import dev.inarow.game.Cell;
import dev.inarow.game.Game;
import dev.inarow.internal.odds.Odds;
import dev.inarow.internal.odds.Shares;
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

    public static String draw(
            Game game, List<Odds.Model> models, List<String> agents, @Nullable BigDecimal bound, Palette palette) {
        List<List<String>> rows = new ArrayList<>();
        String question = bound == null
                ? ""
                : "X >= " + bound.movePointRight(2).stripTrailingZeros().toPlainString() + "%?";
        rows.add(List.of("", "X wins", "O wins", "drawn", "X's share", question));
        StringBuilder notes = new StringBuilder();
        for (Odds.Model model : models) {
            String name = new OddsReport(model, agents, bound).text(palette);
            Shares shares = model.shares();
            rows.add(List.of(
                    name,
                    percent(shares, 0),
                    percent(shares, 1),
                    percent(shares, 2),
                    grounds(shares),
                    bound == null ? "" : verdict(shares, bound)));
            if (shares instanceof Shares.Unknown unknown) {
                notes.append("Unknown, ")
                        .append(name)
                        .append(": ")
                        .append(unknown.why())
                        .append(".\n");
            }
        }
        if (models.stream().anyMatch(model -> model.shares() instanceof Shares.Sampled)) {
            notes.append("Estimates come with a 95% interval and the size of the sample.\n");
        }
        for (Odds.Model model : models) {
            if (!model.firstMoves().isEmpty() && BoardPicture.fits(game)) {
                notes.append('\n')
                        .append(heatMap(game, model, palette).stripTrailing())
                        .append('\n');
            }
        }
        return (TextTable.draw(rows, palette) + notes).stripTrailing();
    }

    private static String percent(Shares shares, int result) {
        Double share = OddsReport.share(shares, result);
        return share == null ? "?" : Words.format("%.2f%%", 100 * share);
    }

    private static String grounds(Shares shares) {
        if (shares instanceof Shares.Sampled sampled) {
            return Words.format(
                    "estimate: %.2f to %.2f%% (%,d)",
                    100 * sampled.interval(0).get(0), 100 * sampled.interval(0).get(1), sampled.size());
        }
        String fraction = shares instanceof Shares.Counted counted && !counted.rounded()
                ? counted.fractions().get(0).toString()
                : "";
        return shares instanceof Shares.Unknown
                ? ""
                : fraction.isEmpty() || fraction.length() > 20 ? "exact" : "exactly " + fraction;
    }

    private static String verdict(Shares shares, BigDecimal bound) {
        Boolean verdict = shares.xIsAtLeast(bound);
        String word = verdict == null ? "cannot say" : verdict ? "yes" : "no";
        double p = shares instanceof Shares.Sampled sampled ? sampled.pValue(bound) : Double.NaN;
        return word + (Double.isNaN(p) ? "" : p < 0.001 ? " (p < 0.001)" : Words.format(" (p = %.3f)", p));
    }

    private static String heatMap(Game game, Odds.Model model, Palette palette) {
        boolean perfect = model.name().equals("perfect");
        DoubleSummaryStatistics range = model.firstMoves().values().stream()
                .map(shares -> OddsReport.share(shares, 0))
                .filter(Objects::nonNull)
                .mapToDouble(share -> share)
                .summaryStatistics();
        Map<Cell, BoardPicture.Label> labels = new HashMap<>();
        model.firstMoves().forEach((move, shares) -> {
            Double share = OddsReport.share(shares, 0);
            if (share == null) {
                labels.put(move, new BoardPicture.Label("?", Value.UNKNOWN));
            } else if (perfect) {
                Value value = share == 1
                        ? Value.WIN
                        : Objects.equals(OddsReport.share(shares, 1), 1.0) ? Value.LOSS : Value.DRAW;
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
        String sampled = model.firstMoves().values().iterator().next() instanceof Shares.Sampled each
                ? Words.format(", estimated from %,d games each", each.size())
                : "";
        return (perfect
                        ? "Each first move under perfect play: X wins (W), draws (D) or loses (L)."
                        : "X's wins in 100 random games after each first move" + sampled + ".")
                + "\n" + BoardPicture.draw(game.start(), palette, labels);
    }
}
