package dev.inarow.internal.logic.syntax;

import org.antlr.v4.runtime.Token;

/** A text that the user wrote, which errors quote from. */
final class SourceText {
    private static final int QUOTED_EACH_SIDE = 50;

    private final String name;
    private final int[] codePoints;

    /** {@code name} is what errors call the text, such as its file's name. */
    SourceText(String name, String text) {
        this.name = name;
        codePoints = text.codePoints().toArray();
    }

    String name() {
        return name;
    }

    SourceLocation locationOf(Token token) {
        return new SourceLocation(this, token.getStartIndex(), token.getLine(), token.getCharPositionInLine() + 1);
    }

    /** Returns the line around a code point, and under it a line with a caret. */
    String quote(int offset) {
        int at = Math.min(offset, codePoints.length);
        int from = at;
        while (at - from < QUOTED_EACH_SIDE && isInLine(from - 1)) {
            from--;
        }
        int to = at;
        while (to - at < QUOTED_EACH_SIDE && isInLine(to)) {
            to++;
        }
        String cutBefore = isInLine(from - 1) ? "..." : "";
        String line = cutBefore + new String(codePoints, from, to - from) + (isInLine(to) ? "..." : "");
        return "  " + line.replaceAll("[\\p{Cc}\\p{Cf}]", " ") + "\n  " + " ".repeat(cutBefore.length() + at - from)
                + "^";
    }

    private boolean isInLine(int offset) {
        return offset >= 0 && offset < codePoints.length && codePoints[offset] != '\n';
    }
}
