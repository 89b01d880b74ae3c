package dev.inarow.game;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.inarow.input.InputException;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

final class NotationTest {
    @ParameterizedTest
    @CsvSource(delimiter = '#', quoteCharacter = '"', textBlock = """
            gomoku            # H8i9,j10                        # h8 i9 j10
            connect4          # 4 4,53                          # d1 d2 e1 c1
            connect4          # 4 d2                            # d1 d2
            mnk:12,4,4,gravity # 12 1 12                        # l1 a1 l2
            tictactoe         # moves = [[0,0], [2,0], [1, 1]]  # a3 a1 b2
            tictactoe         # []                              # ""
            qubic             # a1.1b2.3                        # a1.1 b2.3
            """)
    void readsMoves(String spec, String typed, String moves) {
        assertThat(Game.of(spec).parse(typed)).hasToString(moves);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '#', quoteCharacter = '"', textBlock = """
            tictactoe # b2 b2                 # Move 2 ('b2'): b2 is already occupied by X.
            tictactoe # b2 d1                 # Move 2 ('d1'): it is off the board; cells run from a1 to c3.
            tictactoe # a0                    # Move 1 ('a0'): it is off the board
            tictactoe # a4294967297           # Move 1 ('a4294967297'): it is off the board
            tictactoe # a1 b1 a2 b2 a3 c3     # Move 6 ('c3'): the game ended at move 5 with a win for X.
            tictactoe # a1 5                  # Move 2 ('5'): this is not a move
            tictactoe # a1.1                  # Move 1 ('a1.1'): this is not a move
            tictactoe # [[0,0],[0,3]]         # Move 2 ('[0,3]'): it is off the board; pairs run from [0,0] to [2,2].
            tictactoe # [[-1,0]]              # Move 1 ('[-1,0]'): it is off the board
            tictactoe # [[0,0],[0,0]]         # Move 2 ('[0,0]'): a3 is already occupied
            tictactoe # [[0,0],[1             # Move 2: expected a number at character 10, but the text ends.
            tictactoe # [[0,0]                # but the text ends
            tictactoe # [[0,0]] a1            # expected the end of the list
            connect4  # 4444444               # Move 7 ('4'): column 4 is full.
            connect4  # 48                    # Move 2 ('8'): there is no such column
            connect4  # d2                    # Move 1 ('d2'): d2 has nothing under it; a stone in that column lands on d1.
            mnk:12,4,4,gravity # 4453         # need spaces or commas
            qubic     # b2                    # cells run from a1.1 to d4.4
            qubic     # [[0,0]]               # cannot name a cell of a cube
            ultimate  # e5 a1                 # Move 2 ('a1'): a1 is in board a1 (cells a1 to c3), but O was sent to board b2 (cells d4 to f6).
            ultimate  # b9 d9 c9 g9 a9 b8     # which X has won and is closed
            """)
    void namesTheMoveAndTheReason(String spec, String moves, String message) {
        assertThatThrownBy(() -> Game.of(spec).parse(moves))
                .isInstanceOf(InputException.class)
                .hasMessageContaining(message);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                ".xo/xxo/o..",
                "_XO XXO O--",
                "1xo\r\nxxo\r\no89\r\n",
                ". x o\nx x o\no . .",
                ". x o / x x o / o . .",
                ".xoxxoo..",
                "b,x,o,x,x,o,o,b,b",
                "b,x,o,x,x,o,o,b,b,negative",
                "b,x,o,x,x,o,o,b,b,1",
                "\"b\";\"x\";\"o\";\"x\";\"x\";\"o\";\"o\";\"b\";\"b\"",
                "b,x,o\nx,x,o\no,b,b"
            })
    void readsABoardHoweverItIsTyped(String board) {
        Game game = Game.of("tictactoe");
        assertThat(game.parseBoard(board)).isEqualTo(game.parse("b3 c3 a2 c2 b2 a1"));
    }

    @Test
    void readsAConnectFourRowColumnByColumn() {
        Game game = Game.of("connect4");
        assertThat(game.parseBoard("b,".repeat(12) + "x,o,b,b,b,b,x,o,x,o,x,o," + "b,".repeat(18) + "win"))
                .isEqualTo(game.parse("44444433"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '#', quoteCharacter = '"', textBlock = """
            tictactoe          # xx./.../...        # X has 2 stones and O has 0, but after 2 moves X has 1 and O has 1
            tictactoe          # xxx/ooo/...        # X's line from a3 to c3 ended the game, yet O moved last
            mnk:5,3,2          # xx.xx/...../o.o.o  # no last move completes all of X's lines
            mnk:3,3,3,gravity  # .../x../...        # the stone on a2 has nothing under it
            mnk:3,3,3,gravity  # .../x../o..        # no order of turns puts these stones down from the bottom up
            tictactoe          # x../...            # has 2 rows, but this game has 3
            tictactoe          # x../..../...       # 4 cells in row 2 from the top
            tictactoe          # x../.q./...        # 'q' on b2
            tictactoe          # x,o,b,b            # 4 fields, but this game has 9 cells
            cube:2,3           # x./..              # 1 layer, but this game has 2
            ultimate:2,1,2     # x...               # Ultimate needs moves
            """)
    void saysWhyABoardIsRefused(String spec, String board, String reason) {
        assertThatThrownBy(() -> Game.of(spec).parseBoard(board))
                .isInstanceOf(InputException.class)
                .hasMessageContaining(reason);
    }

    @Test
    void quotesNoControlCodesAndNoLongText() {
        assertThatThrownBy(() -> Game.of("gomoku").parse("\u001b[2J" + "z".repeat(5000)))
                .message()
                .doesNotContain("\u001b")
                .hasSizeLessThan(200);
    }

    @Test
    void garbageIsReadOrRefusedAndNothingElse() {
        Random random = new Random(1);
        List<String> pieces = List.of(
                "a",
                "b2",
                "c3.1",
                "x",
                "o",
                ".",
                "/",
                "|",
                ",",
                " ",
                "[",
                "]",
                "[[",
                "-",
                "0",
                "4",
                "99999999999",
                "moves",
                "=",
                "\n",
                "\u0663",
                "mnk:",
                "cube:",
                "stones=",
                ":");
        int refused = 0;
        for (int round = 0; round < 20_000; round++) {
            String text = random.ints(random.nextInt(9), 0, pieces.size())
                    .mapToObj(pieces::get)
                    .collect(Collectors.joining());
            Game game = Game.of(
                    List.of("tictactoe", "mnk:2,2,2,gravity", "cube:2,3").get(round % 3));
            for (Runnable reader :
                    List.<Runnable>of(() -> game.parse(text), () -> game.parseBoard(text), () -> Game.of(text))) {
                try {
                    reader.run();
                } catch (InputException refusal) {
                    assertThat(refusal.getMessage()).as(text).matches("[A-Z][^\n]*[.?]");
                    refused++;
                }
            }
        }
        assertThat(refused).isPositive();
    }
}
