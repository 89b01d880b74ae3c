package dev.inarow.internal.logic.syntax;

import java.util.List;

/** A name, a cell or a number, perhaps with arguments. What it stands for is settled when a formula is compiled. */
public record Term(String word, List<Term> arguments, SourceLocation spot) {
    public boolean isBare() {
        return arguments.isEmpty();
    }
}
