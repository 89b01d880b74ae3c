package dev.inarow.bench.tune;

import dev.inarow.internal.alphabeta.Score;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;

/** A game, with what the search thought at each move. In a line of the log, a move is {@code cell[:best:score]}. */
record PlayedGame(String spec, List<Move> moves) {
    /** A move of the random opening has the score {@link Score#NONE}. */
    record Move(int cell, int best, int score) {
        static Move unsearched(int cell) {
            return new Move(cell, cell, Score.NONE);
        }

        @Override
        public String toString() {
            return score == Score.NONE ? String.valueOf(cell) : cell + ":" + best + ":" + score;
        }
    }

    static PlayedGame read(String line) {
        List<String> words = List.of(line.split(" ", -1));
        return new PlayedGame(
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
