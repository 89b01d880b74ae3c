package dev.inarow.internal.logic.syntax;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A quantifier with its variable.
 *
 * @param range as written after "in": {@code Moves(...)}, {@code Cells}, {@code Lines}, or a line for its cells
 */
public record Binder(
        boolean universal, Term variable, @Nullable Term range) {
    public static final String MOVES = "Moves";
    public static final String CELLS = "Cells";
    public static final String LINES = "Lines";

    public String name() {
        return variable.word();
    }

    /** The range says what the variable stands for, and without one its first letter does. */
    public Sort sort() {
        if (range != null) {
            return switch (range.word()) {
                case MOVES -> Sort.MOVE;
                case LINES -> Sort.LINE;
                default -> Sort.CELL;
            };
        }
        return switch (Character.toUpperCase(name().charAt(0))) {
            case 'P' -> Sort.POSITION;
            case 'C' -> Sort.CELL;
            case 'L' -> Sort.LINE;
            default -> Sort.MOVE;
        };
    }

    /** Returns the binders that a formula opens with, outermost first. */
    static List<Binder> prefixOf(Formula formula) {
        List<Binder> prefix = new ArrayList<>();
        for (Formula rest = formula; rest instanceof Formula.Quantified quantified; rest = quantified.body()) {
            prefix.add(quantified.binder());
        }
        return prefix;
    }

    /** Returns what follows the {@link #prefixOf prefix}. */
    static Formula matrixOf(Formula formula) {
        Formula rest = formula;
        while (rest instanceof Formula.Quantified quantified) {
            rest = quantified.body();
        }
        return rest;
    }

    static Formula quantify(List<Binder> prefix, Formula matrix) {
        Formula formula = matrix;
        for (int index = prefix.size() - 1; index >= 0; index--) {
            formula = new Formula.Quantified(prefix.get(index), formula);
        }
        return formula;
    }

    @Override
    public String toString() {
        return Printer.UNICODE.print(this);
    }
}
