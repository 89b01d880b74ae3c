package dev.inarow.internal.tuning.fitting;

import dev.inarow.internal.heuristic.nnue.FeatureSet;
import dev.inarow.internal.heuristic.nnue.Layer;
import dev.inarow.internal.heuristic.nnue.NnueWeights;
import dev.inarow.internal.runtime.budget.BudgetMeter;
import dev.inarow.internal.tuning.selfplay.SelfPlayGame;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.Stream;

/** Fits a network to games by minibatch gradient descent. Each thread takes a share of each batch. */
public final class Fitter {
    private static final int BATCH = 512;

    /** A smaller share would not repay adding up its gradient. */
    private static final int MIN_SHARE = 128;

    private static final int EXAMPLES_TO_MEASURE = 10_000;

    /** The rate rises over so many batches, while Adam's averages settle. */
    private static final int WARM_UP_BATCHES = 50;

    private final FeatureSet featureSet;
    private final NnueWeights rounded;
    private final List<AdamOptimiser> optimisers;
    private final SplittableRandom random;

    /** It changes the weights in place. */
    public Fitter(FeatureSet featureSet, NnueWeights weights, long seed) {
        this.featureSet = featureSet;
        rounded = NnueWeights.zero(featureSet);
        optimisers = featureSet.layers().stream()
                .map(layer -> new AdamOptimiser(layer, weights.of(layer), rounded.of(layer)))
                .toList();
        random = new SplittableRandom(seed);
    }

    /** Measures the network on a sample of the games' examples, of which there must be some. */
    public Losses losses(List<SelfPlayGame> games) {
        ExampleSampler sampler = new ExampleSampler(featureSet, rounded, new SplittableRandom(0));
        sampler.sample(games, (int) Math.min(EXAMPLES_TO_MEASURE, SelfPlayGame.examplesIn(games)));
        return sampler.objective.losses();
    }

    /** Learns from so many random examples, unless the meter stops it. The rate falls in a straight line to zero. */
    public void fit(List<SelfPlayGame> games, long examples, double rate, int threads, BudgetMeter meter) {
        List<ExampleSampler> samplers = Stream.generate(() -> new ExampleSampler(featureSet, rounded, random.split()))
                .limit(Math.min(threads, BATCH / MIN_SHARE))
                .toList();
        long batches = 1 + examples / BATCH;
        for (long batch = 0; batch < batches && !meter.isSpent(); batch++) {
            samplers.parallelStream().forEach(sampler -> sampler.sample(games, BATCH / samplers.size()));
            double share = Math.min(1, (batch + 1.0) / WARM_UP_BATCHES) * (batches - batch) / batches;
            optimisers.forEach(optimiser -> optimiser.step(gather(samplers, optimiser.layer()), rate * share));
        }
    }

    /** Moves all the samplers' gradients into the first one's. */
    private static float[] gather(List<ExampleSampler> samplers, Layer layer) {
        float[] total = samplers.get(0).gradient.of(layer);
        for (ExampleSampler sampler : samplers.subList(1, samplers.size())) {
            float[] part = sampler.gradient.of(layer);
            for (int i = 0; i < total.length; i++) {
                total[i] += part[i];
            }
            Arrays.fill(part, 0);
        }
        return total;
    }
}
