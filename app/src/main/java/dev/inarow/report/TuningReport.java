package dev.inarow.report;

import com.fasterxml.jackson.core.JsonGenerator;
import dev.inarow.train.TuningRound;
import java.io.IOException;

/** One round of an engine's training. */
public record TuningReport(TuningRound round) implements Report {
    @Override
    public void writeFields(JsonGenerator json) throws IOException {
        json.writeNumberField("round", round.number());
        json.writeNumberField("games", round.games());
        json.writeNumberField("positions", round.positions());
        Json.writeSeconds(json, round.time());
        json.writeNumberField("valueError", Json.rounded(round.valueError(), 4));
        json.writeNumberField("policyLoss", Json.rounded(round.policyLoss(), 3));
        json.writeNumberField("gateGames", round.gateGames());
        Json.writeShareOrNull(json, "gateScore", round.gateScore());
        json.writeBooleanField("promoted", round.isPromoted());
        json.writeBooleanField("exact", false);
    }

    @Override
    public String text(Palette palette) {
        return Words.format(
                "Round %d: %,d games in %d s; value error %.3f, policy loss %.2f; scored %.1f%% in %,d games against the best, %s.",
                round.number(),
                round.games(),
                round.time().toSeconds(),
                round.valueError(),
                round.policyLoss(),
                100 * round.gateScore(),
                round.gateGames(),
                round.isPromoted() ? "and takes its place" : "which stays");
    }
}
