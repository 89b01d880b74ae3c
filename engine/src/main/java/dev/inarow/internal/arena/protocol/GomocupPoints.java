package dev.inarow.internal.arena.protocol;

import dev.inarow.game.Cell;
import dev.inarow.game.Game;
import dev.inarow.input.InputException;
import dev.inarow.internal.record.Points;
import dev.inarow.internal.text.Wording;
import java.util.Arrays;

/** The Gomocup protocol's numbers, apart by commas. A point is {@code x,y} from 0 at the top left. */
public final class GomocupPoints {
    private GomocupPoints() {}

    public static String write(Game game, Cell cell) {
        return cell.column() + "," + Points.y(game, cell);
    }

    public static Cell read(Game game, String text) {
        int[] point = numbers(text, 2, "a point such as 7,7");
        return cellAt(game, point[0], point[1]);
    }

    public static Cell cellAt(Game game, int x, int y) {
        return Points.at(game, x, y)
                .orElseThrow(() -> new InputException("The point " + x + "," + y + " is off the board."));
    }

    /** Reads exactly so many numbers. The error says that the text is not what was {@code wanted}. */
    public static int[] numbers(String text, int count, String wanted) {
        String[] words = text.split("\\s*,\\s*", -1);
        if (words.length != count || !Arrays.stream(words).allMatch(word -> word.matches("-?[0-9]{1,9}"))) {
            throw new InputException(Wording.quote(text) + " is not " + wanted + ".");
        }
        return Arrays.stream(words).mapToInt(Integer::parseInt).toArray();
    }
}
