package dev.inarow.report;

import com.fasterxml.jackson.core.JsonGenerator;
import dev.inarow.game.Position;
import dev.inarow.internal.board.Board;
import dev.inarow.internal.solver.split.SplitTree;
import dev.inarow.internal.text.Wording;
import dev.inarow.solve.Source;
import dev.inarow.solve.Value;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Map;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;

/** How a solve in parts stands, in the fields of a {@link SolutionReport}. */
public record SplitReport(
        Position position, SplitTree tree, @Nullable Path checkpoint, Duration time) implements Report {
    @Override
    public void writeFields(JsonGenerator json) throws IOException {
        json.writeStringField("value", Words.of(value()));
        json.writeStringField("winner", isSolved() ? Json.RESULTS.get(tree.winner() - Board.X) : null);
        if (!isSolved()) {
            SolutionReport.writeBounds(json, atLeast(), atMost(), 1, OptionalInt.empty());
        }
        json.writeStringField("best", isSolved() ? bestMove() : null);
        SolutionReport.writeEffort(json, isSolved(), Source.SEARCH, tree.work(), time);
    }

    @Override
    public String text(Palette palette) {
        String outcome = switch (value()) {
            case WIN -> " and wins";
            case LOSS -> " and loses";
            case DRAW -> " and draws";
            case UNKNOWN ->
                ", and the value is unknown"
                        + (atLeast() == Value.DRAW
                                ? ", at least a draw"
                                : atMost() == Value.DRAW ? ", at most a draw" : "");
        };
        return BoardPicture.draw(position, palette, Map.of()) + Judgement.name(position.toMove(), palette)
                + " is to move" + outcome + "." + (isSolved() ? " Best move: " + bestMove() + "." : howToGoOn()) + "\n"
                + palette.faint(Words.format(
                        "From %s of %s in all; this run searched for %.1f s.",
                        Wording.count(tree.parts(), "part"),
                        Wording.count(tree.work(), "node"),
                        time.toMillis() / 1e3));
    }

    private String howToGoOn() {
        return "\nThe search stopped before it was done. "
                + (checkpoint == null
                        ? "With --checkpoint FOLDER, a stopped one can be resumed."
                        : "The finished parts are in " + checkpoint + "; the same command goes on from there.");
    }

    private boolean isSolved() {
        return tree.winner() != Board.PENDING;
    }

    private Value value() {
        if (!isSolved()) {
            return Value.UNKNOWN;
        }
        return tree.winner() == Board.DRAW ? Value.DRAW : tree.winner() == tree.mover() ? Value.WIN : Value.LOSS;
    }

    private Value atLeast() {
        return tree.cannotWin(Board.opponent(tree.mover())) ? Value.DRAW : Value.LOSS;
    }

    private Value atMost() {
        return tree.cannotWin(tree.mover()) ? Value.DRAW : Value.WIN;
    }

    private String bestMove() {
        return position.game().cells().get(tree.bestMove()).toString();
    }
}
