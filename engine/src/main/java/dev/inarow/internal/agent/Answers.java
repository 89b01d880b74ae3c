package dev.inarow.internal.agent;

import dev.inarow.agent.Choice;
import dev.inarow.game.Cell;
import dev.inarow.game.Position;
import dev.inarow.internal.board.Board;
import dev.inarow.solve.Value;
import java.util.List;

/** Between the cells of the API and the numbers that searches use. */
final class Answers {
    private Answers() {}

    static int[] movesOf(Position position) {
        return position.moves().stream().mapToInt(Cell::index).toArray();
    }

    static Choice line(Position position, List<Integer> cells) {
        return Choice.ofLine(cells.stream().map(position.game().cells()::get).toList());
    }

    static Value valueFor(int side, int result) {
        return result == Board.DRAW ? Value.DRAW : result == side ? Value.WIN : Value.LOSS;
    }
}
