package dev.inarow.solve;

import static org.assertj.core.api.Assertions.assertThat;

import dev.inarow.checker.Checker;
import dev.inarow.game.Game;
import dev.inarow.game.Position;
import dev.inarow.job.Budget;
import dev.inarow.job.Monitor;
import java.io.IOException;
import java.nio.file.Path;
import java.util.EnumSet;
import java.util.Random;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

final class SplitSolutionTest {
    private static final Game GAME = Game.of("mnk:4,4,3,gravity");
    private static final Solver SOLVER =
            Solver.builder(GAME).budget(Budget.standard().withMemory(1 << 20)).build();

    @TempDir
    Path scratch;

    @Test
    void givesTheValueAndAMoveThatKeepsIt() throws IOException {
        Random random = new Random(1);
        Set<Value> seen = EnumSet.noneOf(Value.class);
        for (int round = 0; round < 60; round++) {
            Position position = RandomPositions.withEmpties(GAME, 2 + round % 12, random);
            Solution found = SOLVER.solveInParts(position, null, Monitor.NONE).solution();
            assertThat(found.isComplete()).isTrue();
            assertThat(found.result()).isEqualTo(SOLVER.solve(position).result());
            assertThat(SOLVER.solve(position.play(found.bestMove().orElseThrow()))
                            .result())
                    .isEqualTo(found.result());
            seen.add(found.value());
        }
        assertThat(seen).containsExactlyInAnyOrder(Value.WIN, Value.DRAW, Value.LOSS);
    }

    @Test
    void aCancelledRunKnowsNothingAndTheNextOneProves() throws IOException {
        Monitor cancelled = new Monitor() {
            @Override
            public boolean isCancelled() {
                return true;
            }
        };
        Path folder = scratch.resolve("parts");
        SplitSolution stopped = SOLVER.proveInParts(GAME.start(), folder, cancelled);
        assertThat(stopped.solution().value()).isEqualTo(Value.UNKNOWN);
        assertThat(stopped.proof()).isEmpty();

        Path file = scratch.resolve("proof");
        SOLVER.proveInParts(GAME.start(), folder, Monitor.NONE)
                .proof()
                .orElseThrow()
                .write(file);
        assertThat(Checker.check(file).value()).hasValue("win");

        SplitSolution notJoined = SOLVER.proveInParts(GAME.start(), folder, cancelled);
        assertThat(notJoined.solution().value()).isEqualTo(Value.WIN);
        assertThat(notJoined.proof()).isEmpty();
    }

    @Test
    void theScoresBoundsHoldItUnderAnyBudget() {
        Random random = new Random(2);
        int open = 0;
        for (int round = 0; round < 100; round++) {
            Position position = RandomPositions.withEmpties(GAME, 8 + round % 8, random);
            Budget few = Budget.standard().withMemory(1 << 20).withThreads(1).withNodes(1 + round);
            Solution partial = Solver.builder(GAME).budget(few).build().solve(position, Detail.DISTANCE);
            assertThat(SOLVER.solve(position, Detail.DISTANCE).score().orElseThrow())
                    .isBetween(
                            partial.scoreAtLeast().orElseThrow(),
                            partial.scoreAtMost().orElseThrow());
            open += partial.score().isEmpty() ? 1 : 0;
        }
        assertThat(open).isPositive();
    }
}
