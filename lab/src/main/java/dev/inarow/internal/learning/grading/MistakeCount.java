package dev.inarow.internal.learning.grading;

/**
 * In how many positions an agent might make a win, draw or loss worse.
 *
 * @param expected the sum, over the positions, of the probability that it errs; NaN if that was not worked out
 * @param undecided further positions, which the solver could not judge within its budget
 */
public record MistakeCount(long positions, long mistakes, double expected, long undecided) {
    public static final MistakeCount NONE = new MistakeCount(0, 0, 0, 0);

    /** NaN if no position was judged. */
    public double rate() {
        return (double) mistakes / positions;
    }

    MistakeCount plus(MistakeCount other) {
        return new MistakeCount(
                positions + other.positions,
                mistakes + other.mistakes,
                expected + other.expected,
                undecided + other.undecided);
    }
}
