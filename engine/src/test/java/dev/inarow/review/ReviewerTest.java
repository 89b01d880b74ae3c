package dev.inarow.review;

import static org.assertj.core.api.Assertions.assertThat;

import dev.inarow.agent.Agent;
import dev.inarow.agent.Choice;
import dev.inarow.game.Game;
import dev.inarow.game.Position;
import dev.inarow.game.Status;
import dev.inarow.job.Budget;
import dev.inarow.job.Monitor;
import dev.inarow.play.Agents;
import dev.inarow.solve.Solver;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

final class ReviewerTest {
    private static final Agent NO_OPINION =
            (position, budget, monitor) -> Choice.of(position.legalMoves().get(0));

    @ParameterizedTest
    @ValueSource(strings = {"tictactoe", "tictactoe,misere", "mnk:4,3,3,gravity", "mnk:4,3,4,stones=2"})
    void marksExactlyTheMovesThatChangeTheResult(String spec) {
        Game game = Game.of(spec);
        Budget budget = Budget.standard().withThreads(1).withMemory(1 << 20).withNodes(10_000_000);
        Solver solver = Solver.builder(game).budget(budget).build();
        Reviewer reviewer = Reviewer.of(game, NO_OPINION, budget);
        Agent random = Agents.of("random", game);
        for (int games = 0; games < 10; games++) {
            List<Position> line = new ArrayList<>(List.of(game.start()));
            for (Position at = line.get(0); !at.isOver(); line.add(at)) {
                at = at.play(random.choose(at).move().orElseThrow());
            }
            Review review = reviewer.review(line.get(line.size() - 1), 0, Monitor.NONE);
            assertThat(review.moves()).hasSize(line.size() - 1).allMatch(Review.Move::isProven);
            for (Review.Move move : review.moves()) {
                Position before = line.get(move.number() - 1);
                Optional<Status> due = solver.solve(before).result();
                assertThat(move.better().isEmpty())
                        .isEqualTo(
                                solver.solve(line.get(move.number())).result().equals(due));
                assertThat(solver.solve(before.play(move.better().orElse(move.played())))
                                .result())
                        .isEqualTo(due);
            }
        }
    }

    @Test
    void aFallInEstimatesCountsOnlyIfTheBetterMoveHoldsUp() {
        Game game = Game.of("gomoku");
        // Each is for the side to move. O's a1 loses where i9 holds; X's b2 only seems to, since i9 is no better.
        Map<String, Double> scores = Map.of("h8", 0.6, "h8 i9", 0.4, "h8 a1", 0.99, "h8 a1 b2", 0.3, "h8 a1 i9", 0.3);
        Agent agent =
                (position, budget, monitor) -> Choice.of(game.cell("i9")).withEstimate(scores.get(position.toString()));
        Review review = Reviewer.of(
                        game,
                        agent,
                        Budget.standard().withThreads(1).withMemory(1 << 20).withNodes(1))
                .review(game.parse("h8 a1 b2"), 1, Monitor.NONE);
        assertThat(review.mistakes()).singleElement().satisfies(move -> {
            assertThat(move.number()).isEqualTo(2);
            assertThat(move.better()).contains(game.cell("i9"));
            assertThat(move.isProven()).isFalse();
        });
    }
}
