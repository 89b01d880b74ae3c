package dev.inarow.internal.solver.proof;

import static org.assertj.core.api.Assertions.assertThat;

import dev.inarow.agent.Agent;
import dev.inarow.game.Cell;
import dev.inarow.game.Game;
import dev.inarow.game.Position;
import dev.inarow.game.Side;
import dev.inarow.game.Status;
import dev.inarow.internal.bridge.Bridge;
import dev.inarow.internal.notation.SpecReader;
import dev.inarow.job.Budget;
import dev.inarow.job.Monitor;
import dev.inarow.play.Agents;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

final class GomokuProofTest {
    private static final Game GOMOKU = Game.of("gomoku");

    /** O plays by the engine, so that it gets deep into the proof, and now and then anywhere. */
    @Test
    void theProofThatShipsWinsEveryGame() throws IOException {
        ProofReader proof = new ProofReader(
                SpecReader.read("gomoku"),
                ProofWriter.FORMAT.read(Path.of("../proofs/mnk-15-15-5.proof")).bytes(),
                Integer.MAX_VALUE);
        Budget budget = Budget.standard().withThreads(1).withMemory(2 << 20).withNodes(300);
        Random random = new Random(1);
        try (Agent engine = Agents.of("engine", GOMOKU, 1)) {
            for (int game = 0; game < 100; game++) {
                Position position = GOMOKU.start();
                while (!position.isOver()) {
                    List<Cell> legal = position.legalMoves();
                    position = position.play(
                            position.toMove() == Side.X
                                    ? moveBy(proof, position)
                                    : random.nextInt(position.ply() == 1 ? 2 : 8) == 0
                                            ? legal.get(random.nextInt(legal.size()))
                                            : engine.choose(position, budget, Monitor.NONE)
                                                    .move()
                                                    .orElseThrow());
                }
                assertThat(position.status()).as("%s", position).isEqualTo(Status.X_WINS);
            }
        }
    }

    private static Cell moveBy(ProofReader proof, Position position) {
        return position.legalMoves().stream()
                .filter(move -> position.play(move).isOver())
                .findFirst()
                .orElseGet(() -> GOMOKU.cells()
                        .get(StoredProof.advise(proof, Bridge.sequenceOf(position))
                                .orElseThrow(() -> new AssertionError(position))));
    }
}
