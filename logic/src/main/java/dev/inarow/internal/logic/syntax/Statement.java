package dev.inarow.internal.logic.syntax;

import java.util.List;

/** A formula to evaluate, or with a name and parameters a definition. */
public record Statement(List<Term> head, Formula formula, SourceLocation spot) {
    public boolean isDefinition() {
        return !head.isEmpty();
    }
}
