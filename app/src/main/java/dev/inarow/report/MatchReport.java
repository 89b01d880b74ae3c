package dev.inarow.report;

import com.fasterxml.jackson.core.JsonGenerator;
import dev.inarow.internal.text.Wording;
import dev.inarow.play.Match;
import dev.inarow.play.MatchScore;
import dev.inarow.play.SprtResult;
import dev.inarow.play.Standing;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** A match's result. The fields at the top are for the first player, against all the others. */
public record MatchReport(Match.Result result) implements Report {
    /** Two players' names, and the score of the first against the second. */
    private record Pairing(String player, String opponent, MatchScore score) {}

    @Override
    public void writeFields(JsonGenerator json) throws IOException {
        json.writeNumberField("games", result.games());
        writeScore(json, result.standings().get(0).score());
        json.writeNumberField(
                "forfeits",
                result.standings().stream().mapToLong(Standing::forfeitCount).sum());
        json.writeNumberField("repeats", result.repeats());
        json.writeBooleanField("complete", result.isComplete());
        if (result.sprt().isPresent()) {
            writeSprt(json, result.sprt().get());
        }
        writePlayers(json);
        json.writeArrayFieldStart("pairings");
        for (Pairing pairing : pairings()) {
            json.writeStartObject();
            json.writeStringField("player", pairing.player());
            json.writeStringField("opponent", pairing.opponent());
            writeScore(json, pairing.score());
            json.writeEndObject();
        }
        json.writeEndArray();
        writeForfeits(json);
    }

    private List<Pairing> pairings() {
        List<Standing> players = result.standings();
        List<Pairing> pairings = new ArrayList<>();
        for (int first = 0; first < players.size(); first++) {
            Standing player = players.get(first);
            for (int second = first + 1; second < players.size(); second++) {
                pairings.add(new Pairing(player.name(), players.get(second).name(), player.scoreAgainst(second)));
            }
        }
        return pairings;
    }

    private void writePlayers(JsonGenerator json) throws IOException {
        json.writeArrayFieldStart("players");
        for (Standing player : result.standings()) {
            json.writeStartObject();
            json.writeStringField("name", player.name());
            writeScore(json, player.score());
            json.writeNumberField("forfeits", player.forfeitCount());
            json.writeNumberField("turns", player.turns());
            Json.writeSeconds(json, "meanTurnSeconds", player.meanTurn());
            Json.writeSeconds(json, "longestTurnSeconds", player.longestTurn());
            json.writeEndObject();
        }
        json.writeEndArray();
    }

    private void writeForfeits(JsonGenerator json) throws IOException {
        Map<Long, Standing> losers = new TreeMap<>();
        result.standings().forEach(player -> player.forfeits().keySet().forEach(game -> losers.put(game, player)));
        json.writeArrayFieldStart("forfeited");
        for (Map.Entry<Long, Standing> forfeit : losers.entrySet()) {
            json.writeStartObject();
            json.writeNumberField("gameNumber", forfeit.getKey());
            json.writeStringField("player", forfeit.getValue().name());
            json.writeStringField("reason", forfeit.getValue().forfeits().get(forfeit.getKey()));
            json.writeEndObject();
        }
        json.writeEndArray();
    }

    private static void writeSprt(JsonGenerator json, SprtResult test) throws IOException {
        json.writeObjectFieldStart("sprt");
        json.writeNumberField("elo0", test.elo0());
        json.writeNumberField("elo1", test.elo1());
        json.writeObjectField("llr", Json.rounded(test.logLikelihoodRatio(), 3));
        json.writeObjectField("bound", Json.rounded(test.bound(), 3));
        json.writeStringField("accepted", test.acceptsH0() ? "h0" : test.acceptsH1() ? "h1" : null);
        json.writeEndObject();
    }

