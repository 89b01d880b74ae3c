package dev.inarow.bench.tune;

import dev.inarow.internal.heuristic.nnue.FeatureSet;
import dev.inarow.internal.heuristic.nnue.NnueWeights;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.SplittableRandom;

/**
 * Fits {@link NnueWeights} to training examples by minibatch gradient descent on the cross-entropy: the value network
 * to the expected results, and the policy to the best moves.
 */
final class NetworkTrainer {
    private static final int BATCH = 1024;
    private static final int UNITS = NnueWeights.HIDDEN_UNITS;

    /** The policy has few weights and costs much, so it learns from only one example in so many. */
    private static final int EXAMPLES_PER_POLICY = 4;

    private final NnueWeights weights;
    private final AdamLayer rows;
    private final AdamLayer hidden;
    private final AdamLayer output;
    private final AdamLayer policy;
    private final SplittableRandom random;
    private final int width;

    // The last example's forward pass: both accumulators, clipped and with a 1 for the bias; the hidden units likewise;
    // and each move's odds.
    private final float[] sums;
    private final float[] inputs;
    private final float[] inputGradients;
    private final float[] units = new float[UNITS + 1];
    private float[] odds = new float[0];

    NetworkTrainer(FeatureSet featureSet, NnueWeights weights, long seed) {
        this.weights = weights;
        width = weights.width();
        // The limits keep the packed accumulators of Nnue from overflowing.
        rows = new AdamLayer(weights.rows(), width, 8, featureSet::factors);
        hidden = new AdamLayer(weights.hidden(), 1, 4, row -> new int[0]);
        output = new AdamLayer(weights.output(), 1, 8, row -> new int[0]);
        policy = new AdamLayer(weights.policy(), 1, 16, featureSet::moveFactors);
        random = new SplittableRandom(seed);
        sums = new float[2 * width];
        inputs = new float[2 * width + 1];
        inputGradients = new float[2 * width + 1];
        inputs[2 * width] = 1;
        units[UNITS] = 1;
    }

    static NetworkTrainer untrained(FeatureSet featureSet) {
        NnueWeights weights = featureSet.blank();
        Random random = new Random(1);
        randomise(weights.rows(), 0.01, 0.02, random);
        randomise(weights.hidden(), 0, 0.2, random);
        randomise(weights.output(), 0, 0.2, random);
        return new NetworkTrainer(featureSet, weights, 1);
    }

    private static void randomise(float[] layer, double mean, double spread, Random random) {
        for (int i = 0; i < layer.length; i++) {
            layer[i] = (float) (mean + spread * random.nextGaussian());
        }
    }

    NnueWeights weights() {
        return weights;
    }

    /** Trains on random batches of the examples. The learning rate falls in a straight line to zero. */
    void learn(List<TrainingExample> examples, int batches, double rate) {
        for (int batch = 0; batch < batches; batch++) {
            for (int i = 0; i < BATCH; i++) {
                TrainingExample example = examples.get(random.nextInt(examples.size()));
                learnValue(example, (float) (predict(example) - example.expectedResult()) / BATCH);
                if (i % EXAMPLES_PER_POLICY == 0 && example.moves().length > 0) {
                    learnPolicy(example, weighMoves(example));
                }
            }
            double size = rate * (batches - batch) / batches;
            List.of(rows, hidden, output).forEach(layer -> layer.step(size));
            policy.step(4 * size);
        }
    }

    String losses(List<TrainingExample> examples) {
        double value = examples.stream()
                .mapToDouble(example -> Math.pow(predict(example) - example.expectedResult(), 2))
                .average()
                .orElse(0);
        double moves = examples.stream()
                .filter(example -> example.moves().length > 0)
                .mapToDouble(example -> Math.log(weighMoves(example)) - Math.log(odds[0]))
                .average()
                .orElse(0);
        return String.format(Locale.ROOT, "value error %.4f, policy loss %.3f", Math.sqrt(value), moves);
    }

    /** Runs the forward pass, and returns the result that the network expects, from 0 to 1. */
    double predict(TrainingExample example) {
        Arrays.fill(sums, 0);
        sum(example.mover(), 0);
        sum(example.other(), width);
        for (int i = 0; i < sums.length; i++) {
            inputs[i] = sums[i] < 0 ? 0 : sums[i] > NnueWeights.CLIP ? NnueWeights.CLIP : sums[i];
        }
        float logit = output.weights[UNITS];
        for (int unit = 0; unit < UNITS; unit++) {
            float total = 0;
            for (int i = 0; i < inputs.length; i++) {
                total += inputs[i] * hidden.weights[unit * inputs.length + i];
            }
            units[unit] = Math.max(0, total);
            logit += units[unit] * output.weights[unit];
        }
        return 1 / (1 + Math.exp(-logit));
    }

    private void sum(char[] features, int at) {
        for (int i = 0; i < width; i += 4) {
            float first = 0;
            float second = 0;
            float third = 0;
            float fourth = 0;
            for (char feature : features) {
                first += rows.weights[feature * width + i];
                second += rows.weights[feature * width + i + 1];
                third += rows.weights[feature * width + i + 2];
                fourth += rows.weights[feature * width + i + 3];
            }
            sums[at + i] = first;
            sums[at + i + 1] = second;
            sums[at + i + 2] = third;
            sums[at + i + 3] = fourth;
        }
    }

    /** Backpropagates the error of the last {@link #predict} into the gradients. */
    private void learnValue(TrainingExample example, float error) {
        Arrays.fill(inputGradients, 0);
        for (int unit = 0; unit <= UNITS; unit++) {
            output.gradient[unit] += error * units[unit];
            if (unit < UNITS && units[unit] > 0) {
                float unitGradient = error * output.weights[unit];
                for (int i = 0; i < inputs.length; i++) {
                    hidden.gradient[unit * inputs.length + i] += unitGradient * inputs[i];
                    inputGradients[i] += unitGradient * hidden.weights[unit * inputs.length + i];
                }
            }
        }
        for (int i = 0; i < sums.length; i++) {
            if (sums[i] == inputs[i]) {
                for (char feature : i < width ? example.mover() : example.other()) {
                    rows.gradient[feature * width + i % width] += inputGradients[i];
                }
            }
        }
    }

    /** Fills in {@link #odds}, and returns their sum. */
    private float weighMoves(TrainingExample example) {
        int count = example.moves().length / example.featuresPerMove();
        odds = odds.length < count ? new float[count] : odds;
        float total = 0;
        for (int move = 0; move < count; move++) {
            float priority = 0;
            for (int i = 0; i < example.featuresPerMove(); i++) {
                priority += policy.weights[example.moves()[move * example.featuresPerMove() + i]];
            }
            odds[move] = (float) Math.exp(priority);
            total += odds[move];
        }
        return total;
    }

    private void learnPolicy(TrainingExample example, float total) {
        for (int move = 0, at = 0; at < example.moves().length; move++) {
            float error = (odds[move] / total - (move == 0 ? 1 : 0)) * EXAMPLES_PER_POLICY / BATCH;
            for (int i = 0; i < example.featuresPerMove(); i++) {
                policy.gradient[example.moves()[at++]] += error;
            }
        }
    }
}
