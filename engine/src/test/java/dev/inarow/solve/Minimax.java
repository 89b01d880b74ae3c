package dev.inarow.solve;

import dev.inarow.game.Cell;
import dev.inarow.game.Position;
import dev.inarow.game.Side;
import dev.inarow.game.Status;
import java.util.HashMap;
import java.util.Map;

/** The naive solver: every move of every position, with no pruning and no symmetry. */
public final class Minimax {
    private static final int WIN = 1_000_000;

    private final Map<Position, Integer> known = new HashMap<>();

    public Minimax() {}

    /** Returns 0 for a draw, else a large number less the stones at the end, negative if {@code side} loses. */
    public int scoreFor(Side side, Position position) {
        return side == Side.X ? scoreForX(position) : -scoreForX(position);
    }

    public static int lastPly(int score) {
        return WIN - Math.abs(score);
    }

    private int scoreForX(Position position) {
        if (position.isOver()) {
            return position.status() == Status.DRAW
                    ? 0
                    : (position.status() == Status.X_WINS ? 1 : -1) * (WIN - position.stoneCount());
        }
        Integer score = known.get(position);
        if (score == null) {
            int best = -WIN;
            for (Cell move : position.legalMoves()) {
                best = Math.max(best, scoreFor(position.toMove(), position.play(move)));
            }
            score = position.toMove() == Side.X ? best : -best;
            known.put(position, score);
        }
        return score;
    }
}
