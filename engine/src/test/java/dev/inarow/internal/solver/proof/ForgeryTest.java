package dev.inarow.internal.solver.proof;

import static org.assertj.core.api.Assertions.assertThat;

import dev.inarow.checker.Checker;
import dev.inarow.checker.Verdict;
import dev.inarow.game.Cell;
import dev.inarow.game.Game;
import dev.inarow.game.Position;
import dev.inarow.game.Side;
import dev.inarow.game.Status;
import dev.inarow.internal.board.Board;
import dev.inarow.internal.board.Rules;
import dev.inarow.internal.bridge.Bridge;
import dev.inarow.internal.notation.SpecReader;
import dev.inarow.internal.runtime.budget.BudgetMeter;
import dev.inarow.internal.runtime.budget.NodeCounter;
import dev.inarow.internal.solver.core.AbdadaClaims;
import dev.inarow.internal.solver.prover.ProverSearchFactory;
import dev.inarow.job.Budget;
import dev.inarow.job.Monitor;
import dev.inarow.solve.Detail;
import dev.inarow.solve.RandomPositions;
import dev.inarow.solve.Solver;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.zip.DeflaterOutputStream;
import java.util.zip.InflaterInputStream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Bends valid proofs towards false claims, always under a good checksum. */
final class ForgeryTest {
    private final Map<Game, Solver> solvers = new HashMap<>();

    @TempDir
    Path folder;

    private Solver solver(Game game) {
        return solvers.computeIfAbsent(
                game,
                unseen -> Solver.builder(game)
                        .noBook()
                        .budget(Budget.standard().withThreads(1).withMemory(4 << 20))
                        .build());
    }

    private Verdict check(String spec, byte[] body) throws IOException {
        Path file = folder.resolve("forged");
        ProofWriter.FORMAT.write(file, spec, body);
        return Checker.check(file);
    }

    /** Answers one harmless reply in full and drops the rest. Every reply that refutes X must lie in that branch's zone. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            mnk:4,4,3 | 13
            mnk:5,5,4 | 18
            mnk:6,5,4 | 23
            mnk:7,4,4 | 19
            cube:3,3  | 22
            """)
    void noZoneBearsAReplyThatRefutes(String spec, int empties) throws IOException {
        Game game = Game.of(spec);
        Rules rules = SpecReader.read(spec);
        ProverSearchFactory strategy = new ProverSearchFactory(rules, 4 << 20);
        NodeCounter pulse = new NodeCounter(new BudgetMeter(Budget.standard(), Monitor.NONE), 1 << 20, () -> false);
        Random random = new Random(spec.hashCode());
        int forgeries = 0;
        for (int round = 0; round < 60; round++) {
            Position position = RandomPositions.withEmpties(game, empties - 2 * random.nextInt(3), random);
            Map<Cell, Status> results = new HashMap<>();
            solver(game)
                    .solve(position, Detail.EACH_MOVE)
                    .evaluations()
                    .forEach((move, value) -> results.put(move, value.result().orElseThrow()));
            for (boolean mustWin : new boolean[] {true, false}) {
                List<Cell> harmless = new ArrayList<>();
                List<String> refuting = new ArrayList<>();
                for (Cell reply : position.legalMoves()) {
                    if (mustWin ? results.get(reply) == Status.X_WINS : results.get(reply) != Status.O_WINS) {
                        harmless.add(reply);
                    } else {
                        refuting.add(reply.toString());
                    }
                }
                if (position.toMove() == Side.X || harmless.isEmpty() || refuting.isEmpty()) {
                    continue;
                }
                Cell answered = harmless.get(random.nextInt(harmless.size()));
                ProofWriter out = new ProofWriter(rules);
                out.step(ProofStep.REPLIES);
                out.reply(answered.index());
                new LineProofBuilder(
                                out,
                                new ProverAdvisor(strategy.newProver(new AbdadaClaims()), pulse),
                                Board.X,
                                mustWin,
                                pulse)
                        .write(Bridge.sequenceOf(position.play(answered)));
                out.endReplies();
                out.number(0);
                String reason = check(spec, out.pack(Bridge.sequenceOf(position), mustWin ? Board.X : Board.DRAW))
                        .reason()
                        .orElseThrow();
                if (!reason.contains("needless")) {
                    assertThat(reason.split("[ ,]", -1))
                            .as("%s, then %s", position, answered)
                            .containsAll(refuting);
                    forgeries++;
                }
            }
        }
        assertThat(forgeries).isGreaterThan(5);
    }

    /** Claims for a reply that refutes X the win that X has after a harmless one. */
    @ParameterizedTest
    @CsvSource({"'mnk:5,5,4', 18", "'mnk:6,5,4', 23", "'mnk:7,4,4', 19", "'cube:3,3', 22"})
    void noWinServesAgainAfterAReplyThatRefutes(String spec, int empties) throws IOException {
        Game game = Game.of(spec);
        Rules rules = SpecReader.read(spec);
        NodeCounter pulse = new NodeCounter(new BudgetMeter(Budget.standard(), Monitor.NONE), 1 << 20, () -> false);
        ProverAdvisor advisor =
                new ProverAdvisor(new ProverSearchFactory(rules, 4 << 20).newProver(new AbdadaClaims()), pulse);
        Random random = new Random(spec.hashCode());
        int forgeries = 0;
        for (int round = 0; round < 60; round++) {
            Position position = RandomPositions.withEmpties(game, empties - 2 * random.nextInt(3), random);
            Map<Boolean, List<Cell>> replies = position.legalMoves().stream()
                    .filter(reply -> !position.play(reply).isOver())
                    .collect(Collectors.partitioningBy(reply ->
                            solver(game).solve(position.play(reply)).result().equals(Optional.of(Status.X_WINS))));
            for (Cell refuting :
                    position.toMove() == Side.X || replies.get(true).isEmpty() ? List.<Cell>of() : replies.get(false)) {
                Cell answered =
                        replies.get(true).get(random.nextInt(replies.get(true).size()));
                ProofWriter out = new ProofWriter(rules);
                out.step(ProofStep.REPLIES);
                out.reply(answered.index());
                int win = out.offset();
                new LineProofBuilder(out, advisor, Board.X, true, pulse)
                        .write(Bridge.sequenceOf(position.play(answered)));
                out.reply(refuting.index());
                out.like(win);
                String reason = check(spec, out.pack(Bridge.sequenceOf(position), Board.X))
                        .reason()
                        .orElseThrow();
                assertThat(reason).as("%s, then %s", position, refuting).containsAnyOf("does not bear", "needless");
                forgeries += reason.contains("does not bear") ? 1 : 0;
            }
        }
        assertThat(forgeries).isGreaterThan(5);
    }

