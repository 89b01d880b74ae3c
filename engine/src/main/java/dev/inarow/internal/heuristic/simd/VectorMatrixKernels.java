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
