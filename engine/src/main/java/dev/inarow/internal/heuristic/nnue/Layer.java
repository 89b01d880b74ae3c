package dev.inarow.internal.heuristic.nnue;

/**
 * One matrix of a network's weights.
 *
 * @param scale the engine multiplies each weight by this and rounds it, and training allows for that; 0 if it does not
 * @param limit the largest size of a weight, which keeps the engine's sums from overflowing
 * @param spread the standard deviation of the random weights that training starts from
 */
public record Layer(String name, int rows, int width, int scale, float limit, float spread) {
    public int size() {
        return rows * width;
    }
}
