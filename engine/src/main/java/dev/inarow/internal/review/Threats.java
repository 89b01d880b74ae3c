package dev.inarow.internal.review;

import dev.inarow.game.Cell;
import dev.inarow.game.Position;
import dev.inarow.game.Side;
import dev.inarow.internal.agent.Answers;
import dev.inarow.internal.board.Board;
import dev.inarow.internal.notation.SpecReader;
import java.util.List;

/** Where a side would complete a line if it could put a stone there now; in Ultimate, take a small board. */
public final class Threats {
    private Threats() {}

    public static List<Cell> of(Position position, Side side) {
        Board board = SpecReader.read(position.game().spec()).newBoard();
        board.setUp(Answers.movesOf(position));
        int stone = side == Side.X ? Board.X : Board.O;
        return position.game().cells().stream()
                .filter(cell -> !position.isOver()
                        && board.stoneAt(cell.index()) == Board.EMPTY
                        && board.completesLine(cell.index(), stone))
                .toList();
    }
}
