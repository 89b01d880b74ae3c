package dev.inarow.internal.logic.syntax;

import dev.inarow.input.InputException;

/** A place in the user's text. */
public final class SourceLocation {
    private final SourceText text;
    private final int offset;
    private final int line;
    private final int column;

    SourceLocation(SourceText text, int offset, int line, int column) {
        this.text = text;
        this.offset = offset;
        this.line = line;
        this.column = column;
    }

    /** Makes an error that shows the line, with a caret under the place. */
    public InputException error(String problem) {
        return new InputException("In " + text.name() + ", line " + line + ", column " + column + ": " + problem + "\n"
                + text.quote(offset));
    }
}
