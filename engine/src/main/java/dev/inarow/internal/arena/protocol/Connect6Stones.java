package dev.inarow.internal.arena.protocol;

import dev.inarow.game.Cell;
import dev.inarow.game.Game;
import dev.inarow.game.Position;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** The Connect6 protocol's stones: two capitals each, the column and then the row from the bottom. */
public final class Connect6Stones {
    public static final Game GAME = Game.of("connect6");

    private Connect6Stones() {}

    public static String write(List<Cell> stones) {
        return stones.stream()
                .map(cell -> "" + (char) ('A' + cell.column()) + (char) ('A' + cell.row()))
                .collect(Collectors.joining());
    }

    /** Returns nothing unless the text is one or two stones on the board. Some engines write a lone stone twice. */
    public static List<Cell> read(String text) {
        String letters = text.toUpperCase(Locale.ROOT);
        if (!letters.matches("([A-S]{2}){1,2}")) {
            return List.of();
        }
        return IntStream.range(0, letters.length() / 2)
                .mapToObj(stone -> GAME.cell(letters.charAt(2 * stone) - 'A', letters.charAt(2 * stone + 1) - 'A'))
                .distinct()
                .toList();
    }

    /** X's first turn is one stone, so every other starts on an odd ply. */
    public static boolean isMidTurn(Position position) {
        return position.ply() > 0 && position.ply() % 2 == 0;
    }
}
