package dev.inarow.report;

import com.fasterxml.jackson.core.JsonGenerator;
import dev.inarow.atlas.AtlasCheck;
import java.io.IOException;

/** A game proved afresh, and whether that confirmed the atlas. */
public record AtlasCheckReport(AtlasCheck check) implements Report {
    @Override
    public void writeFields(JsonGenerator json) throws IOException {
        EntryReport.writeResult(json, check.game().spec(), check.result());
        json.writeBooleanField("valid", check.failure().isEmpty());
        if (check.failure().isPresent()) {
            json.writeStringField("reason", check.failure().get());
        }
        json.writeBooleanField("blocks", check.oBlocks());
        json.writeNumberField("bytes", check.proofBytes());
        Json.writeSeconds(json, check.solveTime().plus(check.proofTime()).plus(check.checkTime()));
    }

    @Override
    public String text(Palette palette) {
        return Words.format("%-24s ", check.game().spec())
                + check.failure().map(reason -> "NOT PROVED. " + reason).orElseGet(this::figures);
    }

    private String figures() {
        return Words.format(
                "%-11s solve %7.2f s, write %7.2f s, verify %7.2f s, %,11d bytes%s",
                EntryReport.outcome(check.result().orElseThrow()),
                check.solveTime().toNanos() / 1e9,
                check.proofTime().toNanos() / 1e9,
                check.checkTime().toNanos() / 1e9,
                check.proofBytes(),
                check.oBlocks() ? ", O blocks" : "");
    }
}
