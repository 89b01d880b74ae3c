package dev.inarow.internal.logic.syntax;

import java.util.List;

/** A name, a cell or a number, perhaps with arguments. What it stands for is settled when a formula is compiled. */
public record Term(String word, List<Term> arguments, SourceLocation location) {
    /** The word of an ellipsis, however it was spelled. None is left once a statement has been read. */
    static final String ELLIPSIS = "\u2026";

    public boolean isBare() {
        return arguments.isEmpty();
    }

    boolean isEllipsis() {
        return word.equals(ELLIPSIS);
    }

    boolean isCell() {
        return isBare() && word.matches("[a-z]+[0-9][0-9.]*");
    }

    /** Returns a bare term at the same place. */
    Term renamed(String name) {
        return new Term(name, List.of(), location);
    }

    @Override
    public String toString() {
        return Printer.UNICODE.print(this);
    }
}
