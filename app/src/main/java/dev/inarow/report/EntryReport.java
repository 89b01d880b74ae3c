package dev.inarow.report;

import com.fasterxml.jackson.core.JsonGenerator;
import dev.inarow.atlas.AtlasEntry;
import dev.inarow.game.Status;
import dev.inarow.solve.Value;
import java.io.IOException;
import java.util.Optional;

/** One entry of the atlas. */
public record EntryReport(AtlasEntry entry) implements Report {
    @Override
    public void writeFields(JsonGenerator json) throws IOException {
        writeResult(json, entry.game().spec(), entry.result());
        json.writeStringField("basis", Words.lowerCase(entry.basis()));
        json.writeStringField("why", entry.why());
    }

    static void writeResult(JsonGenerator json, String spec, Optional<Status> result) throws IOException {
        json.writeStringField("spec", spec);
        json.writeStringField("value", Words.of(valueForX(result)));
        json.writeStringField("winner", result.map(Words::of).orElse(null));
    }

    static Value valueForX(Optional<Status> result) {
        return switch (result.orElse(Status.PENDING)) {
            case X_WINS -> Value.WIN;
            case O_WINS -> Value.LOSS;
            case DRAW -> Value.DRAW;
            case PENDING -> Value.UNKNOWN;
        };
    }

    static String outcome(Status result) {
        return switch (result) {
            case X_WINS -> "a win for X";
            case O_WINS -> "a win for O";
            case DRAW -> "a draw";
            case PENDING -> "open";
        };
    }

    @Override
    public String text(Palette palette) {
        String grounds = switch (entry.basis()) {
            case PROVED -> "Proved. To see it done: ";
            case DERIVED -> "Derived. ";
            case CITED -> "Cited, not checked here. ";
            case OPEN -> "";
        };
        return entry.game().spec() + " is "
                + palette.of(valueForX(entry.result()), outcome(entry.result().orElse(Status.PENDING))) + ".\n"
                + grounds + entry.why();
    }
}
