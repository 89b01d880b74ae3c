package dev.inarow.report;

import com.fasterxml.jackson.core.JsonGenerator;
import dev.inarow.internal.notation.NamedGames;
import dev.inarow.internal.text.Wording;
import dev.inarow.train.CurvePoint;
import dev.inarow.train.TrainingResult;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalDouble;

/** How a run of training went. Runs that are compared get a line each. */
public record TrainingReport(TrainingResult run, boolean alone) implements Report {
    @Override
    public void writeFields(JsonGenerator json) throws IOException {
        json.writeStringField("algo", run.algorithm());
        json.writeNumberField("seed", run.seed());
        writePoint(json, last());
        json.writeNumberField("states", run.states());
        json.writeBooleanField("tableFull", run.isTableFull());
        json.writeBooleanField("complete", run.isComplete());
        json.writeNumberField("resumedAt", run.resumedAt());
        json.writeStringField("file", run.file().toString());
    }

    public static void writePoint(JsonGenerator json, CurvePoint point) throws IOException {
        json.writeNumberField("games", point.games());
        Json.writeSeconds(json, point.time());
        Json.writeShareOrNull(json, "coverage", point.coverage().orElse(Double.NaN));
        Json.writeShareOrNull(json, "mistakeRate", point.mistakeRate().orElse(Double.NaN));
        json.writeNumberField("positions", point.positions().orElse(0));
        Json.writeShareOrNull(
                json, "scoreAgainstRandom", point.scoreAgainstRandom().orElse(Double.NaN));
        json.writeBooleanField("exact", false);
    }

    @Override
    public String text(Palette palette) {
        List<String> lines = new ArrayList<>();
        String grade = grade();
        if (alone) {
            lines.add("Learned by " + run.algorithm() + ": " + work()
                    + (run.resumedAt() > 0 ? Words.format(", resumed at %,d", run.resumedAt()) : "") + ".");
            lines.add(grade.isEmpty() ? "There was no time to grade it." : "Estimated: it " + grade + ".");
            if (!run.isCancelled()) {
                lines.add("Wrote " + run.file() + ". Next: inarow grade "
                        + NamedGames.nameOf(run.game().spec()) + " --agent model:" + run.file());
            }
        } else {
            lines.add(run.file() + ": " + work() + "; "
                    + (grade.isEmpty() ? "no time to grade it." : grade + " (estimates)."));
        }
        if (run.isTableFull()) {
            lines.add(fullTable() + " For a game this large, try --algo ntuple.");
        }
        if (run.isCancelled()) {
            lines.add(run.checkpoint()
                    .map(file -> "Stopped early. The same command goes on from " + file + ".")
                    .orElse("Stopped early, before its first checkpoint."));
        } else if (!run.isComplete()) {
            lines.add("The values were still changing, so they are not exact. Give it more --time or --games.");
        }
        return String.join("\n", lines);
    }

    private CurvePoint last() {
        List<CurvePoint> curve = run.curve();
        return curve.get(curve.size() - 1);
    }

    private String work() {
        return Words.format(
                "%s in %.1f s, %s",
                Wording.count(last().games(), run.algorithm().equals("value-iteration") ? "sweep" : "game"),
                last().time().toMillis() / 1e3,
                Wording.count(run.states(), run.isTabular() ? "position" : "pattern"));
    }

    /** Empty if neither the mistake rate nor the score is known. */
    private String grade() {
        CurvePoint last = last();
        List<String> parts = new ArrayList<>();
        last.mistakeRate()
                .ifPresent(rate -> parts.add(Words.format(
                        "errs in %.1f%% of %s",
                        100 * rate, Wording.count(last.positions().orElse(0), "sampled position"))));
        last.scoreAgainstRandom()
                .ifPresent(score -> parts.add(Words.format("scores %.1f%% against random play", 100 * score)));
        return String.join(", and ", parts);
    }

    private String fullTable() {
        OptionalDouble coverage = last().coverage();
        return coverage.isEmpty()
                ? "The table is full."
                : Words.format(
                        "The table is full, and held %.1f%% of the positions met in the last games.",
                        100 * coverage.getAsDouble());
    }
}
