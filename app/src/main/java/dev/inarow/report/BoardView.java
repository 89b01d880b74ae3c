package dev.inarow.report;

import com.fasterxml.jackson.core.JsonGenerator;
import dev.inarow.game.Cell;
import dev.inarow.game.Game;
import dev.inarow.game.Position;
import dev.inarow.game.Side;
import dev.inarow.internal.arena.review.ImmediateThreats;
import java.io.IOException;
import java.util.List;
import java.util.Map;

/** All that a page needs to draw a position: the referee's answer, and the game's shape. */
public record BoardView(Position position) implements Fields {
    @Override
    public void writeFields(JsonGenerator json) throws IOException {
        Game game = position.game();
        new Judgement(position, false).writeFields(json);
        json.writeStringField("spec", game.spec());
        json.writeStringField("game", game.name());
        json.writeFieldName("shape");
        json.writeArray(
                game.shape().stream().mapToInt(Integer::intValue).toArray(),
                0,
                game.shape().size());
        json.writeFieldName("cells");
        Json.writeCells(json, game.cells());
        json.writeFieldName("boards");
        Json.writeCells(json, game.boards());
        json.writeFieldName("moves");
        Json.writeCells(json, position.moves());
        json.writeArrayFieldStart("movers");
        for (Cell move : position.moves()) {
            json.writeString(Words.lowerCase(position.stoneAt(move).orElseThrow()));
        }
        json.writeEndArray();
        json.writeObjectFieldStart("wonBoards");
        for (Map.Entry<Cell, Side> won : position.wonBoards().entrySet()) {
            json.writeStringField(won.getKey().toString(), Words.lowerCase(won.getValue()));
        }
        json.writeEndObject();
        json.writeObjectFieldStart("threats");
        for (Map.Entry<Side, List<Cell>> threats : ImmediateThreats.of(position).entrySet()) {
            json.writeFieldName(Words.lowerCase(threats.getKey()));
            Json.writeCells(json, threats.getValue());
        }
        json.writeEndObject();
    }
}
