package dev.inarow.internal.learning.curve;

import dev.inarow.internal.learning.algorithm.Algorithm;
import dev.inarow.internal.learning.training.Measurement;
import dev.inarow.internal.learning.training.RunSummary;
import dev.inarow.internal.text.Html;
import java.util.List;
import java.util.Locale;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** One measure of several runs against the games played, on a logarithmic axis. Algorithms differ in colour and in dash. */
final class CurveChart {
    private static final List<String> DASHES = List.of("none", "8 4", "2 3", "10 3 2 3", "16 4", "4 2", "10 3 2 3 2 3");
    private static final int LEFT = 52;
    private static final int RIGHT = 640;
    private static final int TOP = 12;
    private static final int BOTTOM = 290;
    private static final int STEPS = 5;

    private final List<RunSummary> runs;
    private final ToDoubleFunction<Measurement> measure;
    private final List<Algorithm> algorithms;
    private final int firstPower;
    private final int lastPower;
    private final double low;
    private final double step;

    CurveChart(List<RunSummary> runs, ToDoubleFunction<Measurement> measure) {
        this.runs = runs;
        this.measure = measure;
        algorithms =
                runs.stream().map(run -> run.config().algorithm()).distinct().toList();
        List<Measurement> points = runs.stream().flatMap(this::pointsOf).toList();
        firstPower = (int) Math.floor(Math.log10(
                (double) points.stream().mapToLong(Measurement::games).min().orElse(1)));
        lastPower = Math.max(firstPower + 1, (int) Math.ceil(Math.log10(
                (double) points.stream().mapToLong(Measurement::games).max().orElse(1))));
        double least = points.stream().mapToDouble(measure).min().orElse(0);
        double most = points.stream().mapToDouble(measure).max().orElse(1);
        boolean fromTop = least >= 0.5;
        double span = fromTop ? 1 - least : most;
        step = DoubleStream.of(0.01, 0.02, 0.05, 0.1, 0.2)
                .filter(size -> size * STEPS >= span)
                .findFirst()
                .orElse(0.2);
        low = fromTop ? 1 - STEPS * step : 0;
    }

    private Stream<Measurement> pointsOf(RunSummary run) {
        return run.curve().stream().filter(point -> point.games() > 0 && !Double.isNaN(measure.applyAsDouble(point)));
    }

    Html draw(String title) {
        return Html.of(
                "<div class=\"wide\"><svg viewBox=\"0 0 790 335\" style=\"width:100%%;min-width:560px\" role=\"img\" aria-label=\"%s\" "
                        + "font-size=\"13\" fill=\"currentColor\">%s</svg></div>",
                title,
                Html.join(
                        Html.join(IntStream.rangeClosed(0, STEPS).mapToObj(this::horizontalGridLine)),
                        Html.join(IntStream.rangeClosed(firstPower, lastPower).mapToObj(this::verticalGridLine)),
                        Html.of(
                                "<text x=\"%d\" y=\"330\" text-anchor=\"middle\">games played</text>",
                                (LEFT + RIGHT) / 2),
                        Html.join(runs.stream().map(this::line)),
                        Html.join(IntStream.range(0, algorithms.size()).mapToObj(this::legendEntry))));
    }

    private Html horizontalGridLine(int index) {
        double share = low + index * step;
        return Html.of(
                "<path d=\"M%d %.1fH%d\" opacity=\".3\"/><text x=\"%d\" y=\"%.1f\" text-anchor=\"end\">%.0f%%</text>",
                LEFT, y(share), RIGHT, LEFT - 6, y(share) + 4, 100 * share);
    }

    private Html verticalGridLine(int power) {
        double games = Math.pow(10, power);
        return Html.of(
                "<path d=\"M%.1f %dV%d\" opacity=\".3\"/><text x=\"%.1f\" y=\"%d\" text-anchor=\"middle\">%,.0f</text>",
                x(games), TOP, BOTTOM, x(games), BOTTOM + 18, games);
    }

    private Html line(RunSummary run) {
        String points = pointsOf(run)
                .map(point -> String.format(
                        Locale.ROOT, "%.1f,%.1f", x((double) point.games()), y(measure.applyAsDouble(point))))
                .collect(Collectors.joining(" "));
        return Html.of(
                "<polyline points=\"%s\" fill=\"none\" opacity=\".75\" %s><title>%s, seed %d</title></polyline>",
                points,
                stroke(algorithms.indexOf(run.config().algorithm())),
                run.config().algorithm().word(),
                run.config().seed());
    }

    private Html legendEntry(int index) {
        int y = TOP + 10 + 22 * index;
        return Html.of(
                "<polyline points=\"%d,%d %d,%d\" %s/><text x=\"%d\" y=\"%d\">%s</text>",
                RIGHT + 14,
                y,
                RIGHT + 44,
                y,
                stroke(index),
                RIGHT + 50,
                y + 4,
                algorithms.get(index).word());
    }

    private static Html stroke(int index) {
        return Html.of(
                "stroke=\"%s\" stroke-width=\"1.8\" stroke-dasharray=\"%s\"",
                Html.colour(index), DASHES.get(index % DASHES.size()));
    }

    private double x(double games) {
        return LEFT + (RIGHT - LEFT) * (Math.log10(games) - firstPower) / (lastPower - firstPower);
    }

    private double y(double share) {
        return BOTTOM - (BOTTOM - TOP) * (share - low) / (STEPS * step);
    }
}
