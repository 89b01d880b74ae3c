package dev.inarow.report;

import dev.inarow.game.BoardDiagram;
import dev.inarow.game.Cell;
import dev.inarow.game.Game;
import dev.inarow.game.Position;
import dev.inarow.game.Side;
import dev.inarow.solve.Value;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;

/** A {@link BoardDiagram} in a palette's colours. */
final class BoardPicture {
    /** What to write on an empty cell. The value chooses its colour. */
    record Label(String text, Value value) {}

    private record Colours(Palette palette, Map<Cell, Label> labels) implements BoardDiagram.Style {
        @Override
        public String stone(Side side, String text) {
            return palette.of(side, text);
        }

        @Override
        public String label(Cell cell, String text) {
            return palette.of(Objects.requireNonNull(labels.get(cell)).value(), text);
        }

        @Override
        public String faint(String text) {
            return palette.faint(text);
        }
    }

    private BoardPicture() {}

    static boolean fits(Game game) {
        return BoardDiagram.fits(game);
    }

    /** Returns the picture with a blank line after it. */
    static String draw(Position position, Palette palette, Map<Cell, Label> labels) {
        Map<Cell, String> texts = new HashMap<>();
        labels.forEach((cell, label) -> texts.put(cell, label.text()));
        return BoardDiagram.of(position)
                .withLabels(texts)
                .withStyle(new Colours(palette, labels))
                .toString();
    }
}
