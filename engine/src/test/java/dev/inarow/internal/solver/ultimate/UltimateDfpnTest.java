package dev.inarow.internal.solver.ultimate;

import static org.assertj.core.api.Assertions.assertThat;

import dev.inarow.internal.board.Board;
import dev.inarow.internal.board.Rules;
import dev.inarow.internal.notation.SpecReader;
import dev.inarow.internal.runtime.budget.BudgetMeter;
import dev.inarow.internal.runtime.tasks.WarmUps;
import dev.inarow.internal.solver.core.ExactScore;
import dev.inarow.internal.solver.core.ParallelSearch;
import dev.inarow.internal.solver.core.ScoreNarrowing;
import dev.inarow.internal.solver.core.SearchFactory;
import dev.inarow.internal.solver.general.GeneralSearchFactory;
import dev.inarow.job.Budget;
import dev.inarow.job.Monitor;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The proof-number search against the general one, which plays on the referee's board. */
final class UltimateDfpnTest {
    @ParameterizedTest
    @CsvSource({
        "'', 1, 4000000",
        "'', 1, 2000",
        "'', 3, 200000",
        "',open', 1, 200000",
        "',majority', 1, 200000",
        "',tiebreak', 2, 200000",
        "',open,tiebreak', 1, 200000",
        "',open,majority', 1, 200000"
    })
    void findsTheScoreOfTheGeneralSearchAndAMoveThatKeepsIt(String options, int threads, int bytes) {
        Rules rules = SpecReader.read("ultimate:3,3,3" + options);
        ParallelSearch general = searchOf(new GeneralSearchFactory(rules, 16 << 20), 1);
        ParallelSearch dfpn = searchOf(new UltimateSearchFactory(rules, bytes), threads);
        Random random = new Random(options.hashCode() + bytes);
        WarmUps.await();
        int compared = 0;
        for (int i = 0; i < 30; i++) {
            Board board = nearTheEnd(rules, 1 + random.nextInt(12), random);
            ScoreNarrowing expected = solve(board, general, Budget.standard().withNodes(30_000));
            if (!expected.isSettled()) {
                continue;
            }
            compared++;
            ScoreNarrowing found = solve(board, dfpn, Budget.standard());
            assertThat(found.lower()).as("%s", board.sequence()).isEqualTo(expected.lower());

            int mover = board.toMove();
            board.play(found.bestMove());
            int kept = board.status() == Board.PENDING
                    ? -solve(board, general, Budget.standard()).lower()
                    : ExactScore.ofFinished(board, mover);
            assertThat(kept).as("%s", board.sequence()).isEqualTo(found.lower());
        }
        assertThat(compared).isGreaterThan(15);
    }

    /** These last long enough for the helpers to start, which the general search could not follow. */
    @Test
    void threadsFindTheValueThatOneDoes() {
        Rules rules = SpecReader.read("ultimate:3,3,3");
        ParallelSearch alone = searchOf(new UltimateSearchFactory(rules, 4 << 20), 1);
        ParallelSearch together = searchOf(new UltimateSearchFactory(rules, 4 << 20), 4);
        WarmUps.await();
        Random random = new Random(1);
        BudgetMeter meter = new BudgetMeter(Budget.standard(), Monitor.NONE);
        for (int i = 0; i < 8; i++) {
            Board board = nearTheEnd(rules, 0, random);
            while (board.ply() > 42 || board.status() != Board.PENDING) {
                board.undo();
            }
            for (int target = 0; target <= 1; target++) {
                assertThat(together.reaches(board.sequence(), target, meter))
                        .as("%s", board.sequence())
                        .isEqualTo(alone.reaches(board.sequence(), target, meter));
            }
        }
        assertThat(meter.nodes()).isGreaterThan(50_000);
    }

    private static Board nearTheEnd(Rules rules, int plies, Random random) {
        Board board = rules.newBoard();
        while (board.status() == Board.PENDING) {
            board.play(board.legalMoves()[random.nextInt(board.moveCount())]);
        }
        for (int i = 0; i < plies; i++) {
            board.undo();
        }
        return board;
    }

    private static ParallelSearch searchOf(SearchFactory factory, int threads) {
        return new ParallelSearch(() -> factory, threads);
    }

    private static ScoreNarrowing solve(Board board, ParallelSearch search, Budget budget) {
        BudgetMeter meter = new BudgetMeter(budget, Monitor.NONE);
        ScoreNarrowing narrowing = new ScoreNarrowing(board, board::sequence, true);
        narrowing.finish(search, meter);
        narrowing.findMove(search, meter);
        return narrowing;
    }
}
