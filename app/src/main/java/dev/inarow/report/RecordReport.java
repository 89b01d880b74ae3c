package dev.inarow.report;

import com.fasterxml.jackson.core.JsonGenerator;
import dev.inarow.internal.record.GameRecord;
import dev.inarow.internal.text.Wording;
import java.io.IOException;

/** An answer about one of a file's games, which are counted from 1. With {@code bare}, its text is the answer alone. */
public record RecordReport(int number, GameRecord record, Report answer, boolean bare) implements Report {
    @Override
    public void writeFields(JsonGenerator json) throws IOException {
        answer.writeFields(json);
        json.writeNumberField("gameNumber", number);
        json.writeStringField("playerX", record.x().isEmpty() ? null : record.x());
        json.writeStringField("playerO", record.o().isEmpty() ? null : record.o());
    }

    @Override
    public String text(Palette palette) {
        return bare
                ? answer.text(palette)
                : heading() + "\n\n" + answer.text(palette)
                        + record.lostBy()
                                .map(loss -> "\nThe record gives the game to "
                                        + loss.loser().opponent() + ", off the board. " + Wording.plain(loss.reason()))
                                .orElse("")
                                .stripTrailing();
    }

    @Override
    public String line() {
        return bare ? answer.line() : heading() + ": " + answer.line();
    }

    private String heading() {
        return "Game " + number
                + (record.x().isEmpty() || record.o().isEmpty()
                        ? ""
                        : Wording.plain(", " + record.x() + " (X) against " + record.o() + " (O)"));
    }
}
