package dev.inarow.report;

import com.fasterxml.jackson.core.JsonGenerator;
import dev.inarow.internal.arena.review.Outlook;
import java.io.IOException;

/** Writes an evaluation so that a proof and an estimate cannot be confused. */
final class Outlooks {
    private Outlooks() {}

    static void writeFields(JsonGenerator json, Outlook outlook) throws IOException {
        boolean estimated = !outlook.isProven() && outlook.score().isPresent();
        json.writeStringField("basis", outlook.isProven() ? "proven" : estimated ? "estimated" : null);
        json.writeStringField("value", Words.of(outlook.value()));
        json.writeObjectField(
                "estimate", estimated ? Json.rounded(outlook.score().getAsDouble(), 3) : null);
    }

    /** For an outlook that has a score. An estimate is never rounded up to 100%. */
    static String words(Outlook outlook) {
        return outlook.isProven()
                ? "a proven " + Words.of(outlook.value())
                : Words.format(
                        "an estimated score of %.0f%%",
                        Math.max(1, Math.min(99, 100 * outlook.score().orElseThrow())));
    }
}
