package dev.inarow.internal.solver.gravity;

import dev.inarow.internal.runtime.store.StoredFile;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.util.Objects;

/**
 * The weights of a small network that estimates a four-in-a-row position with gravity, on the scale of
 * {@link Estimates}. It changes only the order of the search, never an answer. An {@link Evaluator} runs it.
 *
 * <pre>
 *   each column's LineFeatures --sum, ReLU--> sum over the columns --weights, ReLU--> hidden --weights--> estimate
 * </pre>
 *
 * <p>A file holds a byte for each weight: the features', the hidden layer's, and then the output's.
 */
public final class ValueNetwork {
    public static final StoredFile FORMAT = new StoredFile("gravity-weights", 1);

    // The neurons of each column, and of the hidden layer.
    public static final int WIDTH = 64;
    public static final int HIDDEN = 32;

    // A stored byte is a weight times its scale.
    public static final int FEATURE_SCALE = 128;
    public static final int HIDDEN_SCALE = 128;
    public static final int OUTPUT_SCALE = 128;

    // Java 17 has no vector instructions to offer, so several numbers share a long, each in a lane of its own.
    static final int LANES = 4;
    static final int LANE_BITS = Long.SIZE / LANES;
    static final int WORDS = WIDTH / LANES;

    /** For each feature, {@link #WORDS} words. */
    final long[] features = new long[LineFeatures.COUNT * WORDS];

    /** For each input, a word for every two neurons, since products need lanes of twice the width. */
    final long[] hidden = new long[WIDTH * HIDDEN / 2];

    final int[] output = new int[HIDDEN];

    public ValueNetwork(ByteBuffer body) {
        for (int i = 0; i < features.length * LANES; i++) {
            features[i / LANES] += (long) body.get() << (i % LANES * LANE_BITS);
        }
        for (int i = 0; i < WIDTH * HIDDEN; i++) {
            hidden[i / 2] += (long) body.get() << (i % 2 * Integer.SIZE);
        }
        for (int i = 0; i < HIDDEN; i++) {
            output[i] = body.get();
        }
    }

    /** Returns the network that ships in the jar, which is read once. */
    static ValueNetwork bundled() {
        return Bundled.NETWORK;
    }

    private static final class Bundled {
        private static final String FILE = "gravity.weights";
        static final ValueNetwork NETWORK = read();

        private static ValueNetwork read() {
            try (InputStream in = Objects.requireNonNull(ValueNetwork.class.getResourceAsStream(FILE), FILE)) {
                return new ValueNetwork(FORMAT.open(in.readAllBytes(), FILE).body());
            } catch (IOException failure) {
                throw new UncheckedIOException(failure);
            }
        }
    }
}
