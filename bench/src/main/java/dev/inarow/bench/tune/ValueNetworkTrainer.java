package dev.inarow.bench.tune;

import static dev.inarow.internal.solver.gravity.ValueNetwork.HIDDEN;
import static dev.inarow.internal.solver.gravity.ValueNetwork.WIDTH;

import dev.inarow.internal.solver.gravity.LineFeatures;
import dev.inarow.internal.solver.gravity.ValueNetwork;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.List;
import java.util.Random;

/** Fits a {@link ValueNetwork} to labelled positions by least squares, in floating point. */
final class ValueNetworkTrainer {
    private static final int BATCH = 2048;
    private static final int MOST_COLUMNS = 64;
    private static final short END_OF_COLUMN = -1;

    /** The features of all columns lie in one array, since millions of examples must fit in memory. */
    @SuppressWarnings("ArrayRecordComponent") // Examples are never compared.
    record Example(short[] features, float label) {
        static Example of(int[][] columns, float label) {
            short[] features = new short
                    [Arrays.stream(columns)
                            .mapToInt(column -> column.length + 1)
                            .sum()];
            int count = 0;
            for (int[] column : columns) {
                for (int feature : column) {
                    features[count++] = (short) feature;
                }
                features[count++] = END_OF_COLUMN;
            }
            return new Example(features, label);
        }
    }

    private final Random random = new Random(1);
    private final AdamLayer features;
    private final AdamLayer hidden;
    private final AdamLayer output;

    // The last example's sums before ReLU, and the gradients on the way back.
    private final float[][] columnSums = new float[MOST_COLUMNS + 1][WIDTH];
    private final float[] pooled = new float[WIDTH];
    private final float[] hiddenSums = new float[HIDDEN];
    private final float[] hiddenGradient = new float[HIDDEN];
    private final float[] pooledGradient = new float[WIDTH];

    ValueNetworkTrainer() {
        // Features that are alike start alike, so that one that training never meets does no harm.
        float[] start = noise(LineFeatures.COUNT * WIDTH, 0.03);
        for (int feature = 0; feature < LineFeatures.COUNT; feature++) {
            System.arraycopy(start, LineFeatures.coarsen(feature) * WIDTH, start, feature * WIDTH, WIDTH);
        }
        features = new AdamLayer(
                start, WIDTH, limit(ValueNetwork.FEATURE_SCALE), feature -> new int[] {LineFeatures.coarsen(feature)});
        hidden = new AdamLayer(noise(WIDTH * HIDDEN, 0.1), HIDDEN, limit(ValueNetwork.HIDDEN_SCALE), row -> new int[0]);
        output = new AdamLayer(noise(HIDDEN, 0.1), HIDDEN, limit(ValueNetwork.OUTPUT_SCALE), row -> new int[0]);
    }

    private static float limit(int scale) {
        return (float) Byte.MAX_VALUE / scale;
    }

    private float[] noise(int count, double size) {
        float[] weights = new float[count];
        for (int i = 0; i < count; i++) {
            weights[i] = (float) (size * random.nextGaussian());
        }
        return weights;
    }

    /** The step size falls evenly to zero. */
    void learn(List<Example> examples, int batches, double rate) {
        for (int batch = 0; batch < batches; batch++) {
            for (int i = 0; i < BATCH; i++) {
                Example example = examples.get(random.nextInt(examples.size()));
                backward(example, forward(example) - example.label());
            }
            double size = rate * (batches - batch) / batches;
            features.step(size);
            hidden.step(size);
            output.step(size / 4);
        }
    }

    /** Returns the root of the mean squared error. */
    double error(List<Example> examples) {
        return Math.sqrt(examples.stream()
                .mapToDouble(example -> Math.pow(forward(example) - example.label(), 2))
                .average()
                .orElse(0));
    }

    private float forward(Example example) {
        Arrays.fill(pooled, 0);
        int column = 0;
        float[] sums = columnSums[0];
        Arrays.fill(sums, 0);
        for (short feature : example.features()) {
            if (feature == END_OF_COLUMN) {
                for (int i = 0; i < WIDTH; i++) {
                    pooled[i] += relu(sums[i]);
                }
                sums = columnSums[++column];
                Arrays.fill(sums, 0);
            } else {
                for (int i = 0; i < WIDTH; i++) {
                    sums[i] += features.weights[feature * WIDTH + i];
                }
            }
        }
        Arrays.fill(hiddenSums, 0);
        for (int input = 0; input < WIDTH; input++) {
            add(hidden.weights, input * HIDDEN, pooled[input], hiddenSums, 0);
        }
        float estimate = 0;
        for (int i = 0; i < HIDDEN; i++) {
            estimate += relu(hiddenSums[i]) * output.weights[i];
        }
        return estimate;
    }

    private void backward(Example example, float error) {
        for (int i = 0; i < HIDDEN; i++) {
            output.gradient[i] += error * relu(hiddenSums[i]);
            hiddenGradient[i] = error * output.weights[i] * step(hiddenSums[i]);
        }
        for (int input = 0; input < WIDTH; input++) {
            add(hiddenGradient, 0, pooled[input], hidden.gradient, input * HIDDEN);
            float gradient = 0;
            for (int i = 0; i < HIDDEN; i++) {
                gradient += hiddenGradient[i] * hidden.weights[input * HIDDEN + i];
            }
            pooledGradient[input] = gradient;
        }
        int column = 0;
        float[] gradients = toGradients(columnSums[0]);
        for (short feature : example.features()) {
            if (feature == END_OF_COLUMN) {
                gradients = toGradients(columnSums[++column]);
            } else {
                for (int i = 0; i < WIDTH; i++) {
                    features.gradient[feature * WIDTH + i] += gradients[i];
                }
            }
        }
    }

    /** Overwrites a column's sums with the gradients there. */
    private float[] toGradients(float[] sums) {
        for (int i = 0; i < WIDTH; i++) {
            sums[i] = pooledGradient[i] * step(sums[i]);
        }
        return sums;
    }

    private static void add(float[] source, int from, float factor, float[] target, int to) {
        for (int i = 0; i < HIDDEN; i++) {
            target[to + i] += factor * source[from + i];
        }
    }

    // These two have no branch, since none could be predicted.

    private static float relu(float value) {
        return (value + Math.abs(value)) / 2;
    }

    private static int step(float value) {
        return ~Float.floatToRawIntBits(value) >>> (Integer.SIZE - 1);
    }

    byte[] toBytes() {
        ByteBuffer body = ByteBuffer.allocate(features.weights.length + hidden.weights.length + HIDDEN);
        put(body, features, ValueNetwork.FEATURE_SCALE);
        put(body, hidden, ValueNetwork.HIDDEN_SCALE);
        put(body, output, ValueNetwork.OUTPUT_SCALE);
        return body.array();
    }

    private static void put(ByteBuffer body, AdamLayer layer, int scale) {
        for (float weight : layer.weights) {
            body.put((byte) Math.round(weight * scale));
        }
    }
}
