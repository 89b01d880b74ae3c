package dev.inarow.internal.learning.model;

import dev.inarow.internal.board.Board;
import java.util.Arrays;

/** Runs a {@link NeuralNet} on one position's features, and keeps what each layer made of them. For one thread. */
public final class NetworkPass {
    private final LayerPass embedding;

    /** By the side to move, less X: the layers in their order. */
    private final LayerPass[][] layers = new LayerPass[2][];

    public NetworkPass(NeuralNet net) {
        embedding = new LayerPass(net.embedding, 1 + net.features.inputs.count() + net.features.lines);
        Arrays.setAll(layers, side -> new LayerPass[] {
            embedding,
            new LayerPass(net.hidden.get(side), net.embedding.width),
            new LayerPass(net.output.get(side), net.hidden.get(side).width)
        });
    }

    /** Returns the first layer, whose inputs are the features. */
    public LayerPass embedding() {
        return embedding;
    }

    public LayerPass[] layers(int mover) {
        return layers[mover - Board.X];
    }

    /** Rates the moves, which must be listed as the features must, and returns the value for the mover. */
    public float evaluate(int mover, RatedMoves moves) {
        LayerPass[] passes = layers(mover);
        embedding.run();
        for (int layer = 1; layer < passes.length; layer++) {
            passes[layer].listPositive(passes[layer - 1].outputs);
            passes[layer].run();
        }
        float[] outputs = passes[passes.length - 1].outputs;
        for (int choice = 0; choice < moves.count; choice++) {
            moves.ratings[choice] = outputs[NeuralNet.logitOf(moves.cells[choice])];
        }
        // The hyperbolic tangent, for which the JVM has no fast form.
        return 1 - 2 / (1 + (float) Math.exp(2 * outputs[NeuralNet.VALUE]));
    }
}
