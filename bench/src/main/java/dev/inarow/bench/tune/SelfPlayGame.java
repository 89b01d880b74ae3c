package dev.inarow.bench.tune;

import dev.inarow.internal.heuristic.pvs.HeuristicScore;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;

/** A game, with what the search thought at each move. In a line of the log, a move is {@code cell[:best:score]}. */
record SelfPlayGame(String spec, List<Move> moves) {
    /** A move of the random opening has the score {@link HeuristicScore#NONE}. */
    record Move(int cell, int best, int score) {
        static Move unsearched(int cell) {
            return new Move(cell, cell, HeuristicScore.NONE);
        }

        @Override
        public String toString() {
            return score == HeuristicScore.NONE ? String.valueOf(cell) : cell + ":" + best + ":" + score;
        }
    }

    static SelfPlayGame read(String line) {
        List<String> words = List.of(line.split(" ", -1));
        return new SelfPlayGame(
                words.get(0),
                words.stream()
                        .skip(1)
                        .map(word -> Arrays.stream(word.split(":", -1))
                                .mapToInt(Integer::parseInt)
                                .toArray())
                        .map(parts ->
                                parts.length == 1 ? Move.unsearched(parts[0]) : new Move(parts[0], parts[1], parts[2]))
                        .toList());
    }

    String line() {
        return spec + moves.stream().map(move -> " " + move).collect(Collectors.joining());
    }
}
