package dev.inarow.internal.logic.syntax;

import dev.inarow.input.InputException;
import org.jspecify.annotations.Nullable;

/**
 * One statement of a text, with its ellipses written out.
 *
 * @param label with its brackets
 * @param formula the formula to evaluate, or a definition's body; false if it could not be read
 * @param definition what it defines, if it has a name
 * @param unreadable why it could not be read
 */
public record ParsedStatement(
        @Nullable String label,
        Formula formula,
        @Nullable Definition definition,
        @Nullable InputException unreadable,
        SourceLocation location,
        Namespace namespace,
        Stage stage) {
    public enum Stage {
        /** The budget ran out while the text was read, and this stands for all of it. */
        UNREAD,
        READ,
        /** Its definitions are written out too. */
        EXPANDED
    }

    /** Returns why it cannot be read, or is no valid definition. */
    public @Nullable InputException error() {
        return unreadable != null ? unreadable : definition != null ? definition.error : null;
    }

    /** Returns it with a formula that has no definitions left to write out. */
    public ParsedStatement withExpanded(Formula expanded) {
        return stage == Stage.UNREAD
                ? this
                : new ParsedStatement(label, expanded, null, null, location, namespace, Stage.EXPANDED);
    }

    public boolean isUnfinished() {
        return unreadable != null && String.valueOf(unreadable.getMessage()).contains(SyntaxErrors.ENDS_EARLY);
    }

    public String print(Printer printer) {
        if (unreadable != null || stage == Stage.UNREAD) {
            return "";
        }
        String head = definition == null
                ? ""
                : printer.print(new Term(definition.name, definition.parameters, location)) + " := ";
        return head + printer.print(formula);
    }

    /** Returns the labelled statement if this one is nothing but its label, and else itself. */
    public ParsedStatement dereferenced() {
        if (stage != Stage.READ
                || label != null
                || definition != null
                || !(formula instanceof Formula.Predicate use)
                || !use.term().isBare()) {
            return this;
        }
        Definition meant = Expansion.definitionOf(use.term(), namespace);
        return meant == null || !meant.name.startsWith("(")
                ? this
                : new ParsedStatement(
                        meant.name, meant.body, null, meant.error, meant.location, meant.namespace, stage);
    }
}
