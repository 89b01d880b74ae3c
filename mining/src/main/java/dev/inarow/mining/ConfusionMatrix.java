package dev.inarow.mining;

import dev.inarow.input.InputException;
import dev.inarow.internal.mining.analysis.Confusion;
import dev.inarow.internal.text.Wording;
import java.util.List;

/**
 * Rows counted by their class and by the class that was predicted. Shares are from 0 to 1, and NaN where there are no
 * rows to divide by. A name that is not among {@link MiningResult#classes} gets an {@link InputException}.
 */
public final class ConfusionMatrix {
    private final Confusion confusion;
    private final List<String> classes;

    ConfusionMatrix(Confusion confusion, List<String> classes) {
        this.confusion = confusion;
        this.classes = classes;
    }

    public double rows() {
        return confusion.rows();
    }

    public double count(String actual, String predicted) {
        return confusion.count(labelOf(actual), labelOf(predicted));
    }

    public double accuracy() {
        return confusion.accuracy();
    }

    /** Returns the lower end of Wilson's 95% interval on the accuracy. */
    public double accuracyLow() {
        return confusion.low();
    }

    /** Returns the upper end of Wilson's 95% interval on the accuracy. */
    public double accuracyHigh() {
        return confusion.high();
    }

    /** Returns the share of this class's predictions that are right. */
    public double precision(String className) {
        return confusion.precision(labelOf(className));
    }

    /** Returns the share of this class's rows that are found. */
    public double recall(String className) {
        return confusion.recall(labelOf(className));
    }

    private int labelOf(String className) {
        int label = classes.indexOf(className);
        if (label < 0) {
            throw new InputException("There is no class " + Wording.quote(className) + ".");
        }
        return label;
    }
}
