package dev.inarow.checker;

import static org.assertj.core.api.Assertions.assertThat;

import dev.inarow.checker.NaiveGame.Position;
import dev.inarow.checker.NaiveGame.Result;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Plays random games by the checker's rules and by the naive ones. */
final class BoardTest {
    private static final Map<Result, Integer> RESULTS = Map.of(
            Result.PENDING, Board.PENDING, Result.X_WINS, Board.X, Result.O_WINS, Board.O, Result.DRAW, Board.DRAW);

    @ParameterizedTest
    @ValueSource(
            strings = {
                "mnk:4,3,3",
                "mnk:3,4,3,gravity",
                "mnk:9,1,2,exact",
                "mnk:5,4,3,exact",
                "mnk:3,3,3,misere",
                "mnk:4,3,3,stones=2",
                "mnk:4,2,3,gravity,exact,misere,stones=3",
                "cube:4,1",
                "cube:3,3",
                "ultimate:2,2,2",
                "ultimate:3,2,2,open",
                "ultimate:4,1,2",
                "ultimate:5,1,2,tiebreak",
                "ultimate:5,1,2,majority",
                "ultimate:1,4,2,majority",
                "ultimate:4,1,2,open,majority,tiebreak"
            })
    void agreesWithTheNaiveRules(String spec) {
        NaiveGame rules = new NaiveGame(spec);
        Game game = new Game(spec);
        Random random = new Random(1);
        Map<BitSet, List<Object>> byKey = new HashMap<>();
        for (int round = 0; round < 100; round++) {
            Position naive = NaiveGame.START;
            Board board = new Board(game, SetUp.emptyBoard(game));
            boolean[] mightWin = {true, true};
            while (true) {
                Position position = naive;
                int[] legal = IntStream.range(0, rules.cells)
                        .filter(cell -> rules.isLegal(position, cell))
                        .toArray();
                assertThat(IntStream.range(0, game.cells).filter(board::isLegal).toArray())
                        .isEqualTo(legal);
                assertThat(board.result).isEqualTo(RESULTS.get(naive.result()));
                assertThat(board.toMove() == Board.X).isEqualTo(rules.isXToMove(naive));
                List<Object> future = List.of(naive.x(), naive.o(), Arrays.toString(legal));
                assertThat(byKey.computeIfAbsent(board.key(Symmetry.identity(game)), unseen -> future))
                        .isEqualTo(future);
                if (legal.length == 0) {
                    break;
                }
                mightWin[0] &= board.mightWin(Board.X);
                mightWin[1] &= board.mightWin(Board.O);
                int move = legal[random.nextInt(legal.length)];
                naive = rules.after(naive, move);
                board = board.after(move);
            }
            if (naive.result() != Result.DRAW) {
                assertThat(mightWin[naive.result() == Result.X_WINS ? 0 : 1]).isTrue();
            }
        }
    }
}
