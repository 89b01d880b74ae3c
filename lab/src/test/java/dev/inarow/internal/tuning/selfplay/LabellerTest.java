package dev.inarow.internal.tuning.selfplay;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.inarow.game.Game;
import dev.inarow.internal.board.Board;
import dev.inarow.internal.heuristic.pvs.HeuristicScore;
import java.util.List;
import org.junit.jupiter.api.Test;

final class LabellerTest {
    private static final int LEAD = HeuristicScore.PER_LOGIT;
    private static final double RESULT_OF_LEAD = HeuristicScore.expectedResult(LEAD);

    private static SearchedMove searched(int mover, int best, int score) {
        return new SearchedMove(mover, best, score, true);
    }

    @Test
    void aTargetLeansOnLaterSearchesUnlessARandomMoveCameBetween() {
        SelfPlayGame game = new Labeller(Game.of("gomoku"), 0)
                .label(
                        new int[] {0, 1, 2, 3, 4},
                        List.of(
                                searched(Board.O, 9, LEAD),
                                searched(Board.X, 2, 0),
                                new SearchedMove(Board.O, 3, HeuristicScore.lossIn(6), false),
                                searched(Board.X, 4, HeuristicScore.winIn(5))));
        assertThat(game.bestMoves()).containsExactly(Board.NONE, 9, 2, Board.NONE, 4);
        assertThat(game.targets())
                .containsExactly(new float[] {Float.NaN, (float) RESULT_OF_LEAD, 0.85f, Float.NaN, 1}, within(1e-6f));
    }

    @Test
    void whatTheSolverProvesReplacesWhatTheSearchThought() {
        // X has an open three, and only five stones are needed.
        int[] moves = {111, 0, 112, 14, 113, 210, 114};
        List<SearchedMove> searches = List.of(searched(Board.X, 114, LEAD));
        assertThat(new Labeller(Game.of("gomoku"), 10_000)
                        .label(moves, searches)
                        .targets()[6])
                .isEqualTo(1);
        assertThat(new Labeller(Game.of("gomoku"), 0).label(moves, searches).targets()[6])
                .isEqualTo((float) RESULT_OF_LEAD);
    }
}
