package dev.inarow.checker;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

final class LinesTest {
    /** Plays at random, with passes, and follows each game for X as the hero and for O. */
    @ParameterizedTest
    @ValueSource(strings = {"mnk:4,1,3", "mnk:6,1,3", "mnk:3,3,3", "mnk:5,1,3,stones=2"})
    void aKeyLeavesOutNothingThatTheFutureDependsOn(String spec) {
        Game game = new Game(spec);
        Symmetry identity = Symmetry.identity(game);
        Random random = new Random(1);
        Map<BitSet, List<Object>> byKey = new HashMap<>();
        for (int round = 0; round < 300; round++) {
            Lines forX = Lines.after(game, Board.X, SetUp.emptyBoard(game), List.of());
            Lines forO = Lines.after(game, Board.O, SetUp.emptyBoard(game), List.of());
            while (forX.winner == Board.PENDING && !forX.empty.isEmpty()) {
                int cell = random.nextInt(game.cells);
                int move = forX.empty.get(cell) ? cell : Walk.PASS;
                forX = forX.after(move);
                forO = forO.after(move);
                List<Object> future = List.of(
                        forX.liveCells(),
                        forX.heros,
                        forX.rivals,
                        forX.winner,
                        forX.isHerosMove(),
                        forX.isHerosMoveNext());
                assertThat(byKey.computeIfAbsent(forX.key(identity, false), unseen -> future))
                        .isEqualTo(future);
                assertThat(forX.key(identity, true)).isEqualTo(forO.key(identity, false));
            }
        }
    }
}
