package dev.inarow.internal.tuning.loop;

import dev.inarow.internal.text.Html;
import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.List;
import java.util.stream.IntStream;

/** One measure of a run's rounds against the games played, on axes from 0. */
record RoundChart(List<Double> games, List<Double> values) {
    private static final int LEFT = 60;
    private static final int RIGHT = 740;
    private static final int TOP = 12;
    private static final int BOTTOM = 210;
    private static final int STEPS = 5;

    Html draw(String title) {
        BigDecimal across = step(games);
        BigDecimal up = step(values);
        List<Double> xs = places(games, across, LEFT, RIGHT);
        List<Double> ys = places(values, up, BOTTOM, TOP);
        return Html.of(
                "<div class=\"wide\"><svg viewBox=\"0 0 790 255\" style=\"width:100%%;min-width:560px\" role=\"img\" aria-label=\"%s\""
                        + " font-size=\"13\" fill=\"currentColor\">%s<text x=\"%d\" y=\"250\" text-anchor=\"middle\">games played</text>"
                        + "<polyline points=\"%s\" fill=\"none\" stroke=\"%s\" stroke-width=\"1.8\"/>%s</svg></div>",
                title,
                Html.join(IntStream.rangeClosed(0, STEPS).mapToObj(index -> gridLines(index, across, up))),
                (LEFT + RIGHT) / 2,
                Html.join(IntStream.range(0, xs.size()).mapToObj(i -> Html.of("%.1f,%.1f", xs.get(i), ys.get(i)))),
                Html.colour(0),
                Html.join(IntStream.range(0, xs.size())
                        .mapToObj(i -> Html.of(
                                "<circle cx=\"%.1f\" cy=\"%.1f\" r=\"3\" fill=\"%s\"><title>round %d</title></circle>",
                                xs.get(i), ys.get(i), Html.colour(0), i + 1))));
    }

    /** Returns the least number of one digit of which {@link #STEPS} reach all the numbers. */
    private static BigDecimal step(List<Double> numbers) {
        double most = numbers.stream().mapToDouble(number -> number).max().orElse(0);
        return most > 0 ? BigDecimal.valueOf(most / STEPS).round(new MathContext(1, RoundingMode.UP)) : BigDecimal.ONE;
    }

    private static List<Double> places(List<Double> numbers, BigDecimal step, int first, int last) {
        return numbers.stream()
                .map(number -> first + (last - first) * number / (STEPS * step.doubleValue()))
                .toList();
    }

    private static Html gridLines(int index, BigDecimal across, BigDecimal up) {
        int x = LEFT + (RIGHT - LEFT) * index / STEPS;
        int y = BOTTOM + (TOP - BOTTOM) * index / STEPS;
        return Html.of(
                "<path d=\"M%d %dH%dM%d %dV%d\" opacity=\".3\"/><text x=\"%d\" y=\"%d\" text-anchor=\"end\">%s</text>"
                        + "<text x=\"%d\" y=\"%d\" text-anchor=\"middle\">%,.0f</text>",
                LEFT,
                y,
                RIGHT,
                x,
                TOP,
                BOTTOM,
                LEFT - 6,
                y + 4,
                up.multiply(BigDecimal.valueOf(index)).toPlainString(),
                x,
                BOTTOM + 18,
                across.doubleValue() * index);
    }
}
