package dev.inarow.internal.solver.split;

import dev.inarow.internal.solver.prover.lines.LineState;
import java.util.Arrays;
import java.util.Comparator;

/** Where a search for a win spends its time, by first move. It is sampled from the state that the search plays on. */
final class EffortByMove {
    private final LineState state;
    private final int stonesAtStart;
    private final int[] samples;

    /** The state is at the search's start. */
    EffortByMove(LineState state) {
        this.state = state;
        stonesAtStart = state.stoneCount();
        samples = new int[state.table.cells];
    }

    void sample() {
        if (state.stoneCount() > stonesAtStart) {
            samples[state.placedAt(stonesAtStart)]++;
        }
    }

    /** Puts the moves that got the most time first, and leaves ties as they are. */
    int[] sort(int[] moves) {
        return Arrays.stream(moves)
                .boxed()
                .sorted(Comparator.comparingInt(move -> -samples[move]))
                .mapToInt(Integer::intValue)
                .toArray();
    }
}
