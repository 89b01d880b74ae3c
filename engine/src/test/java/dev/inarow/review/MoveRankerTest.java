package dev.inarow.review;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.inarow.game.Game;
import dev.inarow.game.Position;
import dev.inarow.job.Budget;
import org.junit.jupiter.api.Test;

final class MoveRankerTest {
    private static final Budget BUDGET =
            Budget.standard().withThreads(1).withMemory(1 << 20).withNodes(30_000);

    @Test
    void provenMovesAreRankedByValueAndThenByDistance() {
        Position position = Game.of("tictactoe").parse("a1 b1 a2 b2");
        MoveRanker ranker = MoveRanker.of(position.game());
        RankedMoves ranked = ranker.rank(position, BUDGET);
        assertThat(ranked.isComplete()).isTrue();
        assertThat(ranked.moves())
                .map(entry -> entry.outlook().value().name())
                .containsExactly("WIN", "DRAW", "LOSS", "LOSS", "LOSS");
        assertThat(ranked.moves().get(0).pliesAtMost()).hasValue(1);
        assertThat(ranked.moves().get(1).move()).hasToString("b3");
        assertThatThrownBy(() -> ranker.rank(position.play("a3"), BUDGET)).hasMessageContaining("game ended");
    }

    @Test
    void whatIsNotProvenIsEstimatedWithinTheBudget() {
        Position position = Game.of("ultimate").parse("e5");
        RankedMoves ranked = MoveRanker.of(position.game()).rank(position, BUDGET);
        assertThat(ranked.isComplete()).isFalse();
        assertThat(ranked.nodes()).isBetween(30_000L, 33_000L);
        assertThat(ranked.moves())
                .map(entry -> -entry.outlook().estimate().orElseThrow())
                .hasSize(8)
                .isSorted();
    }
}
