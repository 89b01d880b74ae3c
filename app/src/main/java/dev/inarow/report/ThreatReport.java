package dev.inarow.report;

import com.fasterxml.jackson.core.JsonGenerator;
import dev.inarow.game.Cell;
import dev.inarow.game.Position;
import dev.inarow.internal.text.Wording;
import dev.inarow.solve.Detail;
import dev.inarow.solve.Source;
import dev.inarow.solve.ThreatEvaluation;
import dev.inarow.solve.ThreatSolution;
import dev.inarow.solve.Threats;
import dev.inarow.solve.Value;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/** The answer to a puzzle, in the fields of a {@link SolutionReport} and a few more. */
public record ThreatReport(ThreatSolution solution, Set<Detail> details) implements Report {
    @Override
    public void writeFields(JsonGenerator json) throws IOException {
        json.writeStringField("by", SolveQuestion.wordFor(solution.threats()));
        writeEvaluation(json, solution);
        json.writeStringField("best", solution.bestMove().map(Cell::toString).orElse(null));
        json.writeFieldName("line");
        Json.writeCells(json, solution.line());
        if (details.contains(Detail.DISTANCE) || details.contains(Detail.EACH_MOVE)) {
            writeBestMoves(json);
        }
        if (details.contains(Detail.EACH_MOVE)) {
            json.writeArrayFieldStart("evaluations");
            for (Map.Entry<Cell, ThreatEvaluation> move : solution.evaluations().entrySet()) {
                json.writeStartObject();
                json.writeStringField("move", move.getKey().toString());
                writeEvaluation(json, move.getValue());
                json.writeEndObject();
            }
            json.writeEndArray();
        }
        SolutionReport.writeEffort(json, solution.isComplete(), Source.SEARCH, solution.nodes(), solution.time());
    }

    private void writeEvaluation(JsonGenerator json, ThreatEvaluation evaluation) throws IOException {
        boolean wins = evaluation.value() == Value.WIN;
        json.writeStringField("value", Words.of(evaluation.value()));
        json.writeStringField(
                "winner", wins ? Words.lowerCase(solution.position().toMove()) : null);
        if (details.contains(Detail.DISTANCE)) {
            Json.writeNumberOrNull(json, "plies", evaluation.plies());
        }
        json.writeBooleanField("ruledOut", evaluation.isRuledOut());
        if (!evaluation.isRuledOut()
                && (!wins
                        || (details.contains(Detail.DISTANCE)
                                && evaluation.plies().isEmpty()))) {
            SolutionReport.writeBounds(
                    json,
                    wins ? Value.WIN : Value.LOSS,
                    Value.WIN,
                    evaluation.pliesAtLeast(),
                    evaluation.pliesAtMost());
        }
    }

    private void writeBestMoves(JsonGenerator json) throws IOException {
        Optional<List<Cell>> moves = solution.bestMoves();
        json.writeFieldName("bestMoves");
        if (moves.isPresent()) {
            Json.writeCells(json, moves.get());
        } else {
            json.writeNull();
        }
        if (moves.isPresent() && !moves.get().isEmpty()) {
            json.writeBooleanField("unique", moves.get().size() == 1);
        } else {
            json.writeNullField("unique");
        }
    }

    @Override
    public String text(Palette palette) {
        Position position = solution.position();
        List<String> lines = new ArrayList<>();
        lines.add(Judgement.name(position.toMove(), palette) + " is to move" + outcome());
        firstMoves().map(Words::wrap).ifPresent(lines::add);
        if (details.contains(Detail.DISTANCE) || solution.bestMoves().isEmpty()) {
            winningMovesByLength()
                    .forEach((evaluation, moves) ->
                            lines.add(Words.wrap("A " + evaluation + ": " + Words.cells(moves))));
        }
        if (!solution.line().isEmpty()) {
            lines.add(LinePicture.sentence(position, solution.line()));
        }
        if (!solution.isComplete()) {
            lines.add(SolutionReport.STOPPED);
        }
        lines.add(palette.faint(Words.format(
                "From a search of %s, in %.3f s.",
                Wording.count(solution.nodes(), "node"), solution.time().toNanos() / 1e9)));
        return LinePicture.draw(position, solution.line(), palette) + String.join("\n", lines);
    }

    private String outcome() {
        String kind = solution.threats() == Threats.FOURS ? "by continuous fours" : "by continuous threats";
        if (solution.value() == Value.UNKNOWN) {
            return ", and has no win " + kind
                    + (solution.isRuledOut() ? "" : " in less than " + Words.plies(solution.pliesAtLeast()))
                    + ". The value is unknown.";
        }
        String length = !details.contains(Detail.DISTANCE)
                ? ""
                : " in " + (solution.plies().isPresent() ? "" : solution.pliesAtLeast() + " to ")
                        + Words.plies(solution.pliesAtMost().orElseThrow());
        return " and wins " + kind + length + ". Best move: "
                + solution.bestMove().orElseThrow() + ".";
    }

    private Optional<String> firstMoves() {
        String wins = details.contains(Detail.DISTANCE) ? " this way so soon" : " this way";
        return solution.bestMoves()
                .filter(moves -> !moves.isEmpty())
                .map(moves -> moves.size() == 1
                        ? "It is the only first move that wins" + wins + "."
                        : "It is one of " + moves.size() + " first moves that win" + wins + ": " + Words.cells(moves)
                                + ".");
    }

    private Map<String, List<Cell>> winningMovesByLength() {
        return solution.evaluations().entrySet().stream()
                .filter(move -> move.getValue().value() == Value.WIN)
                .sorted(Comparator.comparingInt(move -> move.getValue().pliesAtLeast()))
                .collect(Collectors.groupingBy(
                        move -> move.getValue().toString(),
                        LinkedHashMap::new,
                        Collectors.mapping(Map.Entry::getKey, Collectors.toList())));
    }

    @Override
    public String line() {
        return solution
                + solution.bestMove().map(move -> ", best " + move).orElse("")
                + solution.bestMoves()
                        .filter(moves -> !moves.isEmpty())
                        .map(moves -> moves.size() == 1 ? ", unique" : ", one of " + Words.cells(moves))
                        .orElse("")
                + (solution.line().isEmpty() ? "" : "; line " + Words.cells(solution.line()));
    }
}
