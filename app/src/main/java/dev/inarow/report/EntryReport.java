package dev.inarow.report;

import com.fasterxml.jackson.core.JsonGenerator;
import dev.inarow.game.Status;
import dev.inarow.internal.atlas.AtlasRow;
import dev.inarow.solve.Value;
import java.io.IOException;

/** One entry of the atlas. */
public record EntryReport(AtlasRow entry) implements Report {
    @Override
    public void writeFields(JsonGenerator json) throws IOException {
        writeResult(json, entry.spec(), entry.result());
        json.writeStringField("basis", entry.basis().word());
        json.writeStringField("why", entry.why());
    }

    static void writeResult(JsonGenerator json, String spec, Status result) throws IOException {
        json.writeStringField("spec", spec);
        json.writeStringField("value", Words.of(valueForX(result)));
        json.writeStringField("winner", result == Status.PENDING ? null : Words.of(result));
    }

    static Value valueForX(Status result) {
        return switch (result) {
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
        return entry.spec() + " is " + palette.of(valueForX(entry.result()), outcome(entry.result())) + ".\n" + grounds
                + entry.why();
    }
}
