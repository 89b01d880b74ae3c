package dev.inarow.internal.heuristic.nnue;

import dev.inarow.internal.runtime.store.StoredFile;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.Objects;

/**
 * The weights of an {@link Nnue} as real numbers, which is how they are trained, and their file format.
 *
 * <pre>
 *   the mover's features -- sum of rows --+
 *                                         +-- clipped ReLU -- 16 hidden units, ReLU -- log-odds of winning
 *   the other's features -- sum of rows --+
 *
 *   a move's features ----- sum of entries in the policy ----------------------------- the move's priority
 * </pre>
 *
 * @param width the length of one side's accumulator
 * @param rows {@code width} numbers for each feature
 * @param hidden for each hidden unit, a weight for each input and then its bias
 * @param output a weight for each hidden unit and then the bias
 * @param policy one logit for each feature of a move
 */
@SuppressWarnings("ArrayRecordComponent") // Training changes them in place.
public record NnueWeights(int width, float[] rows, float[] hidden, float[] output, float[] policy) {
    public static final int HIDDEN_UNITS = 16;
    /** The clipped ReLU holds each input between 0 and this. */
    public static final int CLIP = 4;

    public static final StoredFile FORMAT = new StoredFile("weights", 1);

    /** A file holds each weight times this, rounded to 16 bits. */
    static final int SCALE = 1024;

    public static NnueWeights zero(int width, int features, int moveFeatures) {
        return new NnueWeights(
                width,
                new float[features * width],
                new float[HIDDEN_UNITS * (2 * width + 1)],
                new float[HIDDEN_UNITS + 1],
                new float[moveFeatures]);
    }

    /** Reads the weights that ship in the jar under this name. */
    public static NnueWeights bundled(String name) {
        try (InputStream in = Objects.requireNonNull(NnueWeights.class.getResourceAsStream(name + ".weights"), name)) {
            return of(FORMAT.open(in.readAllBytes(), name).body());
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    public static NnueWeights of(ByteBuffer body) {
        NnueWeights weights = zero(body.getInt(), body.getInt(), body.getInt());
        for (float[] layer : weights.layers()) {
            short[] stored = new short[layer.length];
            body.asShortBuffer().get(stored);
            body.position(body.position() + Short.BYTES * stored.length);
            for (int i = 0; i < layer.length; i++) {
                layer[i] = (float) stored[i] / SCALE;
            }
        }
        return weights;
    }

    public byte[] toBytes() {
        int numbers = layers().stream().mapToInt(layer -> layer.length).sum();
        ByteBuffer body = ByteBuffer.allocate(3 * Integer.BYTES + Short.BYTES * numbers);
        body.putInt(width).putInt(features()).putInt(policy.length);
        for (float[] layer : layers()) {
            for (float number : layer) {
                body.putShort((short) Math.max(Short.MIN_VALUE, Math.min(Short.MAX_VALUE, Math.round(number * SCALE))));
            }
        }
        return body.array();
    }

    public int features() {
        return rows.length / width;
    }

    public List<float[]> layers() {
        return List.of(rows, hidden, output, policy);
    }
}
