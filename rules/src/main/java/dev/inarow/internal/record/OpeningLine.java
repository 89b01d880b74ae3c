package dev.inarow.internal.record;

import dev.inarow.game.Game;
import dev.inarow.game.Position;
import dev.inarow.input.InputException;
import dev.inarow.internal.notation.Scanner;
import dev.inarow.internal.text.Wording;
import java.util.List;

/** One line of an opening list: Gomocup's offsets from the centre, {@code dx,dy, dx,dy}, or moves in any notation. */
public final class OpeningLine {
    private static final char MINUS_SIGN = '\u2212';

    private OpeningLine() {}

    public static Position read(Game game, String line) {
        List<String> words = Scanner.words(line.replace(MINUS_SIGN, '-'));
        // Under gravity, bare numbers are columns. A number with a dot is that of a move.
        boolean offsets = !game.hasGravity()
                && Points.isFlat(game)
                && !words.isEmpty()
                && words.get(0).matches("[-+]?[0-9][^.)]*");
        Position opening = offsets ? readOffsets(game, words) : game.parse(line);
        if (opening.isOver()) {
            throw new InputException("The opening ends the game.");
        }
        return opening;
    }

    private static Position readOffsets(Game game, List<String> words) {
        if (words.size() % 2 != 0) {
            throw new InputException("Offsets come in pairs, dx,dy, but there are " + words.size() + " numbers.");
        }
        Position opening = game.start();
        for (int at = 0; at < words.size(); at += 2) {
            String offset = words.get(at) + "," + words.get(at + 1);
            if (!offset.matches("[-+]?[0-9]{1,6},[-+]?[0-9]{1,6}")) {
                throw new InputException(Wording.quote(offset) + " is not an offset such as -2,3.");
            }
            int x = game.shape().get(0) / 2 + Integer.parseInt(words.get(at));
            int y = game.shape().get(1) / 2 + Integer.parseInt(words.get(at + 1));
            opening = opening.play(Points.at(game, x, y)
                    .orElseThrow(
                            () -> new InputException("The offset " + offset + " is off the board of " + game + ".")));
        }
        return opening;
    }
}
