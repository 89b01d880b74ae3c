package dev.inarow.internal.logic.evaluation;

import dev.inarow.game.Position;
import dev.inarow.internal.logic.syntax.Sort;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One value of a variable, in the tree that shows why a statement is true or false.
 *
 * @param value a cell, a line's cells, or a position's moves; null for the one move of a finished game
 * @param chosen this value settles its quantifier; otherwise it is one of all the values, which its siblings complete
 * @param position the position itself, or the one that the move leads to; for a cell or a line, the latest position
 * @param cut there is more below than {@code then} holds
 */
public record Assignment(
        String variable,
        Sort sort,
        @Nullable String value,
        boolean chosen,
        Position position,
        List<Assignment> then,
        boolean cut) {}
