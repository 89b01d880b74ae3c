package dev.inarow.report;

import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;

/** Stands in for an {@link ExplanationReport} when the budget ran out. */
public record NoProofReport() implements Report {
    @Override
    public void writeFields(JsonGenerator json) throws IOException {
        json.writeNullField("step");
        json.writeStringField("text", text(Palette.PLAIN));
    }

    @Override
    public String text(Palette palette) {
        return "There is nothing to explain yet: the work stopped before a proof was found.";
    }
}
