package dev.inarow.internal.python;

import dev.inarow.game.Position;
import dev.inarow.play.Match;
import dev.inarow.record.GameRecord;
import java.util.ArrayList;
import java.util.List;

/** Keeps the last position of each game of a match, without a call into Python for each. */
public final class FinalPositions implements Match.Listener {
    public final List<Position> positions = new ArrayList<>();

    @Override
    public void onGame(GameRecord game) {
        positions.add(game.position());
    }
}
