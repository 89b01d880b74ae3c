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

final class NumberingTest {
    /** Returns what the sites hold in each position of some random games. */
    private static List<int[]> positions(Rules rules, Sites sites) {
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
            int[] contents = new int[sites.count()];
            for (int site = 0; site < contents.length; site++) {
                contents[site] = sites.content(board, site);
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
        Sites sites = new Sites(rules);
        List<int[]> positions = positions(rules, sites);
        for (List<int[]> group : TuplePlan.of(rules, 8)) {
            Numbering numbering = new Numbering(sites, group);
            Map<List<Integer>, Long> numbers = new HashMap<>();
            for (int[] contents : positions) {
                for (int[] tuple : group) {
                    numbers.computeIfAbsent(
                            Arrays.stream(tuple)
                                    .mapToObj(site -> contents[site])
                                    .toList(),
                            shape -> IntStream.range(0, tuple.length)
                                    .mapToLong(place -> (long) shape.get(place) * numbering.steps[place])
                                    .sum());
                }
            }
            assertThat(numbers.values()).doesNotHaveDuplicates().allMatch(number -> number < numbering.shapes);
        }
    }

    @Test
    void aColumnTakesLittleMoreRoomThanItsShapes() {
        Rules rules = SpecReader.read("connect4");
        Numbering numbering = new Numbering(new Sites(rules), List.<int[]>of(new int[] {14, 0, 21, 7}));
        assertThat(numbering.steps).containsExactly(4, 1, 8, 2);
        assertThat(numbering.shapes).isEqualTo(46);
    }
}
