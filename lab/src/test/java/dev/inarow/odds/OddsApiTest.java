package dev.inarow.odds;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.inarow.game.Game;
import dev.inarow.game.Status;
import dev.inarow.input.InputException;
import dev.inarow.job.Budget;
import dev.inarow.job.Monitor;
import dev.inarow.odds.Odds.Model;
import java.math.BigDecimal;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

final class OddsApiTest {
    private static final Game TIC_TAC_TOE = Game.of("tictactoe");

    /** One node is too few to count with. */
    private static final Budget NO_COUNT = Budget.standard().withThreads(1).withNodes(1);

    @Test
    void countsASmallGame() {
        Odds odds = Odds.of(TIC_TAC_TOE);
        assertThat(odds.models()).containsExactly(Model.FINAL, Model.GAMES, Model.RANDOM, Model.PERFECT);
        assertThat(odds.under(Model.RANDOM)).hasToString("X 737/1260, O 121/420, drawn 8/63");
        assertThat(odds.under(Model.PERFECT).isAtLeast(Status.DRAW, BigDecimal.ONE))
                .contains(true);
        assertThat(odds.under(Model.AGENTS).share(Status.X_WINS)).isEmpty();
        assertThat(odds.byFirstMove(Model.RANDOM).keySet())
                .containsExactlyElementsOf(TIC_TAC_TOE.start().legalMoves());
        assertThatThrownBy(() -> odds.under(Model.FINAL).share(Status.PENDING)).isInstanceOf(InputException.class);
    }

    @Test
    void anEstimateHasAnIntervalAndATestForEachResult() {
        Odds odds = Odds.builder(TIC_TAC_TOE).budget(NO_COUNT).samples(5000).compute(Monitor.NONE);
        Shares.Sampled random = (Shares.Sampled) odds.under(Model.RANDOM);
        assertThat(random.size()).isEqualTo(5000);
        assertThat(8.0 / 63).isBetween(random.lowerBound(Status.DRAW), random.upperBound(Status.DRAW));
        assertThat(random.isAtLeast(Status.O_WINS, new BigDecimal("0.25"))).contains(true);
        assertThat(random.isAtLeast(Status.O_WINS, new BigDecimal("0.33"))).contains(false);
    }

    /** One random game here has 65,536 moves, so the budget must be checked within a game. */
    @ParameterizedTest
    @ValueSource(strings = {"mnk:256,256,256", "mnk:1,65536,2,gravity"})
    void aCancelledSampleStopsWithinOneLongGame(String spec) {
        AtomicInteger asks = new AtomicInteger();
        Odds odds = Odds.builder(Game.of(spec)).budget(NO_COUNT).compute(new Monitor() {
            @Override
            public boolean isCancelled() {
                return asks.incrementAndGet() > 100;
            }
        });
        assertThat(odds.isComplete()).isFalse();
        assertThat(odds.under(Model.RANDOM)).hasToString("unknown: the budget ran out");
    }
}
