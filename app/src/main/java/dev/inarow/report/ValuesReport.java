package dev.inarow.report;

import com.fasterxml.jackson.core.JsonGenerator;
import dev.inarow.internal.arena.review.MoveValues;
import java.io.IOException;

/** What an analysis knows so far. */
public record ValuesReport(MoveValues values) implements Fields {
    @Override
    public void writeFields(JsonGenerator json) throws IOException {
        Outlooks.writeFields(json, values.outlook());
        json.writeArrayFieldStart("evaluations");
        for (MoveValues.Entry entry : values.moves()) {
            json.writeStartObject();
            json.writeStringField("move", entry.move().toString());
            Outlooks.writeFields(json, entry.outlook());
            Json.writeNumberOrNull(json, "pliesAtMost", entry.plies());
            json.writeEndObject();
        }
        json.writeEndArray();
        json.writeNumberField("nodes", values.nodes());
        json.writeBooleanField("complete", values.complete());
    }
}
