package dev.inarow.internal.arena.match;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.inarow.game.Game;
import dev.inarow.game.Position;
import dev.inarow.job.Monitor;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

final class OpeningsTest {
    private static List<String> take(Openings openings, int count) {
        return Stream.generate(() -> openings.next(Monitor.NONE))
                .limit(count)
                .map(Position::toString)
                .toList();
    }

    @Test
    void theListComesFirstThenEachImageOnceThenAllAgain() {
        Game game = Game.of("tictactoe");
        List<String> taken = take(new Openings(game, List.of(game.parse("a1"), game.parse("b2")), 0, 1), 7);
        assertThat(taken).startsWith("a1", "b2").endsWith("a1", "b2");
        assertThat(taken.subList(2, 5)).containsExactlyInAnyOrder("a3", "c1", "c3");
    }

    @Test
    void randomOpeningsDifferFollowTheSeedAndEndWithATurn() {
        Game game = Game.of("connect6");
        List<String> taken = take(new Openings(game, List.of(), 2, 7), 20);
        assertThat(taken)
                .doesNotHaveDuplicates()
                .allMatch(moves -> game.parse(moves).ply() == 3)
                .isEqualTo(take(new Openings(game, List.of(), 2, 7), 20))
                .isNotEqualTo(take(new Openings(game, List.of(), 2, 8), 20));
    }

    @Test
    void openingsThatMustEndTheGameAreRefused() {
        assertThatThrownBy(() -> new Openings(Game.of("mnk:2,2,2"), List.of(), 3, 1).next(Monitor.NONE))
                .hasMessageContaining("Ask for fewer");
    }
}
