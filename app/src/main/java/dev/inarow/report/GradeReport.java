package dev.inarow.report;

import com.fasterxml.jackson.core.JsonGenerator;
import dev.inarow.game.Position;
import dev.inarow.game.Side;
import dev.inarow.game.Status;
import dev.inarow.grade.Grade;
import dev.inarow.grade.Mistakes;
import dev.inarow.grade.SideGrade;
import dev.inarow.internal.text.Wording;
import dev.inarow.play.Match;
import dev.inarow.solve.Value;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;

/** An agent's grade. */
public record GradeReport(Grade grade) implements Report {
    @Override
    public void writeFields(JsonGenerator json) throws IOException {
        json.writeBooleanField("exact", grade.isExact());
        json.writeObjectField("exploitable", grade.exploitable().orElse(null));
        writeMistakes(json, grade.mistakes());
        json.writeNumberField("undecided", grade.mistakes().undecided());
        if (grade.reachableMistakes().isPresent()) {
            json.writeObjectFieldStart("reachable");
            writeMistakes(json, grade.reachableMistakes().get());
            json.writeEndObject();
        }
        writeSide(json, "x", grade.as(Side.X));
        writeSide(json, "o", grade.as(Side.O));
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
        Json.writeShareOrNull(json, "mistakeRate", mistakes.rate().orElse(Double.NaN));
        json.writeNumberField("positions", mistakes.positions());
        json.writeNumberField("mistakes", mistakes.count());
        Json.writeShareOrNull(
                json, "expectedMistakeRate", mistakes.expectedRate().orElse(Double.NaN));
    }

    private static void writeSide(JsonGenerator json, String name, SideGrade side) throws IOException {
        json.writeObjectFieldStart(name);
        json.writeStringField("value", Words.of(side.value()));
        json.writeObjectField("exploitable", side.exploitable().orElse(null));
        if (side.exploit().isPresent()) {
            json.writeFieldName("line");
            Json.writeCells(json, side.exploit().get().moves());
        }
        if (hasOdds(side)) {
            json.writeObjectFieldStart("againstRandom");
            json.writeNumberField("win", chance(side, Value.WIN));
            json.writeNumberField("draw", chance(side, Value.DRAW));
            json.writeNumberField("loss", chance(side, Value.LOSS));
            json.writeEndObject();
        }
        json.writeEndObject();
    }

    @Override
    public String text(Palette palette) {
        List<String> lines = new ArrayList<>();
        for (Side side : Side.values()) {
            SideGrade result = grade.as(side);
            if (result.value() != Value.UNKNOWN) {
                lines.add("As " + Judgement.name(side, palette) + ", where perfect play gives a "
                        + Words.of(result.value()) + ": " + verdict(result));
                if (hasOdds(result)) {
                    lines.add(Words.format(
                            "  Against random play it wins %.2f%%, draws %.2f%% and loses %.2f%%.",
                            100 * chance(result, Value.WIN),
                            100 * chance(result, Value.DRAW),
                            100 * chance(result, Value.LOSS)));
                }
            }
        }
        lines.add("It errs in " + share(grade.mistakes())
                + grade.reachableMistakes()
                        .map(own -> ", and in " + share(own) + " that its own play can reach")
                        .orElse("")
                + ".");
        OptionalDouble expected = grade.mistakes().expectedRate();
        if (expected.isPresent() && !expected.equals(grade.mistakes().rate())) {
            lines.add(Words.format(
                    "That counts every move that it might choose. Weighed by their probabilities, it errs %.2f%% of the time.",
                    100 * expected.getAsDouble()));
        }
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

    private static boolean hasOdds(SideGrade side) {
        return side.chanceAgainstRandom(Value.WIN).isPresent();
    }

    private static double chance(SideGrade side, Value outcome) {
        return side.chanceAgainstRandom(outcome).orElseThrow();
    }

    private String basis() {
        if (grade.isExact()) {
            return "Exact: every position was tried, with every move that the agent might choose.";
        }
        return grade.reachableMistakes().isPresent()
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
        return Words.format("%,d of %s", mistakes.count(), Wording.count(mistakes.positions(), "position"))
                + (mistakes.positions() == 0
                        ? ""
                        : Words.format(" (%.2f%%)", 100 * mistakes.rate().orElseThrow()));
    }
}
