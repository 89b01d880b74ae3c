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
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.Set;
import java.util.stream.Collectors;

/** The solver's answer, with the details that were asked for. */
public record SolutionReport(Solution solution, Set<Detail> details) implements Report {
    /** With more legal moves than this, only the board shows their values. */
    private static final int LONGEST_TABLE = 16;

    static final String STOPPED = "The search stopped before it was done; all of the above is proven.";

    @Override
    public void writeFields(JsonGenerator json) throws IOException {
        writeEvaluation(json, solution);
        json.writeStringField("best", solution.bestMove().map(Cell::toString).orElse(null));
        if (details.contains(Detail.LINE)) {
            json.writeFieldName("line");
            Json.writeCells(json, solution.line());
        }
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

    static void writeBounds(JsonGenerator json, Value atLeast, Value atMost, int pliesAtLeast, OptionalInt pliesAtMost)
            throws IOException {
        json.writeObjectFieldStart("bounds");
        json.writeStringField("atLeast", Words.of(atLeast));
        json.writeStringField("atMost", Words.of(atMost));
        json.writeNumberField("pliesAtLeast", pliesAtLeast);
        Json.writeNumberOrNull(json, "pliesAtMost", pliesAtMost);
        json.writeEndObject();
    }

    static void writeEffort(JsonGenerator json, boolean complete, Source source, long nodes, Duration time)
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
        if (position.isOver()) {
            return BoardPicture.draw(position, palette, Map.of()) + "The game is over. "
                    + Judgement.sentence(position, palette);
        }
        boolean hasLine = !solution.line().isEmpty();
        String picture = (solution.evaluations().isEmpty() ? "" : eachMove(palette))
                + (hasLine || solution.evaluations().isEmpty()
                        ? LinePicture.draw(position, solution.line(), palette)
                        : "");
        List<String> lines = new ArrayList<>();
        lines.add(verdict(palette));
        if (hasLine) {
            lines.add(LinePicture.sentence(position, solution.line()));
        }
        if (!solution.isComplete()) {
            lines.add(STOPPED);
        }
        lines.add(palette.faint(effort()));
        return picture + String.join("\n", lines);
    }

    /** Draws the moves' values on the board. With many moves, only those that are settled are marked and named. */
    private String eachMove(Palette palette) {
        Map<Cell, Evaluation> shown = shownMoves();
        Map<Cell, BoardPicture.Label> labels = new HashMap<>();
        shown.forEach((move, value) -> labels.put(move, new BoardPicture.Label(label(value), value.value())));
        List<String> lines = new ArrayList<>();
        if (!shown.isEmpty()) {
            boolean table = solution.evaluations().size() <= LONGEST_TABLE
                    || !BoardPicture.fits(solution.position().game());
            lines.add(table ? table(shown, palette) : legend());
        }
        if (shown.size() < solution.evaluations().size()) {
            lines.add(tally(shown));
        }
        return BoardPicture.draw(solution.position(), palette, labels) + String.join("\n", lines) + "\n\n";
    }

    private Map<Cell, Evaluation> shownMoves() {
        Map<Cell, Evaluation> shown = new LinkedHashMap<>(solution.evaluations());
        if (shown.size() > LONGEST_TABLE) {
            shown.values().removeIf(evaluation -> evaluation.value() == Value.UNKNOWN);
        }
        return shown;
    }

    /** Says how many of the moves are settled, and names those of each value where they are few. */
    private String tally(Map<Cell, Evaluation> settled) {
        int all = solution.evaluations().size();
        if (settled.isEmpty()) {
            return "None of the " + Wording.count(all, "move") + " is settled.";
        }
        StringBuilder text =
                new StringBuilder(Words.format("Settled: %,d of the %s.", settled.size(), Wording.count(all, "move")));
        for (Value value : List.of(Value.WIN, Value.DRAW, Value.LOSS, Value.UNKNOWN)) {
            List<Cell> moves = solution.evaluations().entrySet().stream()
                    .filter(move -> move.getValue().value() == value)
                    .map(Map.Entry::getKey)
                    .toList();
            if (!moves.isEmpty()) {
                String names = moves.size() <= LONGEST_TABLE ? Words.cells(moves) : Wording.count(moves.size(), "move");
                text.append(Words.format("\n  %-8s %s", Words.of(value), names));
            }
        }
        return text.toString();
    }

    @Override
    public String line() {
        if (solution.position().isOver()) {
            return solution + ", over: " + Judgement.sentence(solution.position(), Palette.PLAIN);
        }
        Map<Cell, Evaluation> shown = shownMoves();
        int unknown = solution.evaluations().size() - shown.size();
        String moves = shown.entrySet().stream()
                .map(move -> " " + move.getKey() + "=" + label(move.getValue()))
                .collect(Collectors.joining());
        return solution
                + (solution.score().isPresent() ? ", score " + solution.score().getAsInt() : "")
                + solution.bestMove().map(move -> ", best " + move).orElse("")
                + (moves.isEmpty() ? "" : ";" + moves)
                + (unknown == 0 ? "" : "; " + Wording.count(unknown, "move") + " unknown")
                + (solution.line().isEmpty() ? "" : "; line " + Words.cells(solution.line()));
    }

    private static String label(Evaluation evaluation) {
        String letter = evaluation.value() == Value.UNKNOWN
                ? "?"
                : evaluation.value().name().substring(0, 1);
        return letter + (evaluation.plies().isPresent() ? evaluation.plies().getAsInt() : "");
    }

    private String legend() {
        return "For " + solution.position().toMove() + ", W wins, D draws and L loses"
                + (details.contains(Detail.DISTANCE) ? "; a number counts the plies to the end." : ".");
    }

    private String table(Map<Cell, Evaluation> moves, Palette palette) {
        List<String> rows = new ArrayList<>();
        int width = moves.values().stream()
                .mapToInt(value -> value.toString().length())
                .max()
                .orElse(1);
        moves.forEach((move, value) -> {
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
