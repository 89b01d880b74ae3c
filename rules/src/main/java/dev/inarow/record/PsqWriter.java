package dev.inarow.record;

import dev.inarow.game.Cell;
import dev.inarow.game.Game;
import dev.inarow.game.Side;
import dev.inarow.internal.record.Points;
import dev.inarow.internal.text.Wording;
import java.util.List;

/** Piskvork's format: a heading with the size, {@code x,y,milliseconds} for each move from 1 at the top left, and names. */
final class PsqWriter {
    private PsqWriter() {}

    static String write(GameRecord record) {
        Game game = record.position().game();
        StringBuilder text = new StringBuilder(
                "Piskvorky " + game.shape().get(0) + "x" + game.shape().get(1) + ", 11:11, 0\n");
        List<Cell> moves = record.position().moves();
        for (int ply = 0; ply < moves.size(); ply++) {
            Cell move = moves.get(ply);
            long millis = record.moveTimes().isEmpty()
                    ? 0
                    : record.moveTimes().get(ply).toMillis();
            text.append(move.column() + 1)
                    .append(',')
                    .append(Points.y(game, move) + 1)
                    .append(',')
                    .append(millis)
                    .append('\n');
        }
        return text + name(record, Side.X) + "\n" + name(record, Side.O) + "\n-1\n";
    }

    /** A name must fill one line, and must not pass for a move. */
    private static String name(GameRecord record, Side side) {
        String name = Wording.plain(record.nameOf(side)).strip();
        return name.matches("\\p{L}.*") ? name : (side + " " + name).strip();
    }
}
