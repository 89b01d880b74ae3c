package dev.inarow.game;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

final class LegalMovesTest {
    /** The first move asked of a long list comes from the index, and a copy of the list from the board itself. */
    @ParameterizedTest
    @ValueSource(strings = {"mnk:11,9,9", "mnk:70,2,70,gravity", "connect6", "ultimate", "ultimate-open", "cube:5,3"})
    void oneMoveOfTheListIsThatOfTheWholeList(String spec) {
        Random random = new Random(1);
        List<Position> seen = new ArrayList<>(List.of(Game.of(spec).start()));
        Position position = seen.get(0);
        for (int step = 0; step < 1500; step++) {
            while (position.isOver() || random.nextInt(100) == 0) {
                position = seen.get(random.nextInt(seen.size()));
            }
            List<Cell> whole = new ArrayList<>(position.legalMoves());
            int rank = random.nextInt(whole.size());
            assertThat(position.legalMoves().get(rank)).isEqualTo(whole.get(rank));
            assertThat(position.legalMoves().contains(whole.get(rank))).isTrue();
            position = position.play(whole.get(rank));
            seen.add(position);
        }
    }

    @Test
    void threatsAreListedForEitherSide() {
        Position position = Game.of("connect4").parse("17273");
        assertThat(position.threats(Side.X)).hasToString("[d1]");
        assertThat(position.threats(Side.O)).isEmpty();
        assertThat(position.play("4").threats(Side.X)).isEmpty();
    }
}
