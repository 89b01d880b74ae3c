package dev.inarow.internal.heuristic.simd;

import jdk.incubator.vector.FloatVector;
import jdk.incubator.vector.VectorOperators;
import jdk.incubator.vector.VectorSpecies;

/** Works on as many numbers as the processor can. A fused multiply-add would round otherwise than the plain version. */
final class VectorMatrixKernels implements MatrixKernels {
    private static final VectorSpecies<Float> FLOATS =
            FloatVector.SPECIES_PREFERRED.length() > BLOCK ? FloatVector.SPECIES_512 : FloatVector.SPECIES_PREFERRED;

    @Override
    public void addRows(float[] source, int[] from, float[] target, int[] to, int count, int width) {
        for (int i = 0; i < count; i++) {
            int sourceRow = from[i];
            int targetRow = to[i];
            for (int column = 0; column < width; column += FLOATS.length()) {
                FloatVector.fromArray(FLOATS, source, sourceRow + column)
                        .add(FloatVector.fromArray(FLOATS, target, targetRow + column))
                        .intoArray(target, targetRow + column);
            }
        }
    }

    @Override
    public void multiply(float[] factors, int count, float[] matrix, float[] product) {
        for (int column = 0; column < product.length; column += FLOATS.length()) {
            FloatVector sum = FloatVector.zero(FLOATS);
            for (int row = 0; row < count; row++) {
                sum = sum.add(FloatVector.fromArray(FLOATS, matrix, row * product.length + column)
                        .mul(factors[row]));
            }
            sum.intoArray(product, column);
        }
    }

    /** Four sums are kept at once, so that no addition has to wait for the one before it. */
    @Override
    public void combineRows(float[] factors, int[] rows, int count, float[] matrix, float[] sum) {
        int lanes = FLOATS.length();
        for (int column = 0; column < sum.length; column += 4 * lanes) {
            FloatVector first = FloatVector.zero(FLOATS);
            FloatVector second = first;
            FloatVector third = first;
            FloatVector fourth = first;
            for (int i = 0; i < count; i++) {
                int at = rows[i] + column;
                FloatVector factor = FloatVector.broadcast(FLOATS, factors[i]);
                first = first.add(FloatVector.fromArray(FLOATS, matrix, at).mul(factor));
                second = second.add(
                        FloatVector.fromArray(FLOATS, matrix, at + lanes).mul(factor));
                third = third.add(
                        FloatVector.fromArray(FLOATS, matrix, at + 2 * lanes).mul(factor));
                fourth = fourth.add(
                        FloatVector.fromArray(FLOATS, matrix, at + 3 * lanes).mul(factor));
            }
            first.intoArray(sum, column);
            second.intoArray(sum, column + lanes);
            third.intoArray(sum, column + 2 * lanes);
            fourth.intoArray(sum, column + 3 * lanes);
        }
    }

    @Override
    public void addOuterProduct(float[] factors, int count, float[] vector, float[] matrix) {
        for (int column = 0; column < vector.length; column += FLOATS.length()) {
            FloatVector part = FloatVector.fromArray(FLOATS, vector, column);
            for (int row = 0; row < count; row++) {
                int at = row * vector.length + column;
                part.mul(factors[row])
                        .add(FloatVector.fromArray(FLOATS, matrix, at))
                        .intoArray(matrix, at);
            }
        }
    }

    @Override
    public void addToRow(float factor, float[] vector, float[] matrix, int row) {
        for (int column = 0; column < vector.length; column += FLOATS.length()) {
            FloatVector.fromArray(FLOATS, vector, column)
                    .mul(factor)
                    .add(FloatVector.fromArray(FLOATS, matrix, row + column))
                    .intoArray(matrix, row + column);
        }
    }

    @Override
    public float dot(float[] vector, float[] matrix, int row) {
        FloatVector sum = FloatVector.zero(FLOATS);
        for (int column = 0; column < vector.length; column += FLOATS.length()) {
            sum = sum.add(FloatVector.fromArray(FLOATS, vector, column)
                    .mul(FloatVector.fromArray(FLOATS, matrix, row + column)));
        }
        return sum.reduceLanes(VectorOperators.ADD);
    }
}
