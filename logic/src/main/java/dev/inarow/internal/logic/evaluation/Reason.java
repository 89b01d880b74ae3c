package dev.inarow.internal.logic.evaluation;

import dev.inarow.game.Position;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One value of a variable, in the tree that shows why a statement is true or false.
 *
 * @param value a cell, or a position's moves; null for the one move of a finished game
 * @param chosen this value settles its quantifier; otherwise it is one of all the values, which its siblings complete
 * @param position the position itself, or the one that the move leads to
 * @param cut there is more below than {@code then} holds
 */
public record Reason(
        String variable, @Nullable String value, boolean chosen, Position position, List<Reason> then, boolean cut) {
    public boolean isPosition() {
        return variable.startsWith("P");
    }
}
