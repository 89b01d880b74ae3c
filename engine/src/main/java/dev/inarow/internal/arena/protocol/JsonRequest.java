package dev.inarow.internal.arena.protocol;

import dev.inarow.game.Game;
import dev.inarow.game.Position;
import dev.inarow.game.Side;
import dev.inarow.input.InputException;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;

/** The JSON protocol's request for a move. It holds the whole position, so a program need remember nothing. */
public final class JsonRequest {
    /** Enough for the request of the largest board, which names each cell once and draws it once. */
    public static final int MAX_BYTES = 4 << 20;

    private JsonRequest() {}

    static String write(Position position, Duration time, OptionalLong nodes) {
        Map<String, Object> fields = new LinkedHashMap<>();
        fields.put("game", position.game().spec());
        if (position.isFromSetUp()) {
            fields.put("setUp", position.start());
        }
        fields.put("moves", position.moves());
        fields.put("board", boardOf(position));
        fields.put("toMove", position.toMove() == Side.X ? "x" : "o");
        fields.put("stonesLeft", position.stonesLeft());
        fields.put("legal", position.legalMoves());
        fields.put("timeMs", Math.max(1, time.toMillis()));
        nodes.ifPresent(limit -> fields.put("nodes", limit));
        return JsonSyntax.write(fields);
    }

    /** Writes the rows from the top, with a slash between them and a bar between a cube's layers. */
    private static String boardOf(Position position) {
        Game game = position.game();
        int columns = game.shape().get(0);
        int layerSize = columns * game.shape().get(1);
        StringBuilder board = new StringBuilder();
        for (int layer = 0; layer < game.cells().size(); layer += layerSize) {
            board.append(layer == 0 ? "" : "|");
            for (int row = layer + layerSize - columns; row >= layer; row -= columns) {
                game.cells()
                        .subList(row, row + columns)
                        .forEach(cell -> board.append(position.stoneAt(cell)
                                .map(side -> side == Side.X ? 'x' : 'o')
                                .orElse('.')));
                board.append(row == layer ? "" : "/");
            }
        }
        return board.toString();
    }

    /** Reads the position from the moves and any set-up before them, or from the board if they are left out. */
    public static Position positionOf(JsonObject request, Game game) {
        Optional<List<String>> moves = request.texts("moves");
        if (moves.isPresent()) {
            return request.text("setUp")
                    .map(game::parseSetUp)
                    .orElseGet(game::start)
                    .play(String.join(" ", moves.get()));
        }
        return game.parseBoard(
                request.text("board").orElseThrow(() -> new InputException("The request needs 'moves' or 'board'.")));
    }
}
