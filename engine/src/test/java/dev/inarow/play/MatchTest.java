package dev.inarow.play;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.inarow.agent.Agent;
import dev.inarow.agent.Choice;
import dev.inarow.game.Game;
import dev.inarow.game.Side;
import dev.inarow.game.Status;
import dev.inarow.job.Monitor;
import dev.inarow.record.GameRecord;
import dev.inarow.solve.Value;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;

final class MatchTest {
    private static final Game GAME = Game.of("tictactoe");
    private static final Agent FIRST_FREE =
            (position, budget, monitor) -> Choice.of(position.legalMoves().get(0));

    @Test
    void coloursAreSwappedOnEachOpening() {
        Match.Result result = Match.of(GAME).withGames(5).play(FIRST_FREE, FIRST_FREE);
        assertThat(List.of(result.wins(), result.draws(), result.losses())).containsExactly(3L, 0L, 2L);
        assertThat(result.elo()).isPositive().isBetween(result.eloLow(), result.eloHigh());
    }

    @Test
    void anAgentThatFailsLosesThatGameOnly() {
        Agent cheat = (position, budget, monitor) -> Choice.of(GAME.cell("b2"));
        Agent silent = (position, budget, monitor) -> Choice.unknown();
        Agent broken = (position, budget, monitor) -> {
            throw new IllegalStateException("\u001b[2J");
        };
        Match match = Match.of(GAME).withGames(2).withOpenings(List.of(GAME.parse("b2")));
        assertThat(match.play(FIRST_FREE, cheat).forfeits())
                .containsExactly(
                        "Game 1: The second agent played b2, which is illegal.",
                        "Game 2: The second agent played b2, which is illegal.");
        assertThat(match.play(silent, FIRST_FREE).elo()).isNegative().isInfinite();
        assertThat(match.play(broken, FIRST_FREE).forfeits())
                .hasSize(2)
                .allMatch(reason -> reason.contains("IllegalStateException: \\u001b[2J"));
    }

    @Test
    void theListenerGetsTheGamesThatTheStandingsCount() {
        List<GameRecord> games = new ArrayList<>();
        Match.Result result = Match.of(GAME)
                .withPlayer("first", seed -> FIRST_FREE)
                .withPlayer("random")
                .withPlayer("alphabeta,depth=2")
                .withGames(4)
                .withConcurrency(2)
                .withListener(games::add)
                .play();
        assertThat(games).hasSize(12).allMatch(game -> game.position().isOver());
        assertThat(result.standings())
                .hasSize(3)
                .allSatisfy(standing -> assertThat(standing.score().wins())
                        .isEqualTo(games.stream()
                                .filter(game -> game.result() != Status.DRAW)
                                .map(game -> game.nameOf(game.result() == Status.X_WINS ? Side.X : Side.O))
                                .filter(standing.name()::equals)
                                .count()));
    }

    @Test
    void aChoicePrintsItself() {
        assertThat(Choice.unknown()).hasToString("unknown");
        assertThat(Choice.of(GAME.cell("b2")).withEstimate(0.5)).hasToString("b2, an estimated score of 0.500");
        assertThat(Choice.ofLine(GAME.parse("a1 b2").moves()).withProven(Value.WIN, 3))
                .hasToString("a1, a proven win within 3 plies; line a1 b2");
    }

    @Test
    void aModelNeedsTheJarThatTheErrorNames() {
        assertThatThrownBy(() -> Match.of(GAME).withPlayer("model:a.model")).hasMessageContaining("inarow-lab");
    }

    @Test
    void aGameThatIsCancelledDoesNotCount() {
        AtomicInteger moves = new AtomicInteger();
        Agent counting = (position, budget, monitor) ->
                moves.incrementAndGet() < 10 ? FIRST_FREE.choose(position) : Choice.unknown();
        Match.Result result = Match.of(GAME).play(counting, counting, new Monitor() {
            @Override
            public boolean isCancelled() {
                return moves.get() >= 10;
            }
        });
        assertThat(result.wins() + result.draws() + result.losses()).isOne();
        assertThat(result.forfeits()).isEmpty();
    }
}
