package dev.inarow.report;

import dev.inarow.game.BoardDiagram;
import dev.inarow.game.Cell;
import dev.inarow.game.Position;
import dev.inarow.game.Side;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** A line of play, drawn on the position that it starts from. Each of its stones has its number, as in {@code x1}. */
final class LinePicture {
    private record Colours(Palette palette, Map<Cell, Side> movers) implements BoardDiagram.Style {
        @Override
        public String stone(Side side, String text) {
            return palette.of(side, text);
        }

        @Override
        public String label(Cell cell, String text) {
            return palette.of(Objects.requireNonNull(movers.get(cell)), text);
        }

        @Override
        public String faint(String text) {
            return palette.faint(text);
        }
    }

    private LinePicture() {}

    /** Returns the picture with a blank line after it. */
    static String draw(Position start, List<Cell> line, Palette palette) {
        Map<Cell, Side> movers = new HashMap<>();
        Map<Cell, String> labels = new HashMap<>();
        Position position = start;
        for (Cell move : line) {
            movers.put(move, position.toMove());
            labels.put(move, Words.lowerCase(position.toMove()) + movers.size());
            position = position.play(move);
        }
        return BoardDiagram.of(start)
                .withLabels(labels)
                .withStyle(new Colours(palette, movers))
                .toString();
    }

    /** Lists the moves, and says so if the game goes on after them. */
    static String sentence(Position start, List<Cell> line) {
        Position end = start;
        for (Cell move : line) {
            end = end.play(move);
        }
        return Words.wrap(
                (end.isOver() ? "Line of play: " : "Line of play, as far as it was found: ") + Words.cells(line));
    }
}
