package dev.inarow.report;

import com.fasterxml.jackson.core.JsonGenerator;
import dev.inarow.checker.Verdict;
import dev.inarow.internal.atlas.AtlasCheck;
import java.io.IOException;

/** A game proved afresh, and whether that bore out the atlas. */
public record TrialReport(AtlasCheck trial, boolean agrees) implements Report {
    @Override
    public void writeFields(JsonGenerator json) throws IOException {
        EntryReport.writeResult(json, trial.spec(), trial.result());
        json.writeBooleanField("valid", agrees);
        if (!agrees) {
            json.writeStringField("reason", reason());
        }
        json.writeBooleanField("blocks", trial.blocks());
        json.writeNumberField("bytes", trial.bytes());
        Json.writeSeconds(json, trial.solving().plus(trial.writing()).plus(trial.checking()));
    }

    private String reason() {
        Verdict verdict = trial.verdict();
        return verdict == null
                ? "The work stopped before there was a proof."
                : verdict.reason().orElse("The proof does not show what the atlas says.");
    }

    @Override
    public String text(Palette palette) {
        return Words.format("%-24s ", trial.spec())
                + (agrees
                        ? Words.format(
                                "%-11s solve %7.2f s, write %7.2f s, verify %7.2f s, %,11d bytes%s",
                                EntryReport.outcome(trial.result()),
                                trial.solving().toNanos() / 1e9,
                                trial.writing().toNanos() / 1e9,
                                trial.checking().toNanos() / 1e9,
                                trial.bytes(),
                                trial.blocks() ? ", O blocks" : "")
                        : "NOT PROVED. " + reason());
    }
}
