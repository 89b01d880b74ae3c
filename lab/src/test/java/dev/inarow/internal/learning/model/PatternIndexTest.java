package dev.inarow.internal.learning.model;

import static org.assertj.core.api.Assertions.assertThat;

import dev.inarow.internal.board.Board;
import dev.inarow.internal.board.Rules;
import dev.inarow.internal.notation.SpecReader;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

final class PatternIndexTest {
    /** Returns what the inputs hold in each position of some random games. */
    private static List<int[]> positions(Rules rules, TupleInputs inputs) {
        List<int[]> positions = new ArrayList<>();
        Board board = rules.newBoard();
        Random random = new Random(1);
        while (positions.size() < 1000) {
            int[] moves = board.legalMoves();
            if (moves.length == 0) {
                board = rules.newBoard();
            } else {
                board.play(moves[random.nextInt(moves.length)]);
            }
            int[] contents = new int[inputs.count()];
            for (int input = 0; input < contents.length; input++) {
                contents[input] = inputs.content(board, input);
            }
            positions.add(contents);
        }
        return positions;
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "connect4",
                "mnk:3,9,5,gravity",
                "mnk:1,12,4,gravity",
                "mnk:2,60,5,gravity",
                "mnk:12,9,6,gravity",
                "mnk:4,4,4",
                "ultimate"
            })
    void noTwoShapesOfAGroupShareANumber(String spec) {
        Rules rules = SpecReader.read(spec);
        TupleInputs inputs = new TupleInputs(rules);
        List<int[]> positions = positions(rules, inputs);
        for (List<int[]> group : TupleLayout.of(rules, 8)) {
            PatternIndex index = new PatternIndex(inputs, group);
            Map<List<Integer>, Long> weights = new HashMap<>();
            for (int[] contents : positions) {
                for (int[] tuple : group) {
                    weights.computeIfAbsent(
                            Arrays.stream(tuple)
                                    .mapToObj(input -> contents[input])
                                    .toList(),
                            pattern -> IntStream.range(0, tuple.length)
                                    .mapToLong(place -> (long) pattern.get(place) * index.steps[place])
                                    .sum());
                }
            }
            assertThat(weights.values()).doesNotHaveDuplicates().allMatch(number -> number < index.patterns);
        }
    }

    @Test
    void aColumnTakesLittleMoreRoomThanItsShapes() {
        Rules rules = SpecReader.read("connect4");
        PatternIndex index = new PatternIndex(new TupleInputs(rules), List.<int[]>of(new int[] {14, 0, 21, 7}));
        assertThat(index.steps).containsExactly(4, 1, 8, 2);
        assertThat(index.patterns).isEqualTo(46);
    }
}
