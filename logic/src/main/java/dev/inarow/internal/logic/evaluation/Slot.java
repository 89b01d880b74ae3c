package dev.inarow.internal.logic.evaluation;

import dev.inarow.internal.logic.syntax.Sort;
import dev.inarow.internal.logic.syntax.Term;
import java.util.LinkedHashMap;
import java.util.Map;

/** Holds what a term that is not a position stands for: a cell that the formula names, or a variable's present value. */
final class Slot {
    final Sort sort;

    /** How many quantifiers enclose a variable, its own included; 0 for a constant or a parameter. */
    final int depth;

    /** The first two positions in which the formula plays a move variable, as they were written. */
    final Map<CompiledPosition, Term> playedIn = new LinkedHashMap<>();

    /** The index of a cell or a line, a number, or a cell's content. */
    int value;

    Slot(Sort sort, int depth, int value) {
        this.sort = sort;
        this.depth = depth;
        this.value = value;
    }
}
