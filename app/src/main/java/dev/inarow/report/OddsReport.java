package dev.inarow.report;

import com.fasterxml.jackson.core.JsonGenerator;
import dev.inarow.game.Cell;
import dev.inarow.internal.census.Fraction;
import dev.inarow.internal.odds.Odds;
import dev.inarow.internal.odds.Shares;
import java.io.IOException;
import java.math.BigDecimal;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The odds under one model, and whether X's share reaches a bound if one was given. */
public record OddsReport(
        Odds.Model model, List<String> agents, @Nullable BigDecimal bound) implements Report {
    @Override
    public void writeFields(JsonGenerator json) throws IOException {
        json.writeStringField("model", model.name());
        writeShares(json, model.shares());
        if (bound != null) {
            json.writeObjectField("verdict", model.shares().xIsAtLeast(bound));
            if (model.shares() instanceof Shares.Sampled sampled) {
                json.writeNumberField("pValue", sampled.pValue(bound));
            }
        }
        if (!model.firstMoves().isEmpty()) {
            json.writeArrayFieldStart("firstMoves");
            for (Map.Entry<Cell, Shares> move : model.firstMoves().entrySet()) {
                json.writeStartObject();
                json.writeStringField("move", move.getKey().toString());
                writeShares(json, move.getValue());
                json.writeEndObject();
            }
            json.writeEndArray();
        }
    }

    static @Nullable Double share(Shares shares, int result) {
        if (shares instanceof Shares.Counted counted) {
            return counted.fractions().get(result).asDouble();
        }
        return shares instanceof Shares.Sampled sampled ? sampled.shares().get(result) : null;
    }

    private static void writeShares(JsonGenerator json, Shares shares) throws IOException {
        for (int result = 0; result < Json.RESULTS.size(); result++) {
            json.writeObjectField(Json.RESULTS.get(result), share(shares, result));
        }
        json.writeBooleanField("exact", shares instanceof Shares.Counted);
        if (shares instanceof Shares.Counted counted && !counted.rounded()) {
            Json.writeByResult(json, "fractions", counted.fractions(), Fraction::toString);
        } else if (shares instanceof Shares.Sampled sampled) {
            json.writeNumberField("samples", sampled.size());
            for (int result = 0; result < Json.RESULTS.size(); result++) {
                Json.writeInterval(
                        json,
                        Json.RESULTS.get(result),
                        sampled.interval(result).get(0),
                        sampled.interval(result).get(1));
            }
        } else if (shares instanceof Shares.Unknown unknown) {
            json.writeStringField("reason", unknown.why());
        }
    }

    /** Says what the model means. */
    @Override
    public String text(Palette palette) {
        return switch (model.name()) {
            case "final" -> "share of final boards";
            case "games" -> "share of games";
            case "agents" -> String.join(" against ", agents);
            default -> model.name() + " play";
        };
    }
}
