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
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** An agent's move, and what it thinks of the position. */
public record MoveReport(Position position, Choice choice, Duration time) implements Report {
    /** Puts the question to the agent, and times it. */
    public static MoveReport ask(Agent agent, Position position, Budget budget, Monitor monitor) {
        long started = System.nanoTime();
        Choice choice = agent.choose(position, budget, monitor);
        return new MoveReport(position, choice, Duration.ofNanos(System.nanoTime() - started));
    }

    /** Returns how the game ends under perfect play, if that is proven. */
    private Optional<Status> result() {
        return switch (choice.value()) {
            case UNKNOWN -> Optional.empty();
            case DRAW -> Optional.of(Status.DRAW);
            case WIN, LOSS ->
                Optional.of(
                        (choice.value() == Value.WIN) == (position.toMove() == Side.X) ? Status.X_WINS : Status.O_WINS);
        };
    }

    @Override
    public void writeFields(JsonGenerator json) throws IOException {
        json.writeStringField("move", choice.move().map(Cell::toString).orElse(null));
        json.writeFieldName("line");
        Json.writeCells(json, choice.line());
        Outlooks.writeFields(json, choice.value(), choice.estimate());
        json.writeStringField("winner", result().map(Words::of).orElse(null));
        Json.writeNumberOrNull(json, "pliesAtMost", choice.pliesAtMost());
        json.writeNumberField("depth", choice.depth());
        json.writeNumberField("nodes", choice.nodes());
        Json.writeSeconds(json, time);
    }

    @Override
    public String text(Palette palette) {
        if (choice.move().isEmpty()) {
            return BoardPicture.draw(position, palette, Map.of())
                    + "The move is unknown: the agent did not find out within its budget.";
        }
        List<String> lines = new ArrayList<>();
        lines.add(Judgement.name(position.toMove(), palette) + " plays " + moveAndOutlook() + ".");
        if (choice.line().size() > 1) {
            lines.add("Line of play: " + Words.cells(choice.line()));
        }
        lines.add(palette.faint((choice.depth() > 0 ? "Depth " + choice.depth() + ", " : "")
                + Wording.count(choice.nodes(), "node")
                + Words.format(", in %.3f s.", time.toNanos() / 1e9)));
        return BoardPicture.draw(position.play(choice.move().get()), palette, Map.of()) + String.join("\n", lines);
    }

    @Override
    public String line() {
        return choice.move().isEmpty()
                ? "unknown"
                : moveAndOutlook() + (choice.line().size() > 1 ? "; line " + Words.cells(choice.line()) : "");
    }

    private String moveAndOutlook() {
        String within = choice.pliesAtMost().isPresent()
                ? " within " + Words.plies(choice.pliesAtMost().getAsInt())
                : "";
        return Words.move(position.game(), choice.move().orElseThrow())
                + Outlooks.words(choice.value(), choice.estimate())
                        .map(words -> ", with " + words + within)
                        .orElse("");
    }
}
