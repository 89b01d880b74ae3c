package dev.inarow.internal.tuning.loop;

import dev.inarow.internal.text.Html;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.function.ToDoubleFunction;

/** A run's learning curves as one page that needs no other file, and the same numbers as CSV. */
final class TuningCurve {
    private TuningCurve() {}

    static String html(String engine, List<RoundSummary> rounds) throws IOException {
        List<Double> games = runningTotals(rounds, RoundSummary::games);
        Html body = Html.join(
                Html.of("<p>Each dot is one round. All figures are estimates.</p>"),
                Html.of(
                        "<h2>Strength</h2><p>The Elo that the best network has gained: the sum of the leads by which candidates passed"
                                + " the gate. A test that stops on a good result flatters it, so confirm the gain with"
                                + " <code>inarow match</code>.</p>%s",
                        new RoundChart(games, gains(rounds)).draw("Elo gained by games played")),
                Html.of(
                        "<h2>Value error</h2><p>How far the expected result was from its target, in games that the network had not"
                                + " seen. It also follows how sharp the games are, so it need not fall.</p>%s",
                        new RoundChart(
                                        games,
                                        each(rounds, round -> round.losses().valueError()))
                                .draw("Value error by games played")),
                Html.of(
                        "<h2>Policy loss</h2><p>How surprised it was by the search's move in those games, in nats.</p>%s",
                        new RoundChart(
                                        games,
                                        each(rounds, round -> round.losses().policyLoss()))
                                .draw("Policy loss by games played")));
        return Html.page(
                "Tuning the " + engine + " engine",
                rounds.isEmpty() ? Html.of("<p>No round has ended yet.</p>") : body);
    }

    static String csv(List<RoundSummary> rounds) {
        StringBuilder csv = new StringBuilder(
                "round,games,positions,seconds,valueError,policyLoss,gateGames,gateScore,promoted,eloGained\n");
        List<Double> gains = gains(rounds);
        for (RoundSummary round : rounds) {
            csv.append(String.format(
                    Locale.ROOT,
                    "%d,%d,%d,%.1f,%.4f,%.3f,%d,%.4f,%b,%.0f\n",
                    round.number(),
                    round.games(),
                    round.examples(),
                    round.time().toMillis() / 1e3,
                    round.losses().valueError(),
                    round.losses().policyLoss(),
                    round.gateGames(),
                    round.gateScore(),
                    round.isPromoted(),
                    gains.get(round.number() - 1)));
        }
        return csv.toString();
    }

    private static List<Double> gains(List<RoundSummary> rounds) {
        return runningTotals(rounds, round -> round.isPromoted() ? round.gateElo() : 0);
    }

    private static List<Double> each(List<RoundSummary> rounds, ToDoubleFunction<RoundSummary> measure) {
        return rounds.stream().mapToDouble(measure).boxed().toList();
    }

    private static List<Double> runningTotals(List<RoundSummary> rounds, ToDoubleFunction<RoundSummary> measure) {
        double[] totals = rounds.stream().mapToDouble(measure).toArray();
        Arrays.parallelPrefix(totals, Double::sum);
        return Arrays.stream(totals).boxed().toList();
    }
}
