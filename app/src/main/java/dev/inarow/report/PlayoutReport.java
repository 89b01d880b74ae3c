package dev.inarow.report;

import com.fasterxml.jackson.core.JsonGenerator;
import dev.inarow.internal.heuristic.playout.PlayoutRate;
import java.io.IOException;

/** The speed of random games. Their length and results are estimates from the sample. */
public record PlayoutReport(String what, PlayoutRate rate) implements Report {
    @Override
    public void writeFields(JsonGenerator json) throws IOException {
        json.writeNumberField("perSecond", Math.round(rate.perSecond()));
        json.writeNumberField("games", rate.games());
        json.writeNumberField("meanLength", rate.meanLength());
        json.writeNumberField("x", share(rate.xWins()));
        json.writeNumberField("o", share(rate.oWins()));
        json.writeNumberField("draw", share(rate.draws()));
        json.writeBooleanField("exact", false);
        json.writeNumberField("seconds", rate.seconds());
    }

    @Override
    public String text(Palette palette) {
        return Words.format("%,.0f %s a second on one thread.\n", rate.perSecond(), what)
                + Words.format(
                        "Estimated from %,d games: %.2f moves long; X wins %.2f%%, O wins %.2f%%, drawn %.2f%%.",
                        rate.games(),
                        rate.meanLength(),
                        100 * share(rate.xWins()),
                        100 * share(rate.oWins()),
                        100 * share(rate.draws()));
    }

    private double share(long games) {
        return (double) games / rate.games();
    }
}
