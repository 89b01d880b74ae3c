package dev.inarow.report;

import com.fasterxml.jackson.core.JsonGenerator;
import dev.inarow.review.Outlook;
import dev.inarow.solve.Value;
import java.io.IOException;
import java.util.Optional;
import java.util.OptionalDouble;

/** Writes an evaluation so that a proof and an estimate cannot be confused. */
final class Outlooks {
    private Outlooks() {}

    static void writeFields(JsonGenerator json, Outlook outlook) throws IOException {
        writeFields(json, outlook.value(), outlook.estimate());
    }

    static void writeFields(JsonGenerator json, Value proven, OptionalDouble estimate) throws IOException {
        json.writeStringField("basis", proven != Value.UNKNOWN ? "proven" : estimate.isPresent() ? "estimated" : null);
        json.writeStringField("value", Words.of(proven));
        json.writeObjectField("estimate", estimate.isPresent() ? Json.rounded(estimate.getAsDouble(), 3) : null);
    }

    static Optional<String> words(Outlook outlook) {
        return words(outlook.value(), outlook.estimate());
    }

    /** Returns nothing if there is neither a proof nor an estimate. An estimate is never rounded to 0% or 100%. */
    static Optional<String> words(Value proven, OptionalDouble estimate) {
        if (proven != Value.UNKNOWN) {
            return Optional.of("a proven " + Words.of(proven));
        }
        return estimate.stream()
                .mapToObj(score -> Words.format("an estimated score of %.0f%%", Math.max(1, Math.min(99, 100 * score))))
                .findFirst();
    }
}
