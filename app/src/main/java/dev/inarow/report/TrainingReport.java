package dev.inarow.report;

import com.fasterxml.jackson.core.JsonGenerator;
import dev.inarow.internal.learning.algorithm.Algorithm;
import dev.inarow.internal.learning.training.CurvePoint;
import dev.inarow.internal.learning.training.Training;
import dev.inarow.internal.notation.NamedGames;
import dev.inarow.internal.text.Wording;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/** How a run of training went. Runs that are compared get a line each. */
public record TrainingReport(Training.Outcome run, boolean alone) implements Report {
    @Override
    public void writeFields(JsonGenerator json) throws IOException {
        json.writeStringField("algo", run.course().algorithm().word());
        json.writeNumberField("seed", run.course().seed());
        writePoint(json, run.last());
        json.writeNumberField("states", run.states());
        json.writeBooleanField("tableFull", run.tableFull());
        json.writeBooleanField("complete", run.complete());
        json.writeNumberField("resumedAt", run.resumedAt());
        json.writeStringField("file", run.file().toString());
    }

    @Override
    public String text(Palette palette) {
        CurvePoint last = run.last();
        Algorithm algorithm = run.course().algorithm();
        List<String> lines = new ArrayList<>();
        String work = Words.format(
                "%s in %.1f s, %s",
                Wording.count(last.games(), algorithm == Algorithm.VALUE_ITERATION ? "sweep" : "game"),
                last.time().toMillis() / 1e3,
                Wording.count(run.states(), algorithm.isTabular() ? "position" : "pattern"));
        String grade = (Double.isNaN(last.mistakeRate())
                        ? ""
                        : Words.format("errs in %.1f%% of sampled positions, and ", 100 * last.mistakeRate()))
                + Words.format("scores %.1f%% against random play", 100 * last.score());
        if (alone) {
            lines.add("Learned by " + algorithm.word() + ": " + work
                    + (run.resumedAt() > 0 ? Words.format(", resumed at %,d", run.resumedAt()) : "") + ".");
            lines.add("Estimated: it " + grade + ".");
            if (!run.cancelled()) {
                lines.add("Wrote " + run.file() + ". Next: inarow grade "
                        + NamedGames.nameOf(run.course().game().spec()) + " --agent model:" + run.file());
            }
        } else {
            lines.add(run.file() + ": " + work + "; " + grade + " (estimates).");
        }
        if (run.tableFull()) {
            lines.add(Words.format(
                            "The table is full, and held %.1f%% of the positions met in the last games. ",
                            100 * last.coverage())
                    + "For a game this large, try --algo ntuple.");
        }
        if (run.unsettled()) {
            lines.add("The values were still changing, so they are not exact. Give it more --time or --games.");
        }
        if (run.cancelled()) {
            lines.add("Stopped early. The same command goes on from " + Training.checkpointOf(run.file()) + ".");
        }
        return String.join("\n", lines);
    }

    public static void writePoint(JsonGenerator json, CurvePoint point) throws IOException {
        json.writeNumberField("games", point.games());
        Json.writeSeconds(json, point.time());
        Json.writeShareOrNull(json, "coverage", point.coverage());
        Json.writeShareOrNull(json, "mistakeRate", point.mistakeRate());
        json.writeNumberField("scoreAgainstRandom", point.score());
        json.writeBooleanField("exact", false);
    }
}
