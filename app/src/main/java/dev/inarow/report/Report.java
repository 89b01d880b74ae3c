package dev.inarow.report;

/** One answer. Its text is for people, and may change. */
public interface Report extends Fields {
    /** Returns the whole answer, without a final line end. */
    String text(Palette palette);

    /** Returns the answer as it stands in a batch. */
    default String line() {
        return text(Palette.PLAIN);
    }
}
