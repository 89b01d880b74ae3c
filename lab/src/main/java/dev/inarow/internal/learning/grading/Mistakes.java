package dev.inarow.internal.learning.grading;

/**
 * In how many positions an agent might make a win, draw or loss worse.
 *
 * @param undecided further positions, which the solver could not judge within its budget
 */
public record Mistakes(long positions, long mistakes, long undecided) {
    static final Mistakes NONE = new Mistakes(0, 0, 0);

    /** NaN if no position was judged. */
    public double rate() {
        return (double) mistakes / positions;
    }

    Mistakes plus(Mistakes other) {
        return new Mistakes(positions + other.positions, mistakes + other.mistakes, undecided + other.undecided);
    }
}
