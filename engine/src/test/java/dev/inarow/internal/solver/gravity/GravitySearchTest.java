package dev.inarow.internal.solver.gravity;

import static org.assertj.core.api.Assertions.assertThat;

import dev.inarow.game.Game;
import dev.inarow.game.Position;
import dev.inarow.internal.board.Board;
import dev.inarow.internal.board.Rules;
import dev.inarow.internal.notation.SpecReader;
import dev.inarow.internal.runtime.budget.BudgetMeter;
import dev.inarow.internal.runtime.tasks.WarmUps;
import dev.inarow.internal.solver.core.ParallelSearch;
import dev.inarow.internal.solver.core.ScoreNarrowing;
import dev.inarow.internal.solver.core.SearchFactory;
import dev.inarow.internal.solver.general.GeneralSearchFactory;
import dev.inarow.job.Budget;
import dev.inarow.job.Monitor;
import dev.inarow.solve.RandomPositions;
import java.util.Random;
import java.util.function.Supplier;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The bitboard searches against the general one, on positions too deep for plain minimax. */
final class GravitySearchTest {
    private static final int TABLE_BYTES = 1 << 18;

    private record Result(int score, long nodes) {}

    @ParameterizedTest
    @CsvSource({
        "7,6,4", "6,7,4", "7,5,4", "5,5,3", "6,6,3", "8,7,4", "9,6,5", "16,3,4", "4,15,4", "2,31,3", "20,2,3", "8,8,4",
        "9,7,4", "10,6,5", "11,10,6", "16,7,5", "3,41,4", "2,63,2", "1,127,3", "32,3,7", "6,13,6"
    })
    void agreesWithTheGeneralSearch(int columns, int rows, int lineLength) {
        Rules rules = SpecReader.read("mnk:" + columns + "," + rows + "," + lineLength + ",gravity");
        assertThat(GravitySearchFactory.suits(rules)).isTrue();
        ParallelSearch general = parallelSearch(new GeneralSearchFactory(rules, 8 << 20));
        BitboardLayout layout = BitboardLayout.of(rules);
        ParallelSearch chosen =
                parallelSearch(new GravitySearchFactory(layout, TABLE_BYTES, Specialiser.nodesOf(layout), 0));
        ParallelSearch wide = parallelSearch(
                new GravitySearchFactory(layout, TABLE_BYTES, Specialiser.nodesOf(WideNode.class, layout), 0));
        Random random = new Random(rules.spec().hashCode());
        for (int i = 0; i < 25; i++) {
            Position position = RandomPositions.withEmpties(
                    Game.of(rules.spec()), 1 + random.nextInt(columns > 12 ? 14 : 22), random);
            Board board = rules.newBoard();
            position.moves().forEach(move -> board.play(move.index()));
            Result result = solve(board, chosen);
            assertThat(result.score())
                    .as("%s", position)
                    .isEqualTo(solve(board, general).score());
            // The two kinds of node are one algorithm, so they search the very same tree.
            assertThat(solve(board, wide)).as("%s", position).isEqualTo(result);
        }
    }

    /** These are deep enough for every aid to the move order, and for threads to divide. */
    @ParameterizedTest
    @CsvSource({"7,6", "6,7", "9,5", "8,8"})
    void neitherLookingAheadNorThreadsChangeAScore(int columns, int rows) {
        Rules rules = SpecReader.read("mnk:" + columns + "," + rows + ",4,gravity");
        BitboardLayout layout = BitboardLayout.of(rules);
        Supplier<GravityNode> nodes = Specialiser.nodesOf(layout);
        ParallelSearch plain = parallelSearch(new GravitySearchFactory(layout, 4 << 20, nodes, Long.MAX_VALUE));
        ParallelSearch looking = parallelSearch(new GravitySearchFactory(layout, 4 << 20, nodes, 0));
        ParallelSearch wide = parallelSearch(
                new GravitySearchFactory(layout, 4 << 20, Specialiser.nodesOf(WideNode.class, layout), 0));
        SearchFactory shared = new GravitySearchFactory(layout, 4 << 20, nodes, 0);
        ParallelSearch threaded = new ParallelSearch(() -> shared, 4);
        WarmUps.await();
        Random random = new Random(columns);
        long nodesSaved = 0;
        for (int i = 0; i < 12; i++) {
            Position position = RandomPositions.withEmpties(Game.of(rules.spec()), 31, random);
            Board board = rules.newBoard();
            position.moves().forEach(move -> board.play(move.index()));
            Result expected = solve(board, plain);
            Result result = solve(board, looking);
            assertThat(result.score()).as("%s", position).isEqualTo(expected.score());
            assertThat(solve(board, wide)).as("%s", position).isEqualTo(result);
            assertThat(solve(board, threaded).score()).as("%s", position).isEqualTo(expected.score());
            nodesSaved += expected.nodes() - result.nodes();
        }
        assertThat(nodesSaved).as("the look-ahead's effect on the order").isNotZero();
    }

    private static ParallelSearch parallelSearch(SearchFactory searchFactory) {
        return new ParallelSearch(() -> searchFactory, 1);
    }

    private static Result solve(Board board, ParallelSearch parallelSearch) {
        BudgetMeter meter = new BudgetMeter(Budget.standard(), Monitor.NONE);
        ScoreNarrowing narrowing = new ScoreNarrowing(board, board::sequence, true);
        narrowing.finish(parallelSearch, meter);
        return new Result(narrowing.lower(), meter.nodes());
    }
}
