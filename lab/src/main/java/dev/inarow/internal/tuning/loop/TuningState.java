package dev.inarow.internal.tuning.loop;

import dev.inarow.internal.heuristic.nnue.NnueWeights;
import java.util.List;
import java.util.stream.Stream;

/**
 * How far a run has come.
 *
 * @param best the network that plays the games
 * @param candidate the one that goes on learning, whether or not it has passed the gate
 */
record TuningState(List<RoundSummary> rounds, NnueWeights best, NnueWeights candidate) {
    TuningState after(RoundSummary round, NnueWeights fitted) {
        return new TuningState(
                Stream.concat(rounds.stream(), Stream.of(round)).toList(), round.isPromoted() ? fitted : best, fitted);
    }
}
