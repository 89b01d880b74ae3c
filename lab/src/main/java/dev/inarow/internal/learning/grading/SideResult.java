package dev.inarow.internal.learning.grading;

import dev.inarow.game.Position;
import dev.inarow.solve.Value;
import java.util.Optional;

/**
 * How an agent does on one side.
 *
 * @param value of the game for that side
 * @param exploitable whether some opponent gets more than the game's value; nothing if that is not known
 * @param exploit the end of a game in which one does
 * @param odds against a random player, where every game was counted
 */
public record SideResult(Value value, Optional<Boolean> exploitable, Optional<Position> exploit, Optional<Odds> odds) {
    /** Chances, from 0 to 1. */
    public record Odds(double win, double draw, double loss) {}

    static SideResult unknown() {
        return new SideResult(Value.UNKNOWN, Optional.empty(), Optional.empty(), Optional.empty());
    }

    static Value valueOf(int result) {
        return result > 0 ? Value.WIN : result < 0 ? Value.LOSS : Value.DRAW;
    }
}
