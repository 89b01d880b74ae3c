package dev.inarow.report;

import com.fasterxml.jackson.core.JsonGenerator;
import dev.inarow.internal.arena.match.MatchScore;
import dev.inarow.internal.arena.match.Sprt;
import dev.inarow.internal.arena.match.Standings;
import dev.inarow.internal.arena.match.TurnTimes;
import dev.inarow.internal.text.Wording;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/** A match's result. The fields at the top are for the first player, against all the others. */
public record MatchReport(Standings standings) implements Report {
    @Override
    public void writeFields(JsonGenerator json) throws IOException {
        json.writeNumberField("games", standings.games());
        writeScore(json, standings.score(0));
        json.writeNumberField("forfeits", standings.forfeitCount());
        json.writeNumberField("repeats", standings.repeats());
        json.writeBooleanField("complete", standings.isComplete());
        if (standings.plan().sprt().isPresent()) {
            writeSprt(json, standings.plan().sprt().get());
        }
        writePlayers(json);
        json.writeArrayFieldStart("pairings");
        for (int player = 0; player < players(); player++) {
            for (int opponent = player + 1; opponent < players(); opponent++) {
                json.writeStartObject();
                json.writeStringField("player", name(player));
                json.writeStringField("opponent", name(opponent));
                writeScore(json, standings.score(player, opponent));
                json.writeEndObject();
            }
        }
        json.writeEndArray();
        json.writeArrayFieldStart("forfeited");
        for (Standings.Forfeited forfeit : standings.forfeits()) {
            json.writeStartObject();
            json.writeNumberField("gameNumber", forfeit.game());
            json.writeStringField("player", name(forfeit.player()));
            json.writeStringField("reason", forfeit.reason());
            json.writeEndObject();
        }
        json.writeEndArray();
    }

    private void writePlayers(JsonGenerator json) throws IOException {
        json.writeArrayFieldStart("players");
        for (int player = 0; player < players(); player++) {
            json.writeStartObject();
            json.writeStringField("name", name(player));
            writeScore(json, standings.score(player));
            json.writeNumberField("forfeits", standings.forfeitsBy(player));
            TurnTimes times = standings.times(player);
            json.writeNumberField("turns", times.turns());
            Json.writeSeconds(json, "meanTurnSeconds", times.mean());
            Json.writeSeconds(json, "longestTurnSeconds", times.longest());
            json.writeEndObject();
        }
        json.writeEndArray();
    }

    private void writeSprt(JsonGenerator json, Sprt test) throws IOException {
        json.writeObjectFieldStart("sprt");
        json.writeNumberField("elo0", test.elo0());
        json.writeNumberField("elo1", test.elo1());
        json.writeObjectField("llr", Json.rounded(test.logLikelihoodRatio(standings.score(0)), 3));
        json.writeObjectField("bound", Json.rounded(Sprt.BOUND, 3));
        json.writeStringField(
                "accepted",
                test.verdict(standings.score(0)).map(Words::lowerCase).orElse(null));
        json.writeEndObject();
    }

    private static void writeScore(JsonGenerator json, MatchScore score) throws IOException {
        json.writeNumberField("wins", score.wins());
        json.writeNumberField("draws", score.draws());
        json.writeNumberField("losses", score.losses());
        double share = score.games() == 0 ? Double.NaN : score.share();
        MatchScore.Interval interval = score.interval();
        writeEstimate(json, "score", 4, share, interval.low(), interval.high());
        writeEstimate(
                json, "elo", 1, MatchScore.elo(share), MatchScore.elo(interval.low()), MatchScore.elo(interval.high()));
    }

    private static void writeEstimate(
            JsonGenerator json, String field, int decimals, double value, double low, double high) throws IOException {
        json.writeObjectField(field, Json.rounded(value, decimals));
        Json.writeInterval(json, field, Json.rounded(low, decimals), Json.rounded(high, decimals));
    }

    @Override
    public String text(Palette palette) {
        if (standings.games() == 0) {
            return "The match stopped before any game had ended.";
        }
        List<String> lines = new ArrayList<>(List.of(table(palette)));
        for (int player = 0; player < players(); player++) {
            for (int opponent = player + 1; opponent < players(); opponent++) {
                if (standings.score(player, opponent).games() > 0) {
                    lines.add(name(player) + " against " + name(opponent) + ": "
                            + sentence(standings.score(player, opponent)));
                }
            }
        }
        lines.add(palette.faint("In brackets are 95% intervals."));
        standings.plan().sprt().ifPresent(test -> lines.add(verdict(test)));
        if (standings.repeats() * 10 > standings.games()) {
            lines.add(
                    Wording.count(standings.repeats(), "game")
                            + " repeated an earlier one. Unless that was chance, the intervals are too narrow; try --opening-plies.");
        }
        if (!standings.isComplete() && standings.games() < standings.plan().totalGames()) {
            lines.add("The match stopped after " + standings.games() + " of "
                    + Wording.count(standings.plan().totalGames(), "game") + ".");
        }
        return String.join("\n", lines);
    }

    private String table(Palette palette) {
        List<List<String>> rows = new ArrayList<>();
        rows.add(List.of("Player", "Won", "Drawn", "Lost", "Score", "Forfeits", "Mean turn", "Longest"));
        IntStream.range(0, players())
                .boxed()
                .sorted(Comparator.comparingDouble(
                        player -> -standings.score(player).share()))
                .forEach(player -> {
                    MatchScore score = standings.score(player);
                    TurnTimes times = standings.times(player);
                    rows.add(List.of(
                            name(player),
                            String.valueOf(score.wins()),
                            String.valueOf(score.draws()),
                            String.valueOf(score.losses()),
                            score.games() == 0 ? "-" : percent(score.share()),
                            String.valueOf(standings.forfeitsBy(player)),
                            millis(times.mean()),
                            millis(times.longest())));
                });
        return TextTable.draw(rows, palette);
    }

    private static String sentence(MatchScore score) {
        MatchScore.Interval interval = score.interval();
        return Words.format(
                "%s (%s to %s), Elo %s (%s to %s).",
                percent(score.share()),
                percent(interval.low()),
                percent(interval.high()),
                elo(score.share()),
                elo(interval.low()),
                elo(interval.high()));
    }

    private String verdict(Sprt test) {
        String outcome = test.verdict(standings.score(0))
                .map(verdict -> verdict == Sprt.Verdict.H1
                        ? Words.format("H1 is accepted, a lead of %s Elo rather than %s", test.elo1(), test.elo0())
                        : Words.format("H0 is accepted, a lead of %s Elo rather than %s", test.elo0(), test.elo1()))
                .orElse("undecided");
        return Words.format(
                "SPRT: %s. The log likelihood ratio is %.2f, and the bounds are %.2f and %.2f.",
                outcome, test.logLikelihoodRatio(standings.score(0)), -Sprt.BOUND, Sprt.BOUND);
    }

    private static String percent(double share) {
        return Words.format("%.1f%%", 100 * share);
    }

    private static String elo(double share) {
        return share == 0
                ? "-infinity"
                : share == 1 ? "+infinity" : Words.format("%+d", Math.round(MatchScore.elo(share)));
    }

    private static String millis(Duration time) {
        return Words.format("%,.1f ms", time.toNanos() / 1e6);
    }

    private int players() {
        return standings.plan().entrants().size();
    }

    private String name(int player) {
        return standings.plan().entrants().get(player).name();
    }
}
