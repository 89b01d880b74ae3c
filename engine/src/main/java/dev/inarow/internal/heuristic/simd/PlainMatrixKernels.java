package dev.inarow.internal.heuristic.simd;

import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;

/** Works on one number at a time. */
final class PlainMatrixKernels implements MatrixKernels {
    static Consumer<MatrixKernels> exercise() {
        float[] matrix = new float[16 * BLOCK * BLOCK];
        float[] factors = new float[BLOCK];
        int[] rows = new int[BLOCK];
        List<float[]> vectors = List.of(new float[BLOCK], new float[2 * BLOCK], new float[8 * BLOCK]);
        float[] wide = new float[WIDE_BLOCK];
        return kernels -> {
            for (float[] vector : vectors) {
                for (int count = 0; count <= 6; count += 3) {
                    kernels.addRows(matrix, rows, matrix, rows, count, vector.length);
                    kernels.multiply(factors, count, matrix, vector);
                    kernels.combineRows(factors, rows, count, matrix, wide);
                    kernels.addOuterProduct(factors, count, vector, matrix);
                    kernels.addToRow(kernels.dot(vector, matrix, 0), vector, matrix, 0);
                }
            }
        };
    }

    @Override
    public void addRows(float[] source, int[] from, float[] target, int[] to, int count, int width) {
        for (int i = 0; i < count; i++) {
            for (int column = 0; column < width; column++) {
                target[to[i] + column] += source[from[i] + column];
            }
        }
    }

    @Override
    public void multiply(float[] factors, int count, float[] matrix, float[] product) {
        Arrays.fill(product, 0);
        for (int row = 0; row < count; row++) {
            for (int column = 0; column < product.length; column++) {
                product[column] += factors[row] * matrix[row * product.length + column];
            }
        }
    }

    @Override
    public void combineRows(float[] factors, int[] rows, int count, float[] matrix, float[] sum) {
        Arrays.fill(sum, 0);
        for (int i = 0; i < count; i++) {
            for (int column = 0; column < sum.length; column++) {
                sum[column] += factors[i] * matrix[rows[i] + column];
            }
        }
    }

    @Override
    public void addOuterProduct(float[] factors, int count, float[] vector, float[] matrix) {
        for (int row = 0; row < count; row++) {
            addToRow(factors[row], vector, matrix, row * vector.length);
        }
    }

    @Override
    public void addToRow(float factor, float[] vector, float[] matrix, int row) {
        for (int column = 0; column < vector.length; column++) {
            matrix[row + column] += factor * vector[column];
        }
    }

    @Override
    public float dot(float[] vector, float[] matrix, int row) {
        float sum = 0;
        for (int column = 0; column < vector.length; column++) {
            sum += vector[column] * matrix[row + column];
        }
        return sum;
    }
}
