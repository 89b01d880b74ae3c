package dev.inarow.report;

import com.fasterxml.jackson.core.JsonGenerator;
import dev.inarow.game.Side;
import dev.inarow.internal.text.Wording;
import dev.inarow.record.GameRecord;
import java.io.IOException;

/** An answer about one of a file's games, which are counted from 1. With {@code bare}, its text is the answer alone. */
public record RecordReport(int number, GameRecord record, Report answer, boolean bare) implements Report {
    @Override
    public void writeFields(JsonGenerator json) throws IOException {
        answer.writeFields(json);
        json.writeNumberField("gameNumber", number);
        json.writeStringField("playerX", record.nameOf(Side.X).isEmpty() ? null : record.nameOf(Side.X));
        json.writeStringField("playerO", record.nameOf(Side.O).isEmpty() ? null : record.nameOf(Side.O));
    }

    @Override
    public String text(Palette palette) {
        return bare
                ? answer.text(palette)
                : heading() + "\n\n" + answer.text(palette)
                        + record.forfeitedBy()
                                .map(loser -> "\nThe record gives the game to " + loser.opponent() + ", off the board. "
                                        + Wording.plain(record.forfeitReason()))
                                .orElse("")
                                .stripTrailing();
    }

    @Override
    public String line() {
        return bare ? answer.line() : heading() + ": " + answer.line();
    }

    private String heading() {
        return "Game " + number
                + (record.nameOf(Side.X).isEmpty() || record.nameOf(Side.O).isEmpty()
                        ? ""
                        : Wording.plain(
                                ", " + record.nameOf(Side.X) + " (X) against " + record.nameOf(Side.O) + " (O)"));
    }
}
