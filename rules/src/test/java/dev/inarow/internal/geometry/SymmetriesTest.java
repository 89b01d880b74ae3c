package dev.inarow.internal.geometry;

import static org.assertj.core.api.Assertions.assertThat;

import dev.inarow.internal.notation.SpecReader;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

final class SymmetriesTest {
    /** Stored files number the maps, so their order matters too. */
    @ParameterizedTest
    @ValueSource(
            strings = {
                "mnk:5,1,2",
                "mnk:1,5,2",
                "mnk:2,2,2",
                "mnk:4,3,3",
                "connect4",
                "ultimate",
                "cube:4,1",
                "cube:2,2",
                "cube:2,4",
                "cube:3,3",
                "cube:3,4",
                "cube:4,3",
                "cube:5,2",
                "cube:6,2",
                "cube:7,3"
            })
    void subgroupsAreThoseOfTheNaiveClosureInItsOrder(String spec) {
        Symmetries symmetries = SpecReader.read(spec).symmetries();
        List<int[]> generators = symmetries.generators();
        for (int limit : new int[] {1, 2, 8, 48, 192}) {
            List<List<Integer>> expected = IntStream.rangeClosed(0, generators.size())
                    .mapToObj(used -> closure(generators.get(0).length, generators.subList(0, used), limit))
                    .takeWhile(maps -> maps.size() <= limit)
                    .reduce((smaller, larger) -> larger)
                    .orElseThrow();
            assertThat(symmetries.subgroup(limit).stream()
                            .map(map -> Arrays.stream(map).boxed().toList())
                            .toList())
                    .isEqualTo(expected);
            assertThat(symmetries.areAtMost(limit))
                    .isEqualTo(symmetries.order().compareTo(BigInteger.valueOf(limit)) <= 0);
        }
    }

    private static List<List<Integer>> closure(int cells, List<int[]> generators, int limit) {
        List<List<Integer>> maps = new ArrayList<>();
        maps.add(IntStream.range(0, cells).boxed().toList());
        for (int next = 0; next < maps.size() && maps.size() <= limit; next++) {
            for (int[] generator : generators) {
                List<Integer> composed =
                        maps.get(next).stream().map(cell -> generator[cell]).toList();
                if (!maps.contains(composed)) {
                    maps.add(composed);
                }
            }
        }
        return maps;
    }
}
