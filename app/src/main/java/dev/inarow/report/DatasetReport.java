package dev.inarow.report;

import com.fasterxml.jackson.core.JsonGenerator;
import dev.inarow.census.Dataset;
import dev.inarow.internal.text.Wording;
import java.io.IOException;
import java.nio.file.Path;

/** How the writing of a data set to a file ended. */
public record DatasetReport(Dataset.Outcome outcome, Path file) implements Report {
    @Override
    public void writeFields(JsonGenerator json) throws IOException {
        json.writeNumberField("rows", outcome.rows());
        json.writeBooleanField("complete", outcome.isComplete());
        Json.writeSeconds(json, outcome.time());
    }

    @Override
    public String text(Palette palette) {
        String rows = Wording.count(outcome.rows(), "row");
        return outcome.isComplete()
                ? Words.format(
                        "Wrote %s to %s, in %.1f s.", rows, file, outcome.time().toMillis() / 1e3)
                : "The data set is not finished. " + file + ".part holds " + rows
                        + "; the same command goes on from there.";
    }
}
