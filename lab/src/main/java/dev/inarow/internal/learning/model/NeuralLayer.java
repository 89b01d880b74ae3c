package dev.inarow.internal.learning.model;

import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.Random;

/**
 * The weights of one layer of a {@link NeuralNet}: a row for each input, and a column for each output. Threads update them
 * without locks, as they do a {@link TupleNet}'s.
 */
public final class NeuralLayer {
    public final int width;
    public final float[] weights;

    // The state of Adam: moving averages of each weight's gradient and of its square. A network that only plays has
    // none.
    public final float[] means;
    public final float[] squares;

    NeuralLayer(int rows, int width, boolean forTraining) {
        this.width = width;
        weights = new float[Math.multiplyExact(rows, width)];
        means = new float[forTraining ? weights.length : 0];
        squares = new float[means.length];
    }

    void randomise(double deviation, Random random) {
        for (int i = 0; i < weights.length; i++) {
            weights[i] = (float) (deviation * random.nextGaussian());
        }
    }

    void read(DataInput in) throws IOException {
        for (float[] numbers : List.of(weights, means, squares)) {
            for (int i = 0; i < numbers.length; i++) {
                numbers[i] = ModelFile.finite(in.readFloat());
            }
        }
    }

    void write(DataOutput out, boolean forTraining) throws IOException {
        for (float[] numbers : forTraining ? List.of(weights, means, squares) : List.of(weights)) {
            ByteBuffer bytes = ByteBuffer.allocate(numbers.length * Float.BYTES);
            bytes.asFloatBuffer().put(numbers);
            out.write(bytes.array());
        }
    }
}
