package dev.inarow.report;

import com.fasterxml.jackson.core.JsonGenerator;
import dev.inarow.checker.Verdict;
import dev.inarow.internal.text.Wording;
import dev.inarow.solve.Explanation;
import java.io.IOException;
import java.time.Duration;
import org.jspecify.annotations.Nullable;

/** The checker's answer, and the proof itself if that is just a pairing. */
public record VerdictReport(
        Verdict verdict, Duration time, @Nullable Explanation pairing) implements Report {
    @Override
    public void writeFields(JsonGenerator json) throws IOException {
        json.writeBooleanField("valid", verdict.isValid());
        json.writeStringField("game", verdict.game().orElse(null));
        if (verdict.setUp().isPresent()) {
            json.writeStringField("setUp", verdict.setUp().get());
        }
        json.writeArrayFieldStart("moves");
        for (String move : verdict.moves()) {
            json.writeString(move);
        }
        json.writeEndArray();
        json.writeStringField("value", verdict.value().orElse(null));
        json.writeStringField("winner", verdict.winner().orElse(null));
        if (!verdict.isValid()) {
            json.writeStringField("reason", verdict.reason().orElseThrow());
        }
        json.writeNumberField("steps", verdict.steps());
        Json.writeSeconds(json, time);
    }

    @Override
    public String text(Palette palette) {
        String effort =
                Words.format("\nChecked %s in %.3f s.", Wording.count(verdict.steps(), "step"), time.toNanos() / 1e9);
        return verdict
                + (verdict.isValid() ? palette.faint(effort) : "")
                + (pairing == null ? "" : "\n\n" + new ExplanationReport(pairing).text(palette));
    }
}
