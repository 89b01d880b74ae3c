package dev.inarow.record;

import dev.inarow.game.Cell;
import dev.inarow.game.Game;
import dev.inarow.game.Side;
import dev.inarow.internal.board.Board;
import dev.inarow.internal.board.Rules;
import dev.inarow.internal.bridge.Bridge;
import dev.inarow.internal.text.Wording;
import java.util.List;
import java.util.stream.Collectors;

/** Writes SGF, with two private properties for what it has no words for. */
final class SgfWriter {
    /** The game's spec. */
    static final String SPEC = "IG";

    /** A move by its cell's name, on a board that SGF's points do not reach. */
    static final String NAMED_MOVE = "IM";

    private static final int MOVES_ON_A_LINE = 10;

    private SgfWriter() {}

    static String write(GameRecord record) {
        Game game = record.position().game();
        boolean hasPoints = SgfPoints.reach(game);
        StringBuilder text = new StringBuilder("(;FF[4]GM[4]CA[UTF-8]")
                .append(property("SZ", hasPoints ? size(game) : ""))
                .append(property(SPEC, game.spec()))
                .append(property("GN", record.number() == 0 ? "" : String.valueOf(record.number())))
                .append(property("PB", record.nameOf(Side.X)))
                .append(property("PW", record.nameOf(Side.O)))
                .append(property("RE", result(record)))
                .append(property("GC", record.forfeitReason()));
        Rules rules = Bridge.rulesOf(game);
        List<Cell> moves = record.position().moves();
        for (int ply = 0; ply < moves.size(); ply++) {
            String colour = rules.sideAt(ply) == Board.X ? "B" : "W";
            text.append(ply % MOVES_ON_A_LINE == 0 ? "\n;" : ";")
                    .append(
                            hasPoints
                                    ? property(colour, SgfPoints.write(game, moves.get(ply)))
                                    : property(NAMED_MOVE, moves.get(ply).toString()));
        }
        return text.append(")\n").toString();
    }

    private static String size(Game game) {
        return game.shape().stream().distinct().map(String::valueOf).collect(Collectors.joining(":"));
    }

    private static String result(GameRecord record) {
        String how = record.forfeitedBy().isPresent() ? "F" : "";
        return switch (record.result()) {
            case X_WINS -> "B+" + how;
            case O_WINS -> "W+" + how;
            case DRAW -> "0";
            case PENDING -> "";
        };
    }

    private static String property(String name, String value) {
        return value.isEmpty()
                ? ""
                : name + "[" + Wording.plain(value).replace("\\", "\\\\").replace("]", "\\]") + "]";
    }
}
