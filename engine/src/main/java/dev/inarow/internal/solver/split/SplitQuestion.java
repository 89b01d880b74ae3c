package dev.inarow.internal.solver.split;

import java.io.Serializable;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;

/** Can the attacker win after these moves? In the prover's games, some may be passes. */
record SplitQuestion(int attacker, List<Integer> moves) implements Serializable {
    static SplitQuestion of(int attacker, int[] moves) {
        return new SplitQuestion(attacker, Arrays.stream(moves).boxed().toList());
    }

    int[] cells() {
        return moves.stream().mapToInt(Integer::intValue).toArray();
    }

    SplitQuestion after(int move) {
        return new SplitQuestion(
                attacker, Stream.concat(moves.stream(), Stream.of(move)).toList());
    }
}
