package dev.inarow.logic;

import dev.inarow.game.Position;
import dev.inarow.internal.logic.evaluation.Assignment;
import dev.inarow.internal.logic.syntax.Sort;
import java.util.List;
import java.util.Optional;

/**
 * One value of a variable, in the tree that shows why a statement is true or false. Immutable.
 *
 * <pre>{@code Position afterTheWinningMove = answer.reasons().get(0).position();}</pre>
 */
public final class Reason {
    private final Assignment assignment;

    private Reason(Assignment assignment) {
        this.assignment = assignment;
    }

    static List<Reason> listOf(List<Assignment> assignments) {
        return assignments.stream().map(Reason::new).toList();
    }

    /** Returns the variable's name. One from a definition has a prime where it would clash with another. */
    public String variable() {
        return assignment.variable();
    }

    /** Tells whether the variable ranges over positions. */
    public boolean isPosition() {
        return assignment.sort() == Sort.POSITION;
    }

    /** Tells whether the variable ranges over moves. If it is neither this nor a position, it is a cell or a line. */
    public boolean isMove() {
        return assignment.sort() == Sort.MOVE;
    }

    /** Returns a cell, a line's cells, or a position's moves; nothing for the one move of a finished game. */
    public Optional<String> value() {
        return Optional.ofNullable(assignment.value());
    }

    /** Tells whether this value settles its quantifier. If not, it is one of all the values, and its siblings are the rest. */
    public boolean isChosen() {
        return assignment.chosen();
    }

    /** Returns the position itself, or the one that the move leads to; for a cell or a line, the latest position above. */
    public Position position() {
        return assignment.position();
    }

    /** Returns the values of the variables inside this one's quantifier. */
    public List<Reason> then() {
        return listOf(assignment.then());
    }

    /** Tells whether more lies below than {@link #then} holds. */
    public boolean isCut() {
        return assignment.cut();
    }

    /** Returns the variable and its value, as in "M = b2". */
    @Override
    public String toString() {
        return variable() + " = "
                + value().map(text -> text.isEmpty() ? "the start" : text).orElse("no move (the game is over)");
    }
}
