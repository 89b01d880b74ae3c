package dev.inarow.internal.learning.algorithm;

import dev.inarow.internal.learning.model.LayerPass;
import dev.inarow.internal.learning.model.NetworkPass;
import dev.inarow.internal.learning.model.NeuralLayer;
import dev.inarow.internal.learning.model.NeuralNet;
import dev.inarow.internal.learning.model.RatedMoves;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** Fits a {@link NeuralNet} to examples by backpropagation, for one thread. The loss is the cross-entropy of the value and that of the policy. */
final class NeuralFitter {
    static final float POLICY_WEIGHT = 0.5f;

    private final Map<NeuralLayer, LayerOptimiser> optimisers = new LinkedHashMap<>();
    private final NetworkPass network;
    private final RatedMoves priors;

    NeuralFitter(NeuralNet net) {
        net.layers().forEach(layer -> optimisers.put(layer, new LayerOptimiser(layer)));
        network = new NetworkPass(net);
        priors = new RatedMoves(net.rules());
    }

    void learn(List<Example> batch, float rate) {
        addGradient(batch);
        optimisers.values().forEach(optimiser -> optimiser.step(rate));
    }

    void addGradient(List<Example> batch) {
        optimisers.values().stream().skip(1).forEach(LayerOptimiser::transpose);
        batch.forEach(this::addGradient);
    }

    LayerOptimiser optimiserOf(NeuralLayer layer) {
        return Objects.requireNonNull(optimisers.get(layer));
    }

    private void addGradient(Example example) {
        network.embedding().list(example.features());
        priors.count = example.cells().length;
        System.arraycopy(example.cells(), 0, priors.cells, 0, priors.count);
        float value = network.evaluate(example.mover(), priors);
        priors.softmax(1);

        LayerPass[] passes = network.layers(example.mover());
        float[] errors = optimiserOf(passes[passes.length - 1].layer).errors;
        Arrays.fill(errors, 0);
        errors[NeuralNet.VALUE] = value - example.value();
        for (int choice = 0; choice < priors.count; choice++) {
            errors[NeuralNet.logitOf(priors.cells[choice])] =
                    POLICY_WEIGHT * (priors.probabilities[choice] - example.shares()[choice]);
        }
        for (int layer = passes.length - 1; layer >= 0; layer--) {
            LayerOptimiser optimiser = optimiserOf(passes[layer].layer);
            optimiser.addGradient(passes[layer]);
            if (layer > 0) {
                optimiser.passBack(passes[layer - 1].outputs, optimiserOf(passes[layer - 1].layer).errors);
            }
        }
    }
}
