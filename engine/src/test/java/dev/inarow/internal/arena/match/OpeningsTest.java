package dev.inarow.internal.arena.match;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.inarow.game.Game;
import dev.inarow.game.Position;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

final class OpeningsTest {
    private static List<String> deal(Openings openings, int count) {
        return Stream.generate(openings::next)
                .limit(count)
                .map(Position::toString)
                .toList();
    }

    @Test
    void theListComesFirstThenEachImageOnceThenAllAgain() {
        Game game = Game.of("tictactoe");
        List<String> dealt = deal(new Openings(game, List.of(game.parse("a1"), game.parse("b2")), 0, 1), 7);
        assertThat(dealt).startsWith("a1", "b2").endsWith("a1", "b2");
        assertThat(dealt.subList(2, 5)).containsExactlyInAnyOrder("a3", "c1", "c3");
    }

    @Test
    void randomOpeningsDifferFollowTheSeedAndEndWithATurn() {
        Game game = Game.of("connect6");
        List<String> dealt = deal(new Openings(game, List.of(), 2, 7), 20);
        assertThat(dealt)
                .doesNotHaveDuplicates()
                .allMatch(moves -> game.parse(moves).ply() == 3)
                .isEqualTo(deal(new Openings(game, List.of(), 2, 7), 20))
                .isNotEqualTo(deal(new Openings(game, List.of(), 2, 8), 20));
    }

    @Test
    void openingsThatMustEndTheGameAreRefused() {
        assertThatThrownBy(() -> new Openings(Game.of("mnk:2,2,2"), List.of(), 3, 1).next())
                .hasMessageContaining("Ask for fewer");
    }
}
