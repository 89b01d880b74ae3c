package dev.inarow.internal.heuristic.nnue;

import dev.inarow.input.InputException;
import dev.inarow.internal.runtime.store.StoredFile;
import dev.inarow.internal.text.Wording;
import java.nio.ByteBuffer;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Random;

/**
 * The weights of an engine's network as real numbers, which is how they are trained and stored. The body of a file has
 * the {@link #positionsLearned} as a long, and then for each layer its rows and its width as ints, and its weights as
 * floats.
 */
public final class NnueWeights {
    public static final StoredFile FORMAT = new StoredFile("network", 1);

    private final Map<Layer, float[]> layers = new LinkedHashMap<>();
    private long positionsLearned;

    private NnueWeights(FeatureSet featureSet) {
        featureSet.layers().forEach(layer -> layers.put(layer, new float[layer.size()]));
    }

    public static NnueWeights zero(FeatureSet featureSet) {
        return new NnueWeights(featureSet);
    }

    public static NnueWeights random(FeatureSet featureSet, long seed) {
        NnueWeights weights = zero(featureSet);
        Random random = new Random(seed);
        weights.layers.forEach((layer, numbers) -> {
            for (int i = 0; i < numbers.length; i++) {
                numbers[i] = (float) (layer.spread() * random.nextGaussian());
            }
        });
        return weights;
    }

    /** Throws an {@link InputException} if the file is another engine's, or damaged. */
    public static NnueWeights of(FeatureSet featureSet, StoredFile.Contents contents, String name) {
        if (!contents.spec().equals(featureSet.name())) {
            throw new InputException(name + " is a network for " + Wording.quote(contents.spec())
                    + ", and this game needs one for " + featureSet.name() + ".");
        }
        return of(featureSet, contents.body(), name);
    }

    /** Reads the rest of the buffer, as {@link #toBytes} wrote it. */
    public static NnueWeights of(FeatureSet featureSet, ByteBuffer body, String name) {
        NnueWeights weights = zero(featureSet);
        if (body.remaining() != weights.bytes()) {
            throw FORMAT.damaged(name, "it has not the size of a network for " + featureSet.name());
        }
        weights.positionsLearned = body.getLong();
        weights.layers.forEach((layer, numbers) -> {
            boolean fits = body.getInt() == layer.rows() && body.getInt() == layer.width();
            body.asFloatBuffer().get(numbers);
            body.position(body.position() + Float.BYTES * numbers.length);
            if (!fits || !areWithin(numbers, layer.limit())) {
                throw FORMAT.damaged(name, "its layer " + layer.name() + " has another shape or too large a weight");
            }
        });
        return weights;
    }

    private static boolean areWithin(float[] numbers, float limit) {
        boolean within = true;
        for (float number : numbers) {
            within &= number >= -limit && number <= limit;
        }
        return within;
    }

    public byte[] toBytes() {
        ByteBuffer body = ByteBuffer.allocate(bytes()).putLong(positionsLearned);
        layers.forEach((layer, numbers) -> {
            body.putInt(layer.rows()).putInt(layer.width()).asFloatBuffer().put(numbers);
            body.position(body.position() + Float.BYTES * numbers.length);
        });
        return body.array();
    }

    private int bytes() {
        int bytes = Long.BYTES;
        for (Layer layer : layers.keySet()) {
            bytes += 2 * Integer.BYTES + Float.BYTES * layer.size();
        }
        return bytes;
    }

    /** Returns the layer's weights themselves, row after row. Training changes them in place. */
    public float[] of(Layer layer) {
        return Objects.requireNonNull(layers.get(layer));
    }

    /** Returns the layer's weights times its scale, as whole numbers. */
    public int[] rounded(Layer layer) {
        float[] numbers = of(layer);
        int[] rounded = new int[numbers.length];
        for (int i = 0; i < rounded.length; i++) {
            rounded[i] = Math.round(numbers[i] * layer.scale());
        }
        return rounded;
    }

    /** Counts the different positions that it was trained on. The more there were, the less a new one should sway it. */
    public long positionsLearned() {
        return positionsLearned;
    }

    public void addPositionsLearned(long positions) {
        positionsLearned += positions;
    }
}
