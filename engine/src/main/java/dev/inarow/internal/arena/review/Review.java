package dev.inarow.internal.arena.review;

import dev.inarow.game.Cell;
import dev.inarow.game.Position;
import dev.inarow.game.Side;
import java.util.List;
import java.util.Optional;

/**
 * What was found in a game.
 *
 * @param moves in the order played; only the last ones, if the review is not complete
 */
public record Review(Position end, List<Move> moves, boolean complete) {
    /**
     * A move, with outlooks for its player.
     *
     * @param number counted from 1
     * @param better present if the move was a mistake
     */
    public record Move(int number, Side side, Cell played, Outlook before, Outlook after, Optional<Cell> better) {
        public boolean isProven() {
            return before.isProven() && after.isProven();
        }
    }

    public List<Move> mistakes() {
        return moves.stream().filter(move -> move.better().isPresent()).toList();
    }
}
