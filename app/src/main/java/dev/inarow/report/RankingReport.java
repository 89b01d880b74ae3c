package dev.inarow.report;

import com.fasterxml.jackson.core.JsonGenerator;
import dev.inarow.review.RankedMoves;
import java.io.IOException;

/** The legal moves of a position, as far as they are ranked. */
public record RankingReport(RankedMoves ranking) implements Fields {
    @Override
    public void writeFields(JsonGenerator json) throws IOException {
        Outlooks.writeFields(json, ranking.outlook());
        json.writeArrayFieldStart("evaluations");
        for (RankedMoves.Entry entry : ranking.moves()) {
            json.writeStartObject();
            json.writeStringField("move", entry.move().toString());
            Outlooks.writeFields(json, entry.outlook());
            Json.writeNumberOrNull(json, "pliesAtMost", entry.pliesAtMost());
            json.writeEndObject();
        }
        json.writeEndArray();
        json.writeNumberField("nodes", ranking.nodes());
        json.writeBooleanField("complete", ranking.isComplete());
    }
}
