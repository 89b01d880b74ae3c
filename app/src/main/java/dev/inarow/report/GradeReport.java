package dev.inarow.report;

import com.fasterxml.jackson.core.JsonGenerator;
import dev.inarow.game.Position;
import dev.inarow.game.Side;
import dev.inarow.game.Status;
import dev.inarow.internal.learning.grading.Grade;
import dev.inarow.internal.learning.grading.Mistakes;
import dev.inarow.internal.learning.grading.SideGrade;
import dev.inarow.internal.text.Wording;
import dev.inarow.play.Match;
import dev.inarow.solve.Value;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** An agent's grade. */
public record GradeReport(Grade grade) implements Report {
    @Override
    public void writeFields(JsonGenerator json) throws IOException {
        json.writeBooleanField("exact", grade.exact());
        json.writeObjectField("exploitable", grade.exploitable().orElse(null));
        writeMistakes(json, grade.mistakes());
        json.writeNumberField("undecided", grade.mistakes().undecided());
        if (grade.reachable().isPresent()) {
            json.writeObjectFieldStart("reachable");
            writeMistakes(json, grade.reachable().get());
            json.writeEndObject();
        }
        writeSide(json, "x", grade.sides().get(0));
        writeSide(json, "o", grade.sides().get(1));
        json.writeArrayFieldStart("opponents");
        for (Map.Entry<String, Match.Result> match : grade.matches().entrySet()) {
            json.writeStartObject();
            json.writeStringField("opponent", match.getKey());
            json.writeNumberField("wins", match.getValue().wins());
            json.writeNumberField("draws", match.getValue().draws());
            json.writeNumberField("losses", match.getValue().losses());
            json.writeEndObject();
        }
        json.writeEndArray();
    }

    private static void writeMistakes(JsonGenerator json, Mistakes mistakes) throws IOException {
        Json.writeShareOrNull(json, "mistakeRate", mistakes.rate());
        json.writeNumberField("positions", mistakes.positions());
        json.writeNumberField("mistakes", mistakes.mistakes());
    }

    private static void writeSide(JsonGenerator json, String name, SideGrade side) throws IOException {
        json.writeObjectFieldStart(name);
        json.writeStringField("value", Words.of(side.value()));
        json.writeObjectField("exploitable", side.exploitable().orElse(null));
        if (side.exploit().isPresent()) {
            json.writeFieldName("line");
            Json.writeCells(json, side.exploit().get().moves());
        }
        if (side.odds().isPresent()) {
            json.writeObjectFieldStart("againstRandom");
            json.writeNumberField("win", side.odds().get().win());
            json.writeNumberField("draw", side.odds().get().draw());
            json.writeNumberField("loss", side.odds().get().loss());
            json.writeEndObject();
        }
        json.writeEndObject();
    }

    @Override
    public String text(Palette palette) {
        List<String> lines = new ArrayList<>();
        for (Side side : Side.values()) {
            SideGrade result = grade.sides().get(side == Side.X ? 0 : 1);
            if (result.value() != Value.UNKNOWN) {
                lines.add("As " + Judgement.name(side, palette) + ", where perfect play gives a "
                        + Words.of(result.value()) + ": " + verdict(result));
                result.odds()
                        .ifPresent(odds -> lines.add(Words.format(
                                "  Against random play it wins %.2f%%, draws %.2f%% and loses %.2f%%.",
                                100 * odds.win(), 100 * odds.draw(), 100 * odds.loss())));
            }
        }
        lines.add("It errs in " + share(grade.mistakes())
                + grade.reachable()
                        .map(own -> ", and in " + share(own) + " that its own play can reach")
                        .orElse("") + ".");
        if (grade.mistakes().undecided() > 0) {
            lines.add("The solver could not judge its move in "
                    + Wording.count(grade.mistakes().undecided(), "more position") + ". Give it more --nodes.");
        }
        grade.matches()
                .forEach((opponent, match) -> lines.add(Words.format(
                        "Against %s it won %d, drew %d and lost %d.",
                        opponent, match.wins(), match.draws(), match.losses())));
        lines.add(palette.faint(basis()));
        return String.join("\n", lines);
    }

    private String basis() {
        if (grade.exact()) {
            return "Exact: every position was tried, with every move that the agent might choose.";
        }
        return grade.reachable().isPresent()
                ? "An estimate: every position was tried, but this agent may choose otherwise another time."
                : "An estimate: these are only some of the game's positions.";
    }

    private static String verdict(SideGrade side) {
        if (side.exploit().isPresent()) {
            Position end = side.exploit().get();
            return "exploitable. It can be " + (end.status() == Status.DRAW ? "held to a draw" : "beaten") + " by "
                    + end + ".";
        }
        if (side.value() == Value.LOSS) {
            return "there is nothing to exploit.";
        }
        return side.exploitable().isPresent()
                ? "no opponent gets more than that from it."
                : "no way to get more from it was found, but there may be one.";
    }

    private static String share(Mistakes mistakes) {
        return Words.format("%,d of %s", mistakes.mistakes(), Wording.count(mistakes.positions(), "position"))
                + (mistakes.positions() == 0 ? "" : Words.format(" (%.2f%%)", 100 * mistakes.rate()));
    }
}
