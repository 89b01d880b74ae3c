package dev.inarow.checker;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Zones worked out on paper. Each is written as the level of every cell, with a dot for none. */
final class ZoneTest {
    private static Input input(String words) {
        return new Input(new ByteArrayInputStream(ProofFiles.assemble(words)));
    }

    private static Zone zone(String levels) {
        Zone zone = new Zone(levels.length());
        IntStream.range(0, levels.length())
                .filter(cell -> levels.charAt(cell) != '.')
                .forEach(cell -> zone.limit(cell, levels.charAt(cell) - '0'));
        return zone;
    }

    private static String levels(Zone zone, int cells) {
        return IntStream.range(0, cells)
                .mapToObj(cell -> zone.levelOf(cell) > 126 ? "." : String.valueOf(zone.levelOf(cell)))
                .collect(joining());
    }

    /** The board is one row, with three in a row to win. Symmetry 1 is the mirror. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            1 6 2 5 | X wins  | END                                                             | 1...1..
            1 0 2 8 | X wins  | END                                                             | ...13322.
            7 8 6 0 | X wins  | END                                                             | .22331...
            1 0 2 8 | X wins  | m3 END                                                          | ...13322.
            2 8 3   | X wins  | FORCED END                                                      | .1..1211.
            2 8 3   | X wins  | REPLIES 1 END r1 END 0 0 0                                      | .1..1211.
            2 8 3   | X wins  | REPLIES r1 END r4 END 3 5 6 7 0 0                               | .1..1111.
            2 8 3   | X wins  | REPLIES 1 END! r1 END 0 r6 LIKE 2 0 r7 LIKE 2 0 r4 END 0 r5 END 0 0 0 | .1..1211.
            2 0 3   | X wins  | REPLIES 1 END! r1 END 0 r4 LIKE 2 0 r5 LIKE 2 0 r6 LIKE 2 0 0 0 | .1..122
            2 0 3   | X wins  | REPLIES 1 END r1 END 0 r4 END 0 r5 END 0 r6 END 0 0 0           | .1..122
            1       | X holds | POTENTIAL                                                       | ..111
            1       | X holds | END                                                             | ...
            ''      | X holds | STEAL 0                                                         | 111
            ''      | O holds | PAIRS 1 0 1 END                                                 | 11.
            ''      | O holds | REPLIES r0 m1 END 0 1 1 0                                       | 11.
            ''      | O holds | REPLIES r0 m2! END r2 SAME 3 1 0 0 0                            | 1.1
            2       | O holds | m1 REPLIES r3 m4 END r4 m3 END 0 0 0                            | .1.11
            """)
    void eachStepHasItsZone(String moves, String claim, String strategy, String expected) {
        int cells = expected.length();
        Game game = new Game("mnk:" + cells + ",1,3");
        String mirror = IntStream.range(0, cells)
                .mapToObj(cell -> String.valueOf(cells - 1 - cell))
                .collect(joining(" "));
        List<Symmetry> symmetries = List.of(Symmetry.identity(game), Symmetry.read(game, input(mirror)));
        int hero = claim.startsWith("X") ? Board.X : Board.O;
        List<Integer> played = Arrays.stream(moves.split(" ", -1))
                .filter(move -> !move.isEmpty())
                .map(Integer::valueOf)
                .toList();
        Zone zone = new LineJudge(new Walk(input(strategy), game, symmetries, hero, claim.endsWith("wins")))
                .check(Lines.after(game, hero, SetUp.emptyBoard(game), played));
        assertThat(levels(zone, cells)).isEqualTo(expected);
    }

    @ParameterizedTest
    @CsvSource({"1, 1123.", "2, 1223.", "3, 1233.", "4, 1234."})
    void aStoneLowersTheLevelsFromItsOwnUp(int cell, String expected) {
        Zone zone = zone("1234.");
        zone.addStoneOn(cell);
        assertThat(levels(zone, 5)).isEqualTo(expected);
    }

    @Test
    void aBranchThatBearsAStoneCountsOneLevelLower() {
        assertThat(levels(zone("....2").include(zone("123.4"), true), 5)).isEqualTo("112.2");
        assertThat(levels(zone("....2").include(zone("123.4"), false), 5)).isEqualTo("123.2");
    }

    @Test
    void aLevelTooHighToHoldIsLoweredAndNotLost() {
        assertThat(levels(new Zone(1).limit(0, 127), 1)).isEqualTo("126");
        assertThat(levels(new Zone(1).limit(0, 300), 1)).isEqualTo("126");
    }
}
