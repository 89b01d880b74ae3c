package dev.inarow.report;

import com.fasterxml.jackson.core.JsonGenerator;
import dev.inarow.game.Cell;
import dev.inarow.game.Position;
import dev.inarow.internal.text.Wording;
import dev.inarow.solve.Detail;
import dev.inarow.solve.Evaluation;
import dev.inarow.solve.Solution;
import dev.inarow.solve.Source;
import dev.inarow.solve.Value;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.Set;
import java.util.stream.Collectors;

/** The solver's answer, with the details that were asked for. */
public record SolutionReport(Solution solution, Set<Detail> details) implements Report {
    /** With more legal moves than this, only the board shows their values. */
    private static final int LONGEST_TABLE = 16;

    @Override
    public void writeFields(JsonGenerator json) throws IOException {
        writeEvaluation(json, solution);
        json.writeStringField("best", solution.bestMove().map(Cell::toString).orElse(null));
        if (details.contains(Detail.EACH_MOVE)) {
            json.writeArrayFieldStart("evaluations");
            for (Map.Entry<Cell, Evaluation> move : solution.evaluations().entrySet()) {
                json.writeStartObject();
                json.writeStringField("move", move.getKey().toString());
                writeEvaluation(json, move.getValue());
                json.writeEndObject();
            }
            json.writeEndArray();
        }
        writeEffort(json, solution.isComplete(), solution.source(), solution.nodes(), solution.time());
    }

    private void writeEvaluation(JsonGenerator json, Evaluation evaluation) throws IOException {
        json.writeStringField("value", Words.of(evaluation.value()));
        json.writeStringField("winner", evaluation.result().map(Words::of).orElse(null));
        if (details.contains(Detail.DISTANCE) || solution.position().isOver()) {
            Json.writeNumberOrNull(json, "plies", evaluation.plies());
        }
        if (details.contains(Detail.DISTANCE) && evaluation.scoreAtLeast().isPresent()) {
            Json.writeNumberOrNull(json, "score", evaluation.score());
        }
        if (evaluation.value() == Value.UNKNOWN || (details.contains(Detail.DISTANCE) && !hasDistance(evaluation))) {
            writeBounds(
                    json,
                    evaluation.atLeast(),
                    evaluation.atMost(),
                    evaluation.pliesAtLeast(),
                    evaluation.pliesAtMost());
        }
    }

    private static void writeBounds(
            JsonGenerator json, Value atLeast, Value atMost, int pliesAtLeast, OptionalInt pliesAtMost)
            throws IOException {
        json.writeObjectFieldStart("bounds");
        json.writeStringField("atLeast", Words.of(atLeast));
        json.writeStringField("atMost", Words.of(atMost));
        json.writeNumberField("pliesAtLeast", pliesAtLeast);
        Json.writeNumberOrNull(json, "pliesAtMost", pliesAtMost);
        json.writeEndObject();
    }

    private static void writeEffort(JsonGenerator json, boolean complete, Source source, long nodes, Duration time)
            throws IOException {
        json.writeBooleanField("complete", complete);
        json.writeStringField("source", Words.lowerCase(source));
        json.writeNumberField("nodes", nodes);
        Json.writeSeconds(json, time);
    }

    private static boolean hasDistance(Evaluation evaluation) {
        return evaluation.plies().isPresent() || evaluation.value() == Value.DRAW;
    }

    @Override
    public String text(Palette palette) {
        Position position = solution.position();
        Map<Cell, BoardPicture.Label> labels = new HashMap<>();
        solution.evaluations()
                .forEach((move, value) -> labels.put(move, new BoardPicture.Label(label(value), value.value())));
        String picture = BoardPicture.draw(position, palette, labels);
        if (position.isOver()) {
            return picture + "The game is over. " + Judgement.sentence(position, palette);
        }
        List<String> lines = new ArrayList<>();
        if (!labels.isEmpty()) {
            boolean table = labels.size() <= LONGEST_TABLE || !BoardPicture.fits(position.game());
            lines.add((table ? table(palette) : legend()) + "\n");
        }
        lines.add(verdict(palette));
        if (!solution.isComplete()) {
            lines.add("The search stopped before it was done; all of the above is proven.");
        }
        lines.add(palette.faint(effort()));
        return picture + String.join("\n", lines);
    }

    @Override
    public String line() {
        if (solution.position().isOver()) {
            return solution + ", over: " + Judgement.sentence(solution.position(), Palette.PLAIN);
        }
        String moves = solution.evaluations().entrySet().stream()
                .map(move -> " " + move.getKey() + "=" + label(move.getValue()))
                .collect(Collectors.joining());
        return solution
                + (solution.score().isPresent() ? ", score " + solution.score().getAsInt() : "")
                + solution.bestMove().map(move -> ", best " + move).orElse("")
                + (moves.isEmpty() ? "" : ";" + moves);
    }

    private static String label(Evaluation evaluation) {
        String letter = evaluation.value() == Value.UNKNOWN
                ? "?"
                : evaluation.value().name().substring(0, 1);
        return letter + (evaluation.plies().isPresent() ? evaluation.plies().getAsInt() : "");
    }

    private String legend() {
        return "For " + solution.position().toMove() + ", W wins, D draws, L loses and ? is unknown"
                + (details.contains(Detail.DISTANCE) ? "; a number counts the plies to the end." : ".");
    }

    private String table(Palette palette) {
        List<String> rows = new ArrayList<>();
        int width = solution.evaluations().values().stream()
                .mapToInt(value -> value.toString().length())
                .max()
                .orElse(1);
        solution.evaluations().forEach((move, value) -> {
            String column =
                    solution.position().game().hasGravity() ? Words.format("column %-2d ", move.column() + 1) : "";
            String score = value.score().isPresent()
                    ? Words.format("  score %3d", value.score().getAsInt())
                    : "";
            String words = palette.of(value.value(), Words.format("%-" + width + "s", value));
            rows.add(Words.format("  %s%-4s %s%s", column, move, words, score).stripTrailing());
        });
        return String.join("\n", rows);
    }

    private String verdict(Palette palette) {
        String mover = Judgement.name(solution.position().toMove(), palette) + " is to move";
        String outcome = switch (solution.value()) {
            case WIN -> " and wins" + distance();
            case LOSS -> " and loses" + distance();
            case DRAW -> " and draws";
            case UNKNOWN ->
                ", and the value is " + solution + ". Neither side can force a win in less than "
                        + Words.plies(solution.pliesAtLeast());
        };
        return mover + outcome + "."
                + solution.bestMove().map(move -> " Best move: " + move + ".").orElse("");
    }

    private String distance() {
        if (solution.plies().isPresent()) {
            return " in " + Words.plies(solution.plies().getAsInt())
                    + (solution.score().isPresent()
                            ? " (score " + solution.score().getAsInt() + ")"
                            : "");
        }
        return details.contains(Detail.DISTANCE)
                ? " in " + solution.pliesAtLeast() + " to "
                        + Words.plies(solution.pliesAtMost().orElseThrow())
                : "";
    }

    private String effort() {
        String search = "a search of " + Wording.count(solution.nodes(), "node");
        String stored = solution.source() == Source.BOOK ? "the book" : "the bundled proof";
        String source = solution.source() == Source.SEARCH
                ? search
                : solution.nodes() == 0 ? stored : stored + " and " + search;
        return Words.format("From %s, in %.3f s.", source, solution.time().toNanos() / 1e9);
    }
}
