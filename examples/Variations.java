package examples;

import dev.inarow.game.BoardDiagram;
import dev.inarow.game.Game;
import dev.inarow.game.Position;
import dev.inarow.game.PositionReader;
import dev.inarow.record.GameRecord;
import dev.inarow.record.MoveNode;
import dev.inarow.record.RecordFormat;
import dev.inarow.record.RecordReader;

/** Reads a game with variations, draws an earlier position, reads that drawing back, and saves it for Piskvork. */
public final class Variations {
    private Variations() {}

    public static void main(String[] args) {
        Game game = Game.of("tictactoe");
        String sgf = "(;GM[4]SZ[3];B[bb](;W[aa]C[A corner holds.];B[cc])(;W[ba]C[An edge loses.]))";
        GameRecord record = RecordReader.parse(game, sgf).get(0);

        MoveNode opening = record.tree().children().get(0);
        for (MoveNode reply : opening.children()) {
            System.out.println(reply.position() + ": " + reply.comment());
        }

        String drawing = BoardDiagram.of(record.positionAfter(1)).toString();
        System.out.print(drawing);

        Position position = PositionReader.of(game).read(drawing, "a1");
        System.out.print(RecordFormat.PSQ.write(GameRecord.of(position).withNames("first", "second")));
    }
}
