package dev.inarow.internal.agent;

import dev.inarow.agent.Choice;
import dev.inarow.game.Cell;
import dev.inarow.game.Position;
import dev.inarow.internal.board.Board;
import dev.inarow.solve.Value;
import java.util.List;

/** Between the cells of the API and the numbers that searches use. */
public final class Answers {
    private Answers() {}

    public static int[] movesOf(Position position) {
        return position.moves().stream().mapToInt(Cell::index).toArray();
    }

    public static Choice line(Position position, List<Integer> cells) {
        return Choice.ofLine(cells.stream().map(position.game().cells()::get).toList());
    }

    static Value valueFor(int side, int result) {
        return result == Board.DRAW ? Value.DRAW : result == side ? Value.WIN : Value.LOSS;
    }

    /** Says that the agent would choose this move here every time. */
    public static Choice settled(Choice choice) {
        return choice.among(choice.line().subList(0, 1));
    }

    public static Position after(Position start, int[] moves) {
        Position position = start;
        for (int cell : moves) {
            position = position.play(start.game().cells().get(cell));
        }
        return position;
    }

    /** Drops the candidates, for an agent that passes on another's choice but might not have asked it. */
    static Choice unsettled(Choice choice) {
        if (choice.candidates().isEmpty()) {
            return choice;
        }
        Choice bare = Choice.ofLine(choice.line()).withEffort(choice.depth(), choice.nodes());
        if (choice.value() != Value.UNKNOWN) {
            return bare.withProven(choice.value(), choice.pliesAtMost().orElse(0));
        }
        return choice.estimate().isPresent()
                ? bare.withEstimate(choice.estimate().getAsDouble())
                : bare;
    }
}
