package dev.inarow.record;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.inarow.game.Game;
import dev.inarow.game.Position;
import dev.inarow.game.Side;
import dev.inarow.input.InputException;
import dev.inarow.internal.record.OpeningLine;
import dev.inarow.internal.record.PlayOrder;
import java.time.Duration;
import java.util.List;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

final class RecordTest {
    private static final Game GOMOKU = Game.of("gomoku");

    private static GameRecord only(Game game, String text) {
        List<GameRecord> games = RecordReader.parse(game, text);
        assertThat(games).hasSize(1);
        return games.get(0);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "tictactoe",
                "connect4",
                "gomoku-standard",
                "connect6",
                "qubic",
                "cube:3,4,misere",
                "ultimate,tiebreak",
                "mnk:52,30,4",
                "mnk:53,3,3",
                "mnk:5,1,3"
            })
    void everyGameIsReadBackAsItWasSaved(String spec) {
        Game game = Game.of(spec);
        SplittableRandom random = new SplittableRandom(1);
        Position position = game.start();
        while (!position.isOver()) {
            position = position.play(position.legalMoves()
                    .get(random.nextInt(position.legalMoves().size())));
        }
        GameRecord record = GameRecord.of(position).withNames("a]\\ (;B[aa]) \u00e9", "engine,level=3");
        for (RecordFormat format : RecordFormat.values()) {
            if (format.holds(game)) {
                GameRecord read = only(game, format.write(record));
                assertThat(read.position().moves()).isEqualTo(position.moves());
                assertThat(List.of(read.nameOf(Side.X), read.nameOf(Side.O)))
                        .containsExactly(record.nameOf(Side.X), record.nameOf(Side.O));
            } else {
                assertThatThrownBy(() -> format.write(record)).hasMessageContaining("needs .sgf");
            }
        }
    }

    @Test
    void writesPointsFromTheTopLeftAndAForfeitAsSuch() {
        GameRecord record = GameRecord.of(GOMOKU.parse("a15 c1"))
                .withNames("1,2", "b\nc")
                .withMoveTimes(List.of(Duration.ofMillis(5), Duration.ofMillis(7)))
                .withForfeit(Side.X, "Late.")
                .withNumber(12);
        assertThat(RecordFormat.PSQ.write(record))
                .isEqualTo("Piskvorky 15x15, 11:11, 0\n1,1,5\n3,15,7\nX 1,2\nb\\u000ac\n-1\n");
        String sgf = RecordFormat.SGF.write(record);
        assertThat(sgf).contains("SZ[15]", "GN[12]", "RE[W+F]", ";B[aa];W[co])");
        assertThat(only(GOMOKU, sgf).forfeitedBy()).contains(Side.X);
        assertThat(only(GOMOKU, sgf).forfeitReason()).isEqualTo("Late.");
        assertThat(only(GOMOKU, sgf).number()).isEqualTo(12);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            (;GM[4];B[hh](;W[ii](;B[aa])(;B[bb]))(;W[jj];B[hh]))  | h8 i7 a15
            From: me ( ;C[a \\] (;B[aa]XY[b][c] ; Black [hh] )    | h8
            Piskvorky 15x15, 11:11, 0~8,8~~ 9, 9, 12 ~-1~1,League  | h8 i7
            """)
    void readsMainLines(String text, String moves) {
        assertThat(only(GOMOKU, text.replace('~', '\n')).position()).hasToString(moves);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            (;AB[aa:ba];AW[cc]PL[W];W[bb])    | xx./.../..o o b2
            (;B[aa];W[bb];AE[aa]AB[cc];B[ab]) | .../.o./..x x a2
            """)
    void stonesThatAreSetUpAreNoMoves(String text, String position) {
        assertThat(only(Game.of("tictactoe"), text).position()).hasToString(position);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '#', textBlock = """
            tictactoe          # xx./x../... x c1          # AB[ab][aa][ba]PL[B]
            tictactoe          # .../.../... o b2          # PL[W]
            mnk:4,2,4,stones=2 # xx../o... o:1 d1 d2       # AW[ab]PL[W]IS[1]
            cube:2,3           # x./..|../.. x             # AB[a2.1]PL[B]
            ultimate:2,2,2     # x.../..../..../.... o:b1  # PL[W]IT[b1]
            """)
    void aSetUpIsSavedAsSuch(String spec, String setUp, String written) {
        Game game = Game.of(spec);
        GameRecord record = GameRecord.of(game.parseSetUp(setUp));
        assertThat(RecordFormat.SGF.write(record)).contains(written);
        assertThat(only(game, RecordFormat.SGF.write(record)).position()).hasToString(setUp);
        assertThatThrownBy(() -> RecordFormat.PSQ.write(record)).hasMessageContaining("needs .sgf");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            (;B[hh]~;W[hh])                 | Line 2: Move 2 ('h8'): h8 is already occupied
            (;B[hh];B[ii])                  | is by X, but it is O's turn
            (;B[ss])                        | off the board
            (;B[h])                         | 'h' is not a point
            (;B[aa]W[bb])                   | several moves
            (;SZ[20:15])                    | Name the game as mnk:20,15,5.
            (;IG[qubic])                    | Name the game as cube:4,3.
            (;GM[3]SZ[15])                  | GM is '3'
            (;AB[aa][bb][cc])               | X 3 stones and O 0, which does not tell whose turn
            (;AB[aa]PL[B];W[bb])            | is by O, but it is X's turn
            (;B[hh];W[i                     | cut off
            (;B[hh]~?)                      | Line 2: '?' cannot stand here
            h8 i9                           | There is no game in it
            Piskvorky 20x20, 11:11, 0       | Name the game as mnk:20,20,5.
            Piskvorky 15x15~8,8,0~0,3,0     | Line 3: Move 2 ('0,3,0'): it is off the board
            Piskvorky 15x15~8,8,0~9,x,0     | Line 3: '9,x,0' is not a move
            Piskvorky 15x15~#N/A,8,0~9,9,0  | Line 2: '#N/A,8,0' is not a move
            Piskvorky 15x15~8,8~oops~9,9    | Line 4: A move follows
            """)
    void saysWhatIsWrongAndWhere(String text, String message) {
        assertThatThrownBy(() -> only(GOMOKU, text.replace('~', '\n')))
                .isInstanceOf(InputException.class)
                .hasMessageContaining(message);
    }

    @Test
    void deepNestingAndABrokenLastGameCostNothingElse() {
        RecordReader games = RecordReader.of(GOMOKU, "(;".repeat(100_000) + "B[aa]" + ")".repeat(100_000) + "(;B[");
        assertThat(games.next().position()).hasToString("a15");
        assertThatThrownBy(games::next).hasMessageContaining("cut off");
        assertThat(games.hasNext()).isFalse();
    }

    @Test
    void aSetUpNeedNotBeInAnOrderThatCanBePlayed() {
        Game game = Game.of("connect4");
        assertThat(PlayOrder.arrange(game, List.of(game.cell("a3"), game.cell("a1")), List.of(game.cell("a2"))))
                .isEqualTo(game.parse("111"));
    }

    @Test
    void openingsAreOffsetsOrMoves() {
        assertThat(OpeningLine.read(GOMOKU, "0,0, -7,1")).hasToString("h8 a7");
        assertThat(OpeningLine.read(Game.of("mnk:20,20,5"), "0,0")).hasToString("k10");
        assertThat(OpeningLine.read(GOMOKU, "1. h8 i9")).hasToString("h8 i9");
        assertThat(OpeningLine.read(GOMOKU, "h8 i9")).hasToString("h8 i9");
        assertThat(OpeningLine.read(Game.of("connect4"), "4,4")).hasToString("d1 d2");
        assertThatThrownBy(() -> OpeningLine.read(GOMOKU, "8,0")).hasMessageContaining("off the board");
        assertThatThrownBy(() -> OpeningLine.read(GOMOKU, "1,0, 2")).hasMessageContaining("pairs");
        assertThatThrownBy(() -> OpeningLine.read(Game.of("connect4"), "1212121"))
                .hasMessageContaining("ends the game");
    }
}
