package dev.inarow.solve;

import static org.assertj.core.api.Assertions.assertThat;

import dev.inarow.game.Game;
import dev.inarow.job.Budget;
import dev.inarow.job.Monitor;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

final class PerftTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            tictactoe      | 10 | [9, 72, 504, 3024, 15120, 54720, 148176, 200448, 127872, 0]
            connect4       | 9  | [7, 49, 343, 2401, 16807, 117649, 823536, 5673234, 39394572]
            ultimate       | 7  | [81, 720, 6336, 55080, 473256, 4020960, 33782544]
            ultimate-open  | 7  | [81, 720, 6336, 55080, 473256, 4017888, 33702480]
            ultimate:4,3,3 | 3  | [144, 1716, 20328]
            """)
    void givesTheKnownCounts(String spec, int depth, String counts) {
        assertThat(Perft.counts(Game.of(spec).start(), depth, Budget.standard(), Monitor.NONE))
                .hasToString(counts);
    }
}
