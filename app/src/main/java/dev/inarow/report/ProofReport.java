package dev.inarow.report;

import com.fasterxml.jackson.core.JsonGenerator;
import dev.inarow.internal.text.Wording;
import dev.inarow.solve.Proof;
import java.io.IOException;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** A solver's answer, and the proof that was written for it: none if the budget ran out. */
public record ProofReport(Report answer, @Nullable Proof proof, Path file) implements Report {
    @Override
    public void writeFields(JsonGenerator json) throws IOException {
        answer.writeFields(json);
        if (proof == null) {
            json.writeNullField("proof");
            return;
        }
        json.writeObjectFieldStart("proof");
        json.writeStringField("file", file.toString());
        json.writeNumberField("bytes", proof.byteCount());
        Json.writeSeconds(json, proof.time());
        json.writeEndObject();
    }

    @Override
    public String text(Palette palette) {
        return answer.text(palette) + "\n"
                + (proof == null
                        ? "No proof was written: the work stopped before one was whole."
                        : Words.format(
                                "Wrote a proof of %s to %s, in %.3f s.",
                                Wording.count(proof.byteCount(), "byte"),
                                file,
                                proof.time().toNanos() / 1e9));
    }
}
