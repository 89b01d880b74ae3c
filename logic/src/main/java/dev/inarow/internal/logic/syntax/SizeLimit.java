package dev.inarow.internal.logic.syntax;

import dev.inarow.internal.text.Wording;
import java.util.function.Consumer;

/** Counts the parts of formulas as they are built, so that a short text cannot take all the time or memory. */
final class SizeLimit {
    static final int MAX_DEPTH = 200;
    static final int MAX_PARTS = 200_000;
    static final String TOO_DEEP = "The formula is nested past the limit of " + MAX_DEPTH + ".";

    private final int maxParts;
    private final String subject;
    private final Consumer<SourceLocation> afterPart;
    private int parts;

    /**
     * @param subject opens the error, as in "The normal form is"
     * @param countStep runs for each part, and throws if the budget has run out
     */
    SizeLimit(int maxParts, String subject, Runnable countStep) {
        this(maxParts, subject, location -> countStep.run());
    }

    private SizeLimit(int maxParts, String subject, Consumer<SourceLocation> afterPart) {
        this.maxParts = maxParts;
        this.subject = subject;
        this.afterPart = afterPart;
    }

    /** Returns the limit for one formula of a whole text. Its parts count against this limit too. */
    SizeLimit forOneFormula() {
        return new SizeLimit(MAX_PARTS, "Written out, the formula is", location -> count(0, location));
    }

    /** Counts one part, which lies so deep in its formula. */
    void count(int depth, SourceLocation location) {
        // The innermost statement is no level of nesting.
        if (depth > MAX_DEPTH + 1) {
            throw location.error(TOO_DEEP);
        }
        if (++parts > maxParts) {
            throw location.error(subject + " past the limit of " + Wording.count(maxParts, "part") + ".");
        }
        afterPart.accept(location);
    }
}
