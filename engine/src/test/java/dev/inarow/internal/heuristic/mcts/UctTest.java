package dev.inarow.internal.heuristic.mcts;

import static org.assertj.core.api.Assertions.assertThat;

import dev.inarow.internal.board.Board;
import dev.inarow.internal.board.MoveSequence;
import dev.inarow.internal.board.Rules;
import dev.inarow.internal.notation.SpecReader;
import dev.inarow.internal.runtime.random.FastRandom;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

final class UctTest {
    private static long visits(Uct search) {
        return search.rootStatistics().stream()
                .mapToLong(MoveStatistics::visits)
                .sum();
    }

    private static void simulate(Uct search, int games) {
        FastRandom random = new FastRandom(1);
        for (int game = 0; game < games; game++) {
            search.simulate(random);
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"connect4", "mnk:5,5,4,stones=2", "ultimate", "ultimate:5,4,3"})
    void keepsTheBranchThatIsPlayed(String spec) {
        Rules rules = SpecReader.read(spec);
        Uct search = new Uct(rules, 1 << 24, true);
        simulate(search, rules.grid().size() > 100 ? 2000 : 20_000);
        MoveStatistics best = MoveStatistics.best(search.rootStatistics(), Board.X);
        List<Integer> line = search.principalVariation(best.choice());
        search.setUp(MoveSequence.fromEmptyBoard(line.get(0)));
        assertThat(visits(search)).isEqualTo(best.visits() - 1);
        if (line.size() > 1) {
            assertThat(search.principalVariation(MoveStatistics.best(search.rootStatistics(), Board.O)
                            .choice()))
                    .isEqualTo(line.subList(1, line.size()));
        }
        search.setUp(MoveSequence.EMPTY_BOARD);
        assertThat(search.rootStatistics()).isEmpty();
    }

    @Test
    void goesOnWhenItsMemoryIsFull() {
        Uct search = new Uct(SpecReader.read("connect4"), 50 * UctTree.BYTES_EACH, true);
        simulate(search, 30_000);
        assertThat(visits(search)).isEqualTo(30_000);
        assertThat(search.principalVariation(MoveStatistics.best(search.rootStatistics(), Board.X)
                                .choice())
                        .get(0))
                .isEqualTo(3);
    }
}
