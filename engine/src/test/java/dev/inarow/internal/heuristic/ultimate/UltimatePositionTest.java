package dev.inarow.internal.heuristic.ultimate;

import static org.assertj.core.api.Assertions.assertThat;

import dev.inarow.internal.board.Board;
import dev.inarow.internal.board.MoveSequence;
import dev.inarow.internal.board.Rules;
import dev.inarow.internal.heuristic.nnue.BundledWeights;
import dev.inarow.internal.heuristic.pvs.HeuristicScore;
import dev.inarow.internal.heuristic.pvs.MoveList;
import dev.inarow.internal.heuristic.pvs.SearchPosition;
import dev.inarow.internal.notation.SpecReader;
import java.util.Arrays;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

final class UltimatePositionTest {
    @ParameterizedTest
    @ValueSource(
            strings = {
                "",
                ",open",
                ",majority",
                ",tiebreak",
                ",open,majority",
                ",open,tiebreak",
                ",majority,tiebreak",
                ",open,majority,tiebreak"
            })
    void hasTheRefereesMovesAndResults(String options) {
        Rules rules = SpecReader.read("ultimate" + options);
        SearchPosition position = BundledWeights.newPosition(new UltimateFeatures(), rules);
        Board board = rules.newBoard();
        Random random = new Random(1);
        MoveList list = new MoveList();
        for (int game = 0; game < 150; game++) {
            board.setUp(
                    MoveSequence.fromEmptyBoard(Arrays.copyOf(board.sequence().toArray(), board.ply() / 4)));
            position.setUp(board.sequence());
            while (board.status() == Board.PENDING) {
                list.clear();
                position.listMoves(list);
                assertThat(IntStream.range(0, list.size()).map(list::cell).toArray())
                        .isEqualTo(board.legalMoves());
                assertThat(position.outcome())
                        .isEqualTo(completesTheGame(board) ? HeuristicScore.winIn(1) : HeuristicScore.NONE);
                int cell = list.cell(random.nextInt(list.size()));
                board.play(cell);
                position.play(cell);
            }
            assertThat(position.outcome()).isEqualTo(HeuristicScore.ofEnd(board.status(), board.toMove()));
        }
    }

    /** A win by the tiebreak is left to the search. */
    private static boolean completesTheGame(Board board) {
        Board plain =
                SpecReader.read(board.rules().spec().replace(",tiebreak", "")).newBoard();
        plain.setUp(board.sequence());
        return Arrays.stream(plain.legalMoves()).anyMatch(cell -> {
            plain.play(cell);
            boolean won = plain.status() == board.toMove();
            plain.undo();
            return won;
        });
    }
}
