package dev.inarow.solve;

import static org.assertj.core.api.Assertions.assertThat;

import dev.inarow.agent.Agent;
import dev.inarow.checker.Checker;
import dev.inarow.checker.Verdict;
import dev.inarow.game.Cell;
import dev.inarow.game.Game;
import dev.inarow.game.Position;
import dev.inarow.game.Side;
import dev.inarow.game.Status;
import dev.inarow.job.Budget;
import dev.inarow.job.Monitor;
import dev.inarow.play.Agents;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Wins on the full board under the rules in which a stone can harm its owner. Only zones make their proofs small. */
final class ZonedWinsTest {
    private static final Budget BUDGET =
            Budget.standard().withThreads(1).withMemory(16 << 20).withNodes(100_000);

    @TempDir
    Path folder;

    private Verdict verify(Proof proof) throws IOException {
        return Checker.check(Files.write(folder.resolve("proof"), proof.toBytes()));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            gomoku-standard | I9H10H8E7D7E6G6I6H6C4D5G4H5H4F3I4G3J3I3H2 | x
            renju           | g8 d4 i8 e5 h7 f6 h9 a15 c3               | o
            renju           | g8 d4 i8 e5 h7 f6 h9 a15 c3 g7            | o
            caro            | h8 a1 i8 a3 h9 a5 i9 o1                   | x
            """)
    void provesAKnownWinInFewSteps(String spec, String moves, String winner) throws IOException {
        Solver solver = Solver.builder(Game.of(spec))
                .budget(BUDGET.withNodes(1_000_000))
                .noBook()
                .build();
        Solution solution = solver.solve(Game.of(spec).parse(moves));
        Verdict verdict = verify(solver.prove(solution, Monitor.NONE).orElseThrow());
        assertThat(verdict.winner()).as("%s", verdict).contains(winner);
        assertThat(verdict.isValid()).as("%s", verdict).isTrue();
        assertThat(verdict.steps()).isLessThan(20_000);
    }

    @ParameterizedTest
    @ValueSource(strings = {"gomoku-standard", "renju", "caro", "gomoku,caro"})
    void theWinsOfWeakPlayVerifyAndTheirProofsWinAgainstAnyPlay(String spec) throws IOException {
        Game game = Game.of(spec);
        Random random = new Random(spec.hashCode());
        Solver solver = Solver.builder(game).budget(BUDGET).noBook().build();
        int proven = 0;
        for (int round = 0; round < 8 || (proven < 3 && round < 40); round++) {
            Position end = game.parse("h8");
            try (Agent agent = Agents.of("engine,level=3", game, round)) {
                while (!end.isOver()) {
                    end = end.play(
                            agent.choose(end, BUDGET, Monitor.NONE).move().orElseThrow());
                }
            }
            assertThat(end.foul()).isEmpty();
            Position position = end;
            for (int back = 5 + random.nextInt(6); back > 0 && position.ply() > 0; back--) {
                position = position.undo();
            }
            Solution solution = solver.solve(position);
            if (solution.value() == Value.WIN || solution.value() == Value.LOSS) {
                Proof proof = solver.prove(solution, Monitor.NONE).orElseThrow();
                assertThat(verify(proof).reason()).as("%s", position).isEmpty();
                for (int games = 0; games < 5; games++) {
                    assertThat(playOut(proof, random).status())
                            .as("%s", position)
                            .isEqualTo(proof.result());
                }
                proven++;
            }
        }
        assertThat(proven).isGreaterThan(2);
    }

    /** The rival plays a reply that the proof names, or else any. */
    private static Position playOut(Proof proof, Random random) {
        Side hero = proof.result() == Status.X_WINS ? Side.X : Side.O;
        Position position = proof.position();
        while (!position.isOver()) {
            Explanation step = proof.explain(position);
            List<Cell> replies = step.repliesToAnswer().isEmpty() || random.nextInt(3) == 0
                    ? position.legalMoves()
                    : step.repliesToAnswer();
            position = position.play(
                    position.toMove() == hero
                            ? step.move().orElseThrow()
                            : replies.get(random.nextInt(replies.size())));
        }
        return position;
    }

    /** The checker has Renju's rules a second time, and must end each game where and as the referee does. */
    @ParameterizedTest
    @ValueSource(strings = {"mnk:9,9,5,renju", "mnk:7,7,4,caro", "mnk:7,7,4,exact,caro"})
    void theCheckerEndsRandomGamesAsTheRefereeDoes(String spec) throws IOException {
        Game game = Game.of(spec);
        Random random = new Random(1);
        Solver solver = Solver.builder(game).budget(BUDGET).build();
        for (int round = 0; round < 150; round++) {
            Position position = RandomPositions.withEmpties(game, 20 + random.nextInt(30), random);
            while (!position.isOver()) {
                position = position.play(position.legalMoves()
                        .get(random.nextInt(position.legalMoves().size())));
            }
            Proof proof = solver.prove(solver.solve(position), Monitor.NONE).orElseThrow();
            assertThat(verify(proof).reason()).as("%s", position).isEmpty();
        }
    }
}