    /** The damage falls on moves, replies, pairs, references, symmetries, the position, the value and the game alike. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            mnk:4,4,3             | 12 | mnk:4,4,4 mnk:4,4,3,misere mnk:4,4,3,exact mnk:4,4,3,stones=2
            mnk:5,4,4             | 12 | mnk:5,4,3 mnk:4,5,4 mnk:5,4,4,stones=2
            mnk:5,5,4             | 15 | mnk:5,5,3 mnk:5,5,5 mnk:5,5,4,exact
            mnk:4,4,3,gravity     | 11 | mnk:4,4,3 mnk:4,4,4,gravity mnk:4,4,3,gravity,misere
            mnk:5,4,4,gravity     | 12 | mnk:5,4,3,gravity mnk:5,4,4,gravity,exact
            mnk:4,3,3,misere      |  8 | mnk:4,3,3 mnk:4,3,3,exact,misere
            mnk:4,4,4,stones=2    | 10 | mnk:4,4,4 mnk:4,4,4,stones=3
            ultimate:2,2,2        | 12 | ultimate:2,2,2,open ultimate:2,2,2,majority
            """)
    void whatSurvivesDamageIsStillTrue(String spec, int empties, String neighbours) throws IOException {
        Game game = Game.of(spec);
        Random random = new Random(spec.hashCode());
        String[] otherSpecs = neighbours.split(" ", -1);
        int refused = 0;
        for (int round = 0; round < 12; round++) {
            Position position = RandomPositions.withEmpties(game, empties - random.nextInt(2), random);
            Path file = folder.resolve("valid");
            solver(game)
                    .prove(solver(game).solve(position), Monitor.NONE)
                    .orElseThrow()
                    .write(file);
            byte[] numbers = new InflaterInputStream(new ByteArrayInputStream(
                            ProofWriter.FORMAT.read(file).bytes()))
                    .readAllBytes();
            for (int attempt = 0; attempt < 40; attempt++) {
                // The claim comes first, and most damage elsewhere would leave it true.
                byte[] damaged =
                        damage(numbers, position.ply() + 2, game.cells().size(), random);
                damaged = attempt % 3 == 0 ? damage(damaged, damaged.length, 64, random) : damaged;
                boolean otherGame = attempt < otherSpecs.length;
                Verdict verdict = check(otherGame ? otherSpecs[attempt] : spec, deflate(otherGame ? numbers : damaged));
                if (verdict.isValid()) {
                    Game claimed = Game.of(verdict.game().orElseThrow());
                    Status result = solver(claimed)
                            .solve(claimed.parse(String.join(" ", verdict.moves())))
                            .result()
                            .orElseThrow();
                    assertThat(verdict.winner())
                            .as("%s", verdict)
                            .hasValue(result == Status.DRAW ? "draw" : result == Status.X_WINS ? "x" : "o");
                } else {
                    refused++;
                }
            }
        }
        assertThat(refused).isGreaterThan(240);
    }

    private static byte[] damage(byte[] numbers, int within, int range, Random random) {
        int at = random.nextInt(within);
        byte[] damaged = numbers.clone();
        if (random.nextInt(8) == 0) {
            System.arraycopy(numbers, at + 1, damaged, at, numbers.length - at - 1);
            return Arrays.copyOf(damaged, numbers.length - 1);
        }
        damaged[at] = (byte) random.nextInt(at == within - 1 ? 3 : range);
        return damaged;
    }

    private static byte[] deflate(byte[] numbers) throws IOException {
        ByteArrayOutputStream packed = new ByteArrayOutputStream();
        try (OutputStream out = new DeflaterOutputStream(packed)) {
            out.write(numbers);
        }
        return packed.toByteArray();
    }
}
