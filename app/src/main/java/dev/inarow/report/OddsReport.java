package dev.inarow.report;

import com.fasterxml.jackson.core.JsonGenerator;
import dev.inarow.game.Cell;
import dev.inarow.game.Status;
import dev.inarow.odds.Odds;
import dev.inarow.odds.Shares;
import java.io.IOException;
import java.math.BigDecimal;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import org.jspecify.annotations.Nullable;

/** The odds under one model, and whether X's share reaches a bound if one was given. */
public record OddsReport(
        Odds odds, Odds.Model model, @Nullable BigDecimal bound) implements Report {
    private static final List<Status> RESULTS = List.of(Status.X_WINS, Status.O_WINS, Status.DRAW);

    public static List<OddsReport> ofEachModel(Odds odds, @Nullable BigDecimal bound) {
        return odds.models().stream()
                .map(model -> new OddsReport(odds, model, bound))
                .toList();
    }

    @Override
    public void writeFields(JsonGenerator json) throws IOException {
        Shares shares = odds.under(model);
        json.writeStringField("model", Words.lowerCase(model));
        writeShares(json, shares);
        if (bound != null) {
            json.writeObjectField(
                    "verdict", shares.isAtLeast(Status.X_WINS, bound).orElse(null));
            if (shares instanceof Shares.Sampled sampled) {
                json.writeNumberField("pValue", sampled.pValue(Status.X_WINS, bound));
            }
        }
        if (!odds.byFirstMove(model).isEmpty()) {
            json.writeArrayFieldStart("firstMoves");
            for (Map.Entry<Cell, Shares> move : odds.byFirstMove(model).entrySet()) {
                json.writeStartObject();
                json.writeStringField("move", move.getKey().toString());
                writeShares(json, move.getValue());
                json.writeEndObject();
            }
            json.writeEndArray();
        }
    }

    static @Nullable Double share(Shares shares, Status result) {
        OptionalDouble share = shares.share(result);
        return share.isPresent() ? share.getAsDouble() : null;
    }

    private static void writeShares(JsonGenerator json, Shares shares) throws IOException {
        for (Status result : RESULTS) {
            json.writeObjectField(Words.of(result), share(shares, result));
        }
        json.writeBooleanField("exact", shares instanceof Shares.Counted);
        if (shares instanceof Shares.Counted counted && !counted.isRounded()) {
            Json.writeByResult(
                    json,
                    "fractions",
                    RESULTS,
                    result -> counted.fraction(result).toString());
        } else if (shares instanceof Shares.Sampled sampled) {
            json.writeNumberField("samples", sampled.size());
            for (Status result : RESULTS) {
                Json.writeInterval(json, Words.of(result), sampled.lowerBound(result), sampled.upperBound(result));
            }
        } else if (shares instanceof Shares.Unknown unknown) {
            json.writeStringField("reason", unknown.reason());
        }
    }

    /** Says what the model means. */
    @Override
    public String text(Palette palette) {
        return switch (model) {
            case FINAL -> "share of final boards";
            case GAMES -> "share of games";
            case RANDOM -> "random play";
            case AGENTS -> String.join(" against ", odds.agents());
            case PERFECT -> "perfect play";
        };
    }
}
