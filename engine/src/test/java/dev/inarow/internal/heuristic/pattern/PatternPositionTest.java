package dev.inarow.internal.heuristic.pattern;

import static org.assertj.core.api.Assertions.assertThat;

import dev.inarow.game.Game;
import dev.inarow.game.Position;
import dev.inarow.internal.board.Board;
import dev.inarow.internal.board.MoveSequence;
import dev.inarow.internal.board.Rules;
import dev.inarow.internal.bridge.Bridge;
import dev.inarow.internal.heuristic.connect6.Connect6Features;
import dev.inarow.internal.heuristic.gomoku.GomokuFeatures;
import dev.inarow.internal.heuristic.nnue.BundledWeights;
import dev.inarow.internal.heuristic.nnue.FeatureSet;
import dev.inarow.internal.heuristic.pvs.HeuristicScore;
import dev.inarow.internal.heuristic.pvs.MoveList;
import dev.inarow.internal.notation.SpecReader;
import dev.inarow.internal.runtime.budget.BudgetMeter;
import dev.inarow.internal.runtime.budget.NodeCounter;
import dev.inarow.job.Budget;
import dev.inarow.job.Monitor;
import dev.inarow.solve.Solver;
import dev.inarow.solve.Value;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Deque;
import java.util.List;
import java.util.Random;
import java.util.function.BiConsumer;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

final class PatternPositionTest {
    private static PatternPosition newPosition(Rules rules) {
        FeatureSet featureSet = rules.stonesPerTurn() == 1 ? new GomokuFeatures() : new Connect6Features();
        return (PatternPosition) BundledWeights.newPosition(featureSet, rules);
    }

    private static NodeCounter counter() {
        return new NodeCounter(new BudgetMeter(Budget.standard(), Monitor.NONE), 1024, () -> false);
    }

    /** Plays near the first stone, so that shapes come up, and takes a move back now and then. */
    private static void wander(String spec, int games, BiConsumer<Board, PatternPosition> check) {
        Rules rules = SpecReader.read(spec);
        PatternPosition position = newPosition(rules);
        Board board = rules.newBoard();
        Random random = new Random(spec.hashCode());
        for (int game = 0; game < games; game++) {
            board.setUp(MoveSequence.EMPTY_BOARD);
            while (board.status() == Board.PENDING) {
                if (board.ply() > 0 && random.nextInt(8) == 0) {
                    board.undo();
                } else {
                    board.play(board.legalMoves()[random.nextInt(board.moveCount())]);
                }
                position.setUp(board.sequence());
                check.accept(board, position);
            }
        }
    }

