package dev.inarow.learn;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.inarow.game.Cell;
import dev.inarow.game.Game;
import dev.inarow.game.Position;
import dev.inarow.game.Side;
import dev.inarow.game.Status;
import dev.inarow.input.InputException;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

final class EnvironmentTest {
    @Test
    void connectFourIsLaidOutAsPettingZooHasIt() {
        Environment game = Environment.of(Game.of("connect4"));
        game.step(0);
        game.step(0);
        game.step(6);
        assertThat(game.observationShape()).containsExactly(6, 7, 2);
        assertThat(game.toMove()).isEqualTo(Side.O);
        float[] expected = new float[84];
        expected[(4 * 7) * 2] = 1;
        expected[(5 * 7) * 2 + 1] = 1;
        expected[(5 * 7 + 6) * 2 + 1] = 1;
        assertThat(game.observation()).isEqualTo(expected);
    }

    @Test
    void anIllegalActionIsRefusedAndChangesNothing() {
        Environment game = Environment.of(Game.of("mnk:3,2,3,gravity"));
        game.step(1);
        game.step(1);
        assertThatThrownBy(() -> game.step(1))
                .isInstanceOf(InputException.class)
                .hasMessageContaining("b2 is already occupied");
        assertThatThrownBy(() -> game.step(3)).hasMessageContaining("0 to 2");
        assertThat(game.mask()).containsExactly(true, false, true);
        assertThat(game.position().toString()).isEqualTo("b1 b2");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"tictactoe", "connect4", "mnk:4,3,3,misere", "mnk:6,5,4,stones=2", "qubic", "ultimate,tiebreak"})
    void agreesWithTheReferee(String spec) {
        Environment game = Environment.of(Game.of(spec));
        Random random = new Random(1);
        for (int round = 0; round < 20; round++) {
            game.reset();
            for (Position position = Game.of(spec).start(); !position.isOver(); ) {
                boolean[] mask = new boolean[game.actions()];
                position.legalMoves().forEach(cell -> mask[game.actionOf(cell)] = true);
                assertThat(game.mask()).isEqualTo(mask);
                Cell move = position.legalMoves()
                        .get(random.nextInt(position.legalMoves().size()));
                int sign = position.toMove() == Side.X ? 1 : -1;
                position = position.play(move);
                assertThat(game.step(game.actionOf(move)))
                        .isEqualTo(
                                position.status() == Status.X_WINS
                                        ? sign
                                        : position.status() == Status.O_WINS ? -sign : 0);
                assertThat(game.position()).isEqualTo(position);
            }
            assertThat(game.isOver()).isTrue();
            assertThat(game.mask()).doesNotContain(true);
        }
    }
}
