package dev.inarow.internal.learning.model;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.inarow.agent.Agent;
import dev.inarow.game.Game;
import dev.inarow.game.Position;
import dev.inarow.input.InputException;
import dev.inarow.internal.board.Board;
import dev.inarow.internal.board.MoveSequence;
import dev.inarow.internal.board.Rules;
import dev.inarow.internal.bridge.Bridge;
import dev.inarow.internal.notation.SpecReader;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Random;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

final class ModelTest {
    @TempDir
    Path folder;

    private static TupleNet scattered(Rules rules, boolean hasPolicy) {
        TupleNet net = TupleNet.blank(rules, hasPolicy);
        SplittableRandom random = new SplittableRandom(1);
        for (int i = 0; i < net.weights.length; i++) {
            net.weights[i] = (float) random.nextDouble(-0.05, 0.05);
        }
        return net;
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "mnk:3,3,3,gravity",
                "connect4",
                "mnk:12,9,4,gravity",
                "mnk:3,2,2",
                "mnk:7,6,5,stones=2",
                "mnk:40,1,3",
                "cube:3,3",
                "ultimate",
                "ultimate:2,2,2,open",
                "ultimate:4,3,3"
            })
    void aMoveIsRatedAsAFreshJudgeValuesThePositionAfterIt(String spec) {
        Rules rules = SpecReader.read(spec);
        TupleNet net = scattered(rules, false);
        TupleEvaluator evaluator = net.newEvaluator();
        Board board = evaluator.board();
        RatedMoves moves = new RatedMoves(rules);
        Random random = new Random(1);
        for (int step = 0; step < 100; step++) {
            evaluator.evaluate(moves);
            int choice = random.nextInt(moves.count);
            int sign = ModelEvaluator.sign(board.toMove());
            evaluator.play(moves.cells[choice]);
            TupleEvaluator fresh = net.newEvaluator();
            fresh.setUp(board.sequence());
            float expected =
                    board.status() == Board.PENDING ? fresh.valueForX() : ModelEvaluator.resultForX(board.status());
            assertThat(sign * moves.ratings[choice]).isCloseTo(expected, within(1e-3f));
            if (board.status() != Board.PENDING) {
                evaluator.setUp(MoveSequence.fromEmptyBoard(
                        Arrays.copyOf(board.sequence().toArray(), board.ply() / 2)));
            }
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', textBlock = """
            mnk:4,4,4,stones=2; xx../..../.o../.... o:1
            connect4;           ......./......./......./......./...x.../..xx... x
            mnk:4,3,4;          xxo./oxxo/xx.x o
            """)
    void aMoveFromASetUpIsRatedAsThePositionAfterIt(String spec, String setUp) {
        Rules rules = SpecReader.read(spec);
        TupleNet net = scattered(rules, false);
        MoveSequence start = Bridge.sequenceOf(Game.of(spec).parseSetUp(setUp));
        TupleEvaluator evaluator = net.newEvaluator();
        evaluator.setUp(MoveSequence.fromEmptyBoard(0));
        evaluator.setUp(start);
        RatedMoves moves = new RatedMoves(rules);
        evaluator.evaluate(moves);
        assertThat(evaluator.board().sequence()).isEqualTo(start);
        for (int choice = 0; choice < moves.count; choice++) {
            TupleEvaluator fresh = net.newEvaluator();
            fresh.setUp(start.then(moves.cells[choice]));
            assertThat(ModelEvaluator.sign(evaluator.board().toMove()) * moves.ratings[choice])
                    .isCloseTo(fresh.valueForX(), within(1e-3f));
        }
    }

    @Test
    void searchMakesUpForAModelThatKnowsNothing() {
        Position position = Game.of("tictactoe").parse("a1 b2 c3");
        Agent agent = new ModelAgent(TupleNet.blank(SpecReader.read("tictactoe"), true), 3000, 1);
        assertThat(agent.choose(position).move().orElseThrow().toString()).isIn("a2", "b1", "b3", "c2");
    }

    @ParameterizedTest
    @CsvSource({"tictactoe, a1 b1 a2 b2, a3", "tictactoe, a1 b2 a2, a3", "connect4, 445566, c1", "connect4, 12121, a4"})
    void oneSimulationUnderAPolicyTakesAWinAndBlocksOne(String spec, String moves, String expected) {
        Agent agent = new ModelAgent(NeuralNet.untrained(SpecReader.read(spec)), 1, 1);
        assertThat(agent.choose(Game.of(spec).parse(moves)).move().orElseThrow())
                .hasToString(expected);
    }

    @Test
    void aLineThatLosesIsNotTakenForAWin() {
        String spec = "tictactoe,misere";
        Agent agent = new ModelAgent(NeuralNet.untrained(SpecReader.read(spec)), 200, 1);
        assertThat(agent.choose(Game.of(spec).parse("a1 b1 a2 c2"))
                        .move()
                        .orElseThrow()
                        .toString())
                .isNotEqualTo("a3");
    }

    @Test
    void aModelReadsBackAsItPlayed() throws IOException {
        Rules rules = SpecReader.read("mnk:3,3,3,gravity");
        TupleNet net = scattered(rules, true);
        ModelFile.write(net, folder.resolve("model"));
        RatedMoves written = new RatedMoves(rules);
        RatedMoves read = new RatedMoves(rules);
        assertThat(ModelFile.read(folder.resolve("model"), rules.spec())
                        .newEvaluator()
                        .evaluate(read))
                .isEqualTo(net.newEvaluator().evaluate(written));
        assertThat(read.ratings).isEqualTo(written.ratings);
    }

    /** These files are of version 1. Each sum is of what the network said, when it was written, along some games. */
    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "gravity-v1.model | mnk:4,3,3,gravity | 87.46703",
                "votes-v1.model | mnk:3,3,3,gravity | 0.48725",
                "../training/zero-neural-v1.model | mnk:3,2,2 | -1191.3639",
                "cube-v1.model | cube:3,3 | 479.90094",
                "ultimate-v1.model | ultimate:2,2,2 | 348.77047"
            })
    void aStoredNetworkStillRatesAsItDid(String name, String spec, double expected) throws IOException {
        try (InputStream in = ModelTest.class.getResourceAsStream(name)) {
            Files.copy(in, folder.resolve("stored"));
        }
        Model model = ModelFile.read(folder.resolve("stored"), spec);
        ModelEvaluator evaluator = model.newEvaluator();
        RatedMoves moves = new RatedMoves(model.rules());
        Random random = new Random(1);
        double sum = 0;
        for (int step = 0; step < 100; step++) {
            sum += Math.abs(evaluator.evaluate(moves));
            for (int choice = 0; choice < moves.count; choice++) {
                sum += (choice + 1) * moves.ratings[choice];
            }
            evaluator.play(moves.cells[random.nextInt(moves.count)]);
            if (evaluator.board().status() != Board.PENDING) {
                evaluator.setUp(MoveSequence.EMPTY_BOARD);
            }
        }
        assertThat(sum).isCloseTo(expected, within(1e-3));
    }

    @Test
    void aDamagedModelOrOneOfAnotherGameIsRefused() throws IOException {
        Rules rules = SpecReader.read("mnk:2,2,2");
        Path file = folder.resolve("model");
        ModelFile.write(scattered(rules, false), file);
        assertThatThrownBy(() -> ModelFile.read(file, "mnk:3,3,3"))
                .hasMessageContaining("is for 'mnk:2,2,2', not for mnk:3,3,3");
        byte[] body = ModelFile.FORMAT.read(file).bytes();
        byte[] whole = Files.readAllBytes(file);
        Files.write(file, Arrays.copyOf(whole, whole.length - 1));
        assertThatThrownBy(() -> ModelFile.read(file, rules.spec())).hasMessageContaining("is damaged");
        Random random = new Random(1);
        int refused = 0;
        for (int round = 0; round < 200; round++) {
            byte[] changed = body.clone();
            changed[random.nextInt(Math.min(300, body.length))] ^= (byte) (1 << random.nextInt(8));
            ModelFile.FORMAT.write(file, rules.spec(), changed);
            try {
                Position start = Game.of(rules.spec()).start();
                assertThat(new ModelAgent(ModelFile.read(file, rules.spec()), 5, 1)
                                .choose(start)
                                .move())
                        .isPresent();
            } catch (InputException refusal) {
                refused++;
            }
        }
        assertThat(refused).isGreaterThan(100);
    }
}
