package dev.inarow.internal.split;

import java.io.Serializable;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;

/** Can the attacker win after these moves? In the prover's games, some may be passes. */
record Question(int attacker, List<Integer> moves) implements Serializable {
    static Question of(int attacker, int[] moves) {
        return new Question(attacker, Arrays.stream(moves).boxed().toList());
    }

    int[] cells() {
        return moves.stream().mapToInt(Integer::intValue).toArray();
    }

    Question after(int move) {
        return new Question(
                attacker, Stream.concat(moves.stream(), Stream.of(move)).toList());
    }
}