    @ParameterizedTest
    @CsvSource({
        "'....*....', 2", "'....*o...', 1", "'.o..*o...', 0", "'...x*....', 6", "'..ox*....', 3", "'..xx*....', 9",
        "'.x.x*....', 8", "'.oxx*....', 7", "'x.x.*....', 7", "'.xxx*....', 11", "'oxxx*....', 10", "'x.xx*.x..', 11",
        "'xxxx*....', 12", "'xxxx*x...', 12"
    })
    void numbersGomokusLinePatterns(String line, int linePattern) {
        LinePatterns linePatterns = LinePatterns.of(SpecReader.read("gomoku"));
        int key = IntStream.range(0, 9)
                .map(i -> linePatterns.digit(i - 4) * Math.max(0, ".xo".indexOf(line.charAt(i))))
                .sum();
        assertThat((int) linePatterns.ofKey[key]).isEqualTo(linePattern);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "mnk:7,7,5",
                "mnk:8,6,5,exact",
                "mnk:12,1,5,exact",
                "mnk:1,9,5",
                "mnk:9,9,5,renju",
                "mnk:9,8,5,exact,caro",
                "mnk:7,12,5,caro",
                "mnk:5,5,5,caro",
                "mnk:8,8,6,stones=2"
            })
    void seesTheLinesThatTheRefereeSees(String spec) {
        wander(spec, 30, (board, position) -> {
            if (board.status() != Board.PENDING) {
                assertThat(position.outcome()).isEqualTo(HeuristicScore.ofEnd(board.status(), board.toMove()));
                return;
            }
            for (int side = Board.X; side <= Board.O; side++) {
                int count = 0;
                for (int cell : board.legalMoves()) {
                    boolean wins = board.completesLine(cell, side);
                    count += wins ? 1 : 0;
                    assertThat(position.board.has(position.padded.placeOfCell[cell], side, CellPatterns.MAKES_LINE))
                            .isEqualTo(wins);
                }
                assertThat(position.board.count(side, CellPatterns.MAKES_LINE)).isEqualTo(count);
            }
        });
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "mnk:9,7,5",
                "mnk:7,8,5,exact",
                "mnk:8,8,5,renju",
                "mnk:8,8,5,caro",
                "mnk:8,9,6,stones=2",
                "mnk:20,20,5"
            })
    void whatIsKeptMoveByMoveIsWhatAFreshBoardFinds(String spec) {
        wander(spec, 3, (board, position) -> {
            PatternPosition fresh = newPosition(board.rules());
            fresh.setUp(board.sequence());
            assertThat(position.hash()).isEqualTo(fresh.hash());
            // Only some positions are evaluated, as in a search.
            if (position.hash() % 3 != 0) {
                assertThat(position.estimate()).isEqualTo(fresh.estimate());
                assertThat(priorities(position)).isEqualTo(priorities(fresh));
            }
        });
    }

    @ParameterizedTest
    @ValueSource(strings = {"mnk:6,6,5", "mnk:7,5,5,exact", "mnk:7,6,6,stones=2"})
    void theSolverAgreesWithEveryStaticOutcomeAndForcedWin(String spec) {
        Game game = Game.of(spec);
        Solver solver = Solver.builder(game)
                .budget(Budget.standard().withThreads(1).withNodes(50_000))
                .build();
        int[] confirmed = {0};
        wander(spec, 100, (board, position) -> {
            int outcome = position.outcome();
            boolean wins = outcome == HeuristicScore.NONE
                    ? position.forcedWin(8, counter()) > 0
                    : HeuristicScore.isWin(outcome);
            if (board.status() == Board.PENDING && (wins || outcome != HeuristicScore.NONE)) {
                Value value = solver.solve(positionOf(game, board)).value();
                assertThat(value).as("%s", positionOf(game, board)).isIn(wins ? Value.WIN : Value.LOSS, Value.UNKNOWN);
                confirmed[0] += value == Value.UNKNOWN ? 0 : 1;
            }
        });
        assertThat(confirmed[0]).isGreaterThan(100);
    }

    /** At i8 X makes a four and a three, but that three could become an open four only at j8, which is an overline. */
    @ParameterizedTest
    @CsvSource({"gomoku-standard, true", "renju, false"})
    void aFourThreeIsNoWinWhereTheThreeIsFalse(String spec, boolean wins) {
        Game game = Game.of(spec);
        PatternPosition position = newPosition(Bridge.rulesOf(game));
        position.setUp(Bridge.sequenceOf(game.parse("g8 e8 h8 m4 j6 j12 j7 j5 j9 a1 j10 a15 j11 o1 k6 o15 l5 a5")));
        assertThat(HeuristicScore.isWin(position.outcome())).isEqualTo(wins);
    }

    @Test
    void everyMoveLeftOutAgainstAnOpenThreeLosesToIt() {
        int[] threatened = {0};
        wander("mnk:8,8,5", 40, (board, position) -> {
            if (position.outcome() == HeuristicScore.NONE && position.isUnderThreat()) {
                threatened[0]++;
                MoveList list = new MoveList();
                position.listMoves(list);
                List<Integer> listed =
                        IntStream.range(0, list.size()).mapToObj(list::cell).toList();
                assertThat(listed).doesNotHaveDuplicates();
                Arrays.stream(board.legalMoves())
                        .filter(cell -> !listed.contains(cell))
                        .forEach(cell -> {
                            position.play(cell);
                            assertThat(position.outcome()).isGreaterThanOrEqualTo(HeuristicScore.winIn(3));
                            position.undo();
                        });
            }
        });
        assertThat(threatened[0]).isGreaterThan(50);
    }

    private static List<Integer> priorities(PatternPosition position) {
        MoveList list = new MoveList();
        position.listNearby(list);
        position.rateMoves(list);
        return IntStream.range(0, list.size()).mapToObj(list::priority).toList();
    }

    @Test
    void aLongGameIsJudgedOnTheWayBackAsOnTheWayOut() {
        Rules rules = SpecReader.read("mnk:30,30,5");
        PatternPosition position = newPosition(rules);
        List<Integer> cells = new ArrayList<>(IntStream.range(0, 900).boxed().toList());
        Collections.shuffle(cells, new Random(1));
        Deque<List<Integer>> earlier = new ArrayDeque<>();
        for (int cell : cells.subList(0, 120)) {
            earlier.push(priorities(position));
            position.play(cell);
        }
        for (List<Integer> expected : earlier) {
            position.undo();
            assertThat(priorities(position)).isEqualTo(expected);
        }
    }

    private static Position positionOf(Game game, Board board) {
        Position position = game.start();
        for (int cell : board.sequence().toArray()) {
            position = position.play(game.cells().get(cell));
        }
        return position;
    }
}