    private static void writeScore(JsonGenerator json, MatchScore score) throws IOException {
        json.writeNumberField("wins", score.wins());
        json.writeNumberField("draws", score.draws());
        json.writeNumberField("losses", score.losses());
        boolean played = score.games() > 0;
        writeEstimate(json, "score", 4, played ? score.share() : Double.NaN, score.shareLow(), score.shareHigh());
        writeEstimate(json, "elo", 1, played ? score.elo() : Double.NaN, score.eloLow(), score.eloHigh());
    }

    private static void writeEstimate(
            JsonGenerator json, String field, int decimals, double value, double low, double high) throws IOException {
        json.writeObjectField(field, Json.rounded(value, decimals));
        Json.writeInterval(json, field, Json.rounded(low, decimals), Json.rounded(high, decimals));
    }

    @Override
    public String text(Palette palette) {
        if (result.games() == 0) {
            return "The match stopped before any game had ended.";
        }
        List<String> lines = new ArrayList<>(List.of(table(palette)));
        pairings().stream()
                .filter(pairing -> pairing.score().games() > 0)
                .forEach(pairing -> lines.add(sentence(pairing)));
        lines.add(palette.faint("In brackets are 95% intervals."));
        result.sprt().ifPresent(test -> lines.add(verdict(test)));
        if (result.repeats() * 10 > result.games()) {
            lines.add(Wording.count(result.repeats(), "game") + " repeated an earlier one."
                    + " Unless that was chance, the intervals are too narrow; try --opening-plies.");
        }
        if (!result.isComplete() && result.games() < result.plannedGames()) {
            lines.add("The match stopped after " + result.games() + " of "
                    + Wording.count(result.plannedGames(), "game") + ".");
        }
        return String.join("\n", lines);
    }

    private String table(Palette palette) {
        List<List<String>> rows = new ArrayList<>();
        rows.add(List.of("Player", "Won", "Drawn", "Lost", "Score", "Forfeits", "Mean turn", "Longest"));
        result.standings().stream()
                .sorted(Comparator.comparingDouble(player -> -player.score().share()))
                .forEach(player -> rows.add(row(player)));
        return TextTable.draw(rows, palette);
    }

    private static List<String> row(Standing player) {
        MatchScore score = player.score();
        return List.of(
                player.name(),
                String.valueOf(score.wins()),
                String.valueOf(score.draws()),
                String.valueOf(score.losses()),
                score.games() == 0 ? "-" : percent(score.share()),
                String.valueOf(player.forfeitCount()),
                millis(player.meanTurn()),
                millis(player.longestTurn()));
    }

    private static String sentence(Pairing pairing) {
        MatchScore score = pairing.score();
        return Words.format(
                "%s against %s: %s (%s to %s), Elo %s (%s to %s).",
                pairing.player(),
                pairing.opponent(),
                percent(score.share()),
                percent(score.shareLow()),
                percent(score.shareHigh()),
                elo(score.elo()),
                elo(score.eloLow()),
                elo(score.eloHigh()));
    }

    private static String verdict(SprtResult test) {
        String outcome = "undecided";
        if (test.acceptsH1()) {
            outcome = Words.format("H1 is accepted, a lead of %s Elo rather than %s", test.elo1(), test.elo0());
        } else if (test.acceptsH0()) {
            outcome = Words.format("H0 is accepted, a lead of %s Elo rather than %s", test.elo0(), test.elo1());
        }
        return Words.format(
                "SPRT: %s. The log likelihood ratio is %.2f, and the bounds are %.2f and %.2f.",
                outcome, test.logLikelihoodRatio(), -test.bound(), test.bound());
    }

    private static String percent(double share) {
        return Words.format("%.1f%%", 100 * share);
    }

    private static String elo(double lead) {
        return Double.isInfinite(lead) ? (lead < 0 ? "-infinity" : "+infinity") : Words.format("%+d", Math.round(lead));
    }

    private static String millis(Duration time) {
        return Words.format("%,.1f ms", time.toNanos() / 1e6);
    }
}
