package dev.inarow.internal.logic.syntax;

import dev.inarow.input.InputException;

/**
 * A place in the user's text.
 *
 * @param source what to call the text, such as its file's name
 * @param offset counted in code points
 */
public record SourceLocation(String source, String text, int offset) {
    private static final int CONTEXT = 50;

    /** Makes an error that shows the line, with a caret under the place. */
    public InputException error(String problem) {
        int at = text.offsetByCodePoints(0, offset);
        int lineStart = text.lastIndexOf('\n', at - 1) + 1;
        int lineEnd = text.indexOf('\n', at) < 0 ? text.length() : text.indexOf('\n', at);
        long line = 1
                + text.substring(0, at).chars().filter(letter -> letter == '\n').count();
        String before = (at - lineStart > CONTEXT ? "..." : "") + text.substring(Math.max(lineStart, at - CONTEXT), at);
        String after = text.substring(at, Math.min(lineEnd, at + CONTEXT)) + (lineEnd - at > CONTEXT ? "..." : "");
        return new InputException("In " + source + ", line " + line + ", column "
                + (text.codePointCount(lineStart, at) + 1) + ": " + problem
                + "\n  " + (before + after).replaceAll("[\\p{Cc}\\p{Cf}]", " ")
                + "\n  " + " ".repeat(before.codePointCount(0, before.length())) + "^");
    }
}
