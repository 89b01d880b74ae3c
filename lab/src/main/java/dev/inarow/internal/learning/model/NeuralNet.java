package dev.inarow.internal.learning.model;

import dev.inarow.internal.board.Rules;
import dev.inarow.internal.heuristic.simd.MatrixKernels;
import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;

/**
 * A neural network in the manner of the engines': the patterns on the lines pick learned vectors, whose sum gives a value
 * and a policy. Unlike a {@link TupleNet}, it can learn how threats on distant lines bear on each other.
 *
 * <pre>
 *   {@link NeuralFeatures} -- sum of rows, ReLU -- the mover's hidden layer, ReLU --+-- tanh -- the value for the mover
 *                                                                                   +-- a logit for each cell
 * </pre>
 */
public final class NeuralNet implements Model {
    /** The output that is the value. */
    public static final int VALUE = 0;

    private static final int CHANNELS = 128;
    private static final int HIDDEN_UNITS = 64;
    private static final double FIRST_DEVIATION = 0.05;

    final NeuralFeatures features;
    final NeuralLayer embedding;

    // Each is indexed by the side to move, less X.
    final List<NeuralLayer> hidden;
    final List<NeuralLayer> output;

    private final Rules rules;

    private NeuralNet(Rules rules, int channels, int units, boolean forTraining) {
        this.rules = rules;
        features = new NeuralFeatures(rules);
        int outputs = (1 + rules.grid().size() / MatrixKernels.WIDE_BLOCK) * MatrixKernels.WIDE_BLOCK;
        embedding = new NeuralLayer(features.count(), channels, forTraining);
        hidden = List.of(new NeuralLayer(channels, units, forTraining), new NeuralLayer(channels, units, forTraining));
        output = List.of(new NeuralLayer(units, outputs, forTraining), new NeuralLayer(units, outputs, forTraining));
    }

    /** Makes a network that rates all positions and moves alike, since its output layers are 0. */
    public static NeuralNet untrained(Rules rules) {
        NeuralNet net = new NeuralNet(rules, CHANNELS, HIDDEN_UNITS, true);
        Random random = new Random(1);
        net.embedding.randomise(FIRST_DEVIATION, random);
        net.hidden.forEach(layer -> layer.randomise(Math.sqrt(2.0 / CHANNELS), random));
        return net;
    }

    static NeuralNet read(Rules rules, DataInput in, boolean forTraining) throws IOException {
        NeuralNet net = new NeuralNet(rules, readWidth(in), readWidth(in), forTraining);
        for (NeuralLayer layer : net.layers()) {
            layer.read(in);
        }
        return net;
    }

    private static int readWidth(DataInput in) throws IOException {
        int width = in.readChar();
        if (width == 0 || width % MatrixKernels.WIDE_BLOCK != 0) {
            throw new IOException("a layer has an impossible width");
        }
        return width;
    }

    @Override
    public void write(DataOutput out, boolean forTraining) throws IOException {
        out.writeChar(embedding.width);
        out.writeChar(hidden.get(0).width);
        for (NeuralLayer layer : layers()) {
            layer.write(out, forTraining);
        }
    }

    /** Returns which output rates a move on this cell. */
    public static int logitOf(int cell) {
        return VALUE + 1 + cell;
    }

    public List<NeuralLayer> layers() {
        return Stream.of(List.of(embedding), hidden, output)
                .flatMap(List::stream)
                .toList();
    }

    @Override
    public Rules rules() {
        return rules;
    }

    @Override
    public NeuralEvaluator newEvaluator() {
        return new NeuralEvaluator(this);
    }

    @Override
    public boolean ratesByValue() {
        return false;
    }

    /** Counts the features. */
    @Override
    public long states() {
        return features.count();
    }
}
