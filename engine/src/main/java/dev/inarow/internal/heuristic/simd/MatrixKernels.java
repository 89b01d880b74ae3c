package dev.inarow.internal.heuristic.simd;

/**
 * The inner loops on real numbers, for the networks' small dense layers and for training. A matrix is an array of rows,
 * whose width is a multiple of {@link #BLOCK}. Each column is summed by itself and in order, so the rounding is the
 * same on every processor.
 */
public interface MatrixKernels {
    int BLOCK = 16;

    /** What the width must be a multiple of in {@link #combineRows}. */
    int WIDE_BLOCK = 4 * BLOCK;

    KernelChoice<MatrixKernels> CHOICE =
            new KernelChoice<>(MatrixKernels.class, new PlainMatrixKernels(), PlainMatrixKernels.exercise());

    /** For each {@code i} below the count, adds the row at {@code source[from[i]]} to that at {@code target[to[i]]}. */
    void addRows(float[] source, int[] from, float[] target, int[] to, int count, int width);

    /** Makes the product, which is as wide as a row, the sum of the first so many rows, each times its factor. */
    void multiply(float[] factors, int count, float[] matrix, float[] product);

    /** Makes the sum, which is as wide as a row, that of so many rows at {@code matrix[rows[i]]}, each times its factor. */
    void combineRows(float[] factors, int[] rows, int count, float[] matrix, float[] sum);

    /** Adds the vector, which is as wide as a row, to each of the first so many rows, times that row's factor. */
    void addOuterProduct(float[] factors, int count, float[] vector, float[] matrix);

    /** Adds the vector, times a factor, to the row at {@code matrix[row]}. */
    void addToRow(float factor, float[] vector, float[] matrix, int row);

    /** Returns the dot product of the vector with the row at {@code matrix[row]}. Its rounding alone may differ. */
    float dot(float[] vector, float[] matrix, int row);
}
