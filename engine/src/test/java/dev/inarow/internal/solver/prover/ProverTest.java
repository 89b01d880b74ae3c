package dev.inarow.internal.solver.prover;

import static org.assertj.core.api.Assertions.assertThat;

import dev.inarow.game.Cell;
import dev.inarow.game.Game;
import dev.inarow.internal.board.Board;
import dev.inarow.internal.board.MoveSequence;
import dev.inarow.internal.board.Rules;
import dev.inarow.internal.notation.SpecReader;
import dev.inarow.internal.runtime.budget.BudgetMeter;
import dev.inarow.internal.runtime.budget.NodeCounter;
import dev.inarow.internal.solver.core.AbdadaClaims;
import dev.inarow.internal.solver.core.NullWindowSearch;
import dev.inarow.internal.solver.general.GeneralSearchFactory;
import dev.inarow.internal.solver.prover.lines.ProverResult;
import dev.inarow.internal.solver.prover.pairing.PairingSearch;
import dev.inarow.job.Budget;
import dev.inarow.job.Monitor;
import dev.inarow.solve.RandomPositions;
import java.util.Arrays;
import java.util.HashSet;
import java.util.Random;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Each of the prover's searches alone, against the general solver, which has none of their shortcuts. */
final class ProverTest {
    private final NodeCounter counter =
            new NodeCounter(new BudgetMeter(Budget.standard(), Monitor.NONE), 1 << 20, () -> false);

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            mnk:4,4,3   | 14 | 300
            mnk:4,4,4   | 12 | 300
            mnk:5,5,4   | 15 | 500
            mnk:6,5,4   | 16 | 500
            mnk:7,4,4   | 15 | 500
            mnk:9,2,3   | 14 | 300
            mnk:7,7,5   | 16 | 300
            mnk:9,8,5   | 16 | 200
            mnk:70,1,3  | 14 | 100
            cube:3,3    | 22 | 200
            qubic       | 26 | 100
            """)
    void everySearchAgreesWithTheGeneralSolver(String spec, int empties, int positions) {
        Rules rules = SpecReader.read(spec);
        NullWindowSearch general = new GeneralSearchFactory(rules, 16 << 20).newSearch(new AbdadaClaims());
        // Tables this small often forget.
        Prover prover = new ProverSearchFactory(rules, 1 << 20).newProver(new AbdadaClaims());
        PairingSearch pairing = new PairingSearch(prover.state);
        Random random = new Random(spec.hashCode());
        Set<Boolean> answers = new HashSet<>();
        for (int round = 0; round < positions; round++) {
            int[] moves =
                    RandomPositions.withEmpties(Game.of(spec), empties - random.nextInt(4), random).moves().stream()
                            .mapToInt(Cell::index)
                            .toArray();
            prover.state.setUp(MoveSequence.fromEmptyBoard(moves));
            for (int attacker = Board.X; attacker <= Board.O; attacker++) {
                int side = attacker;
                boolean wins = wins(general, rules, moves, side);
                // The search for wins is slow to show that there is none.
                ProverResult won = prover.tryToWin(side, wins ? Integer.MAX_VALUE : 1000, counter);
                if (won != null) {
                    check(won, wins, side, prover, general, moves);
                    answers.add(wins);
                }
                assertThat(prover.setUpIfSmall(side)).isTrue();
                check(prover.decideSmall(counter), wins, side, prover, general, moves);
                assertThat(wins && prover.isBlocked(counter)).isFalse();
                ProverResult paired = pairing.find(side, 20, counter);
                if (paired != null) {
                    check(paired, wins, side, prover, general, moves);
                }
            }
        }
        assertThat(answers).containsExactlyInAnyOrder(true, false);
    }

    @Test
    void theSearchForWinsEndsOnTheSmallestTable() {
        Prover prover = new ProverSearchFactory(SpecReader.read("mnk:6,5,4"), 1 << 10).newProver(new AbdadaClaims());
        assertThat(prover.tryToWin(Board.X, 10_000_000, counter))
                .extracting(ProverResult::attackerWins)
                .isEqualTo(true);
        prover = new ProverSearchFactory(SpecReader.read("tictactoe"), 1 << 10).newProver(new AbdadaClaims());
        assertThat(prover.tryToWin(Board.X, 10_000_000, counter))
                .extracting(ProverResult::attackerWins)
                .isEqualTo(false);
    }

    private void check(
            ProverResult result, boolean wins, int attacker, Prover prover, NullWindowSearch general, int[] moves) {
        assertThat(result.attackerWins()).as(Arrays.toString(moves)).isEqualTo(wins);
        if (wins == (prover.state.toMove() == attacker)) {
            int[] after = Arrays.copyOf(moves, moves.length + 1);
            after[moves.length] = prover.moveOf(result);
            assertThat(prover.state.isEmpty(after[moves.length])).isTrue();
            assertThat(wins(general, prover.state.table.rules, after, attacker))
                    .as(Arrays.toString(after))
                    .isEqualTo(wins);
        }
    }

    private boolean wins(NullWindowSearch general, Rules rules, int[] moves, int side) {
        Board board = rules.newBoard();
        board.setUp(MoveSequence.fromEmptyBoard(moves));
        if (board.status() != Board.PENDING) {
            return board.status() == side;
        }
        general.setUp(MoveSequence.fromEmptyBoard(moves));
        return board.toMove() == side ? general.probe(1, counter) >= 1 : general.probe(0, counter) < 0;
    }
}
