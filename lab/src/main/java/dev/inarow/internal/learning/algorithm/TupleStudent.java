package dev.inarow.internal.learning.algorithm;

import dev.inarow.internal.learning.model.ModelEvaluator;
import dev.inarow.internal.learning.model.RatedMoves;
import dev.inarow.internal.learning.model.TupleEvaluator;
import dev.inarow.internal.learning.model.TupleNet;

/** Changes an n-tuple network at once: its values by {@link TemporalCoherence}, and its policy by AdaGrad. */
final class TupleStudent implements Student {
    private static final float POLICY_STEP = 0.5f;

    /** The last of an entry's optimiser state: the sum of squared policy gradients, by which AdaGrad shrinks its steps. */
    private static final int SQUARED_GRADIENTS = 2;

    private final TupleNet net;
    private final TupleEvaluator evaluator;
    private final TemporalCoherence values;
    private final RatedMoves priors;

    TupleStudent(TupleNet net) {
        this.net = net;
        evaluator = net.newEvaluator();
        values = new TemporalCoherence(net, evaluator);
        priors = new RatedMoves(net.rules());
    }

    @Override
    public ModelEvaluator evaluator() {
        return evaluator;
    }

    /** Takes a gradient step on the cross-entropy between the visits and the policy. */
    @Override
    public void learnPolicy(RatedMoves visits) {
        evaluator.evaluate(priors);
        priors.softmax(1);
        for (int choice = 0; choice < priors.count; choice++) {
            int cell = priors.cells[choice];
            float gradient = visits.probabilities[choice] - priors.probabilities[choice];
            float step = POLICY_STEP * gradient / (float) Math.sqrt(evaluator.tuplesOn(cell));
            for (int nth = 0; nth < evaluator.tuplesOn(cell); nth++) {
                float squares =
                        net.weights[evaluator.entryOfTupleOn(cell, nth) + net.optimiserOffset + SQUARED_GRADIENTS] +=
                                gradient * gradient;
                net.weights[evaluator.policyWeightIndex(cell, nth)] += step / (float) Math.sqrt(1 + squares);
            }
        }
    }

    @Override
    public void learnValue(float targetForX, boolean wasSearched, float alpha) {
        values.moveTowards(targetForX, alpha);
    }
}
