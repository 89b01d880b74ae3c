package dev.inarow.internal.logic.evaluation;

import dev.inarow.internal.logic.syntax.Term;
import java.util.LinkedHashMap;
import java.util.Map;

/** Holds a move: a cell that the formula names, or a variable's present value. */
final class Slot {
    /** How many quantifiers enclose a variable, its own included; 0 for a constant. */
    final int depth;

    /** The positions in which the formula plays it, as they were written. */
    final Map<CompiledPosition, Term> playedIn = new LinkedHashMap<>();

    int cell;

    Slot(int depth, int cell) {
        this.depth = depth;
        this.cell = cell;
    }
}
