package dev.inarow.internal.logic.evaluation;

import dev.inarow.internal.board.Board;
import dev.inarow.internal.board.Rules;
import dev.inarow.internal.board.UltimateBoard;
import dev.inarow.internal.geometry.Geometry;
import dev.inarow.internal.geometry.Grid;
import dev.inarow.internal.geometry.Track;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * The lines that a variable ranges over, by number. In Ultimate they are lines of small boards, so each board gets a
 * number after those of the cells. Its content is its winner, and it cannot be played.
 */
final class LineIndex {
    private final Geometry geometry;
    private final Grid grid;

    /** What is added to the geometry's number of a line's member. */
    private final int offset;

    LineIndex(Rules rules) {
        geometry = rules.geometry();
        grid = rules.grid();
        offset = rules.hasSmallBoards() ? grid.size() : 0;
    }

    int count() {
        return geometry.lineCount();
    }

    /** Returns the line with its members numbered as a {@link Slot} holds them. */
    Track line(int index) {
        Track line = geometry.line(index);
        return line.part(line.first() + offset, line.length());
    }

    boolean contains(int index, int cell) {
        Track line = line(index);
        return cell >= line.first()
                && cell <= line.last()
                && (cell == line.first() || (cell - line.first()) % line.step() == 0);
    }

    int contentOf(Board board, int cell) {
        return cell < grid.size() ? board.stoneAt(cell) : ((UltimateBoard) board).winnerOf(cell - offset);
    }

    String cellName(int cell) {
        return cell < grid.size() ? grid.name(cell) : "board " + geometry.grid().name(cell - offset);
    }

    String lineName(int index) {
        Track line = geometry.line(index);
        return IntStream.range(0, line.length())
                .mapToObj(along -> geometry.grid().name(line.cell(along)))
                .collect(Collectors.joining(" ", offset > 0 ? "boards " : "", ""));
    }
}
