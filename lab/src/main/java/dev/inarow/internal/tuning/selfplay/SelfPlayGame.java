package dev.inarow.internal.tuning.selfplay;

import dev.inarow.internal.board.Board;
import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.io.Serializable;
import java.util.List;
import java.util.stream.IntStream;

/**
 * A game from the empty board, with what is to be learned from the position before each move.
 *
 * @param bestMoves for the policy; {@link Board#NONE} where no move was better than another
 * @param targets the result that the mover should expect, from 0 to 1; NaN where the position is no example
 */
@SuppressWarnings("ArrayRecordComponent") // There are millions of moves, and they are only read.
public record SelfPlayGame(String spec, int[] moves, int[] bestMoves, float[] targets) implements Serializable {
    public boolean isExample(int ply) {
        return !Float.isNaN(targets[ply]);
    }

    public static long examplesIn(List<SelfPlayGame> games) {
        return games.stream()
                .mapToLong(game -> IntStream.range(0, game.moves.length)
                        .filter(game::isExample)
                        .count())
                .sum();
    }

    /** Writes the spec and the count of moves, and then for each the move, the best move plus 1, and the target. */
    public void write(DataOutput out) throws IOException {
        out.writeUTF(spec);
        out.writeChar(moves.length);
        for (int ply = 0; ply < moves.length; ply++) {
            out.writeChar(moves[ply]);
            out.writeChar(bestMoves[ply] + 1);
            out.writeFloat(targets[ply]);
        }
    }

    public static SelfPlayGame read(DataInput in) throws IOException {
        String spec = in.readUTF().intern();
        int plies = in.readChar();
        SelfPlayGame game = new SelfPlayGame(spec, new int[plies], new int[plies], new float[plies]);
        for (int ply = 0; ply < plies; ply++) {
            game.moves[ply] = in.readChar();
            game.bestMoves[ply] = in.readChar() - 1;
            game.targets[ply] = in.readFloat();
        }
        return game;
    }
}
