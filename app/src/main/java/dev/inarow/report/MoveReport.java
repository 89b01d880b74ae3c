package dev.inarow.report;

import com.fasterxml.jackson.core.JsonGenerator;
import dev.inarow.agent.Agent;
import dev.inarow.agent.Choice;
import dev.inarow.game.Cell;
import dev.inarow.game.Position;
import dev.inarow.game.Side;
import dev.inarow.game.Status;
import dev.inarow.internal.text.Wording;
import dev.inarow.job.Budget;
import dev.inarow.job.Monitor;
import dev.inarow.solve.Value;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * An agent's move, and what it thinks of the position.
 *
 * @param candidates the best few moves, of which the choice is the first; null if they were not asked for
 */
public record MoveReport(
        Position position, Choice choice, @Nullable List<Choice> candidates, Duration time) implements Report {
    public static MoveReport ask(Agent agent, Position position, Budget budget, Monitor monitor) {
        return ask(agent, position, null, budget, monitor);
    }

    /** Asks the agent for its move, or for so many top moves, and times it. */
    public static MoveReport ask(
            Agent agent, Position position, @Nullable Integer top, Budget budget, Monitor monitor) {
        long started = System.nanoTime();
        List<Choice> candidates = top == null ? null : agent.topMoves(position, top, budget, monitor);
        Choice choice = candidates == null
                ? agent.choose(position, budget, monitor)
                : candidates.stream().findFirst().orElseGet(Choice::unknown);
        return new MoveReport(position, choice, candidates, Duration.ofNanos(System.nanoTime() - started));
    }

    /** Returns how the game ends under perfect play, if that is proven. */
    private Optional<Status> resultAfter(Choice move) {
        return switch (move.value()) {
            case UNKNOWN -> Optional.empty();
            case DRAW -> Optional.of(Status.DRAW);
            case WIN, LOSS ->
                Optional.of(
                        (move.value() == Value.WIN) == (position.toMove() == Side.X) ? Status.X_WINS : Status.O_WINS);
        };
    }

    @Override
    public void writeFields(JsonGenerator json) throws IOException {
        writeFields(json, choice);
        if (candidates != null) {
            json.writeArrayFieldStart("candidates");
            for (Choice candidate : candidates) {
                json.writeStartObject();
                writeFields(json, candidate);
                json.writeEndObject();
            }
            json.writeEndArray();
        }
    }

    private void writeFields(JsonGenerator json, Choice move) throws IOException {
        json.writeStringField("move", move.move().map(Cell::toString).orElse(null));
        json.writeFieldName("line");
        Json.writeCells(json, move.line());
        Outlooks.writeFields(json, move.value(), move.estimate());
        json.writeStringField("winner", resultAfter(move).map(Words::of).orElse(null));
        Json.writeNumberOrNull(json, "pliesAtMost", move.pliesAtMost());
        json.writeNumberField("depth", move.depth());
        json.writeNumberField("nodes", move.nodes());
        Json.writeSeconds(json, time);
    }

    @Override
    public String text(Palette palette) {
        if (choice.move().isEmpty()) {
            return BoardPicture.draw(position, palette, Map.of())
                    + "The move is unknown: the agent did not find out within its budget.";
        }
        List<String> lines = new ArrayList<>();
        Map<Cell, BoardPicture.Label> ranks = new HashMap<>();
        lines.add(Judgement.name(position.toMove(), palette) + " plays " + moveAndOutlook(choice) + ".");
        if (candidates != null) {
            for (Choice candidate : candidates) {
                ranks.put(
                        candidate.move().orElseThrow(),
                        new BoardPicture.Label(String.valueOf(ranks.size() + 1), candidate.value()));
                lines.add(Words.format("%3d. %s", ranks.size(), withLine(candidate)));
            }
        } else if (choice.line().size() > 1) {
            lines.add("Line of play: " + Words.cells(choice.line()));
        }
        lines.add(palette.faint((choice.depth() > 0 ? "Depth " + choice.depth() + ", " : "")
                + Wording.count(choice.nodes(), "node")
                + Words.format(", in %.3f s.", time.toNanos() / 1e9)));
        Position shown = candidates == null ? position.play(choice.move().get()) : position;
        return BoardPicture.draw(shown, palette, ranks) + String.join("\n", lines);
    }

    @Override
    public String line() {
        if (choice.move().isEmpty()) {
            return "unknown";
        }
        return candidates == null
                ? withLine(choice)
                : candidates.stream().map(this::withLine).collect(Collectors.joining(" | "));
    }

    private String withLine(Choice move) {
        return moveAndOutlook(move) + (move.line().size() > 1 ? "; line " + Words.cells(move.line()) : "");
    }

    private String moveAndOutlook(Choice move) {
        String within = move.pliesAtMost().isPresent()
                ? " within " + Words.plies(move.pliesAtMost().getAsInt())
                : "";
        return Words.move(position.game(), move.move().orElseThrow())
                + Outlooks.words(move.value(), move.estimate())
                        .map(words -> ", with " + words + within)
                        .orElse("");
    }
}
