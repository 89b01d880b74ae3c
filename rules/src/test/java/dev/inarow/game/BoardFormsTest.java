package dev.inarow.game;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.inarow.input.InputException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Boards and moves as people bring them. In the tables, a tilde is a line end. */
final class BoardFormsTest {
    private static final Game TICTACTOE = Game.of("tictactoe");

    private static Position read(String spec, String text) {
        return PositionReader.of(Game.of(spec)).read(text.replace('~', '\n'));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "012/112/200",
                ". 1 2~1 1 2~2 . .",
                "0,1,-1,1,1,-1,-1,0,0",
                "0,1,-1,1,1,-1,-1,0,0,1",
                "0 1 -1 1 1 -1 -1 0 0",
                "0,1,\u22121~1,1,\u22121~\u22121,0,0",
                "0.0,1.0,-1.0~1.0,1.0,-1.0~-1.0,0.0,0.0",
                "0.000e+00 1.000e+00 2.000e+00~1.000e+00 1.000e+00 2.000e+00~2.000e+00 0.000e+00 0.000e+00",
                "[[ 0  1 -1]~ [ 1  1 -1]~ [-1  0  0]]",
                "[[-0.  1. -1.]~ [ 1.  1. -1.]~ [-1.  0.  0.]]",
                "array([[0, 1, 2],~       [1, 1, 2],~       [2, 0, 0]], dtype=int8)",
                "tensor([[[0., 1., 2.], [1., 1., 2.], [2., 0., 0.]]])",
                "[[' ' 'X' 'O']~ ['X' 'X' 'O']~ ['O' ' ' ' ']]",
                "[' ', 'X', 'O']~['X', 'X', 'O']~['O', ' ', ' ']",
                "board = [[None, 'x', 'o'], ['x', 'x', 'o'], ['o', None, None]]",
                "{\"board\": [null,\"X\",\"O\",\"X\",\"X\",\"O\",\"O\",null,null], \"mark\": 1}",
                "[[\"\",\"X\",\"O\"],[\"X\",\"X\",\"O\"],[\"O\",\"\",\"\"]]",
                "[\" XO\", \"XXO\", \"O  \"]",
                "[0, 1, 2, 1, 1, 2, 2, 0, 0]",
                "[0, 'X', 'O', 'X', 'X', 'O', 'O', 7, 8]",
                "[ ][X][O]~[X][X][O]~[O][ ][ ]",
                ",x,o,x,x,o,o,,",
                ",x,o~x,x,o~o,,",
                "\tX\tO~X\tX\tO~O\t\t",
                "\u2b1c\u274c\u2b55\ufe0f~\u274c\u274c\u2b55~\u2b55\u2b1c\u2b1c",
                "\u30fb\u00d7\u25cb/\u00d7\u00d7\u25cb/\u25cb\u30fb\u30fb",
                "\u253c\u25cf\u25cb~\u25cf\u25cf\u25cb~\u25cb\u253c\u253c",
                "\u2795\u26ab\u26aa~\u26ab\u26ab\u26aa~\u26aa\u2795\u2795",
                "\u26ab\ud83d\udd34\ud83d\udd35/\ud83d\udd34\ud83d\udd34\ud83d\udd35/\ud83d\udd35\u26ab\u26ab",
                ".BW/BBW/W..",
                ".RY/RRY/Y..",
                ".|X|O~X|X|O~O|.|.",
                ".xo|xxo|o..",
                " |X|O~-|-|-~X|X|O~-|-|-~O| | ",
                "   | X | O~---+---+---~ X | X | O~---+---+---~ O |   |",
                " 1 | X | O~-----------~ X | X | O~-----------~ O | 8 | 9",
                "+---+---+---+~|   | X | O |~+---+---+---+~| X | X | O |~+---+---+---+~| O |   |   |~+---+---+---+",
                "   |   |~   | X | O~___|___|___~   |   |~ X | X | O~___|___|___~   |   |~ O |   |~   |   |",
                "___|_X_|_O_~_X_|_X_|_O_~ O |   |",
                "\u250c\u2500\u252c\u2500\u252c\u2500\u2510~\u2502 \u2502X\u2502O\u2502~\u2502X\u2502X\u2502O\u2502~\u2502O\u2502 \u2502 \u2502~\u2514\u2500\u2534\u2500\u2534\u2500\u2518",
                "---------~| _ X O |~| X X O |~| O _ _ |~---------",
                "|  X O|~|X X O|~|O    |",
                "|   | A | B | C |~|---|---|---|---|~| 3 |   | X | O |~| 2 | X | X | O |~| 1 | O |   |   |",
                "  0 1 2~0 . x o~1 x x o~2 o . .",
                "  A B C~3 . X O 3~2 X(X)O 2~1 O . . 1~  A B C",
                "3 . x o~2 x x o~1 o . .~  a b c",
                "3 0 1 2~2 1 1 2~1 2 0 0~  a b c",
                "```~. x o~x x o~o . .~```",
                "```json~// saved today~[0, 1, 2, 1, 1, 2, 2, 0, 0]~```",
                "3  .  B  W~2  B  B  W~1  W  .  .~   a  b  c",
                "3 . X o~2 x x o~1 o . .~  a b c",
                "  X O~X X O~O",
                "  X O\\nX X O\\nO",
                " XO~XXO~O~",
                " XO/XXO/O  ",
                " XOXXOO  "
            })
    void everyFormOfOneBoard(String board) {
        Position expected = TICTACTOE.parse("b3 c3 a2 c2 b2 a1");
        assertThat(TICTACTOE.parseBoard(board.replace('~', '\n'))).isEqualTo(expected);
        assertThat(read("tictactoe", board)).isEqualTo(expected);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '#', quoteCharacter = '`', textBlock = """
            tictactoe         # 123/4x6/78o                           # b2 c1
            tictactoe         # 12x/4o6/789                           # c3 b2
            tictactoe         # 123/456/789                           # ``
            tictactoe         # -1-/-2-/---                           # b3 b2
            tictactoe         # ⚪⚪⚪/⚪⚪⚪/⚪⚪⚪                           # ``
            tictactoe         # `   |   |   ~---+---+---~   | X |~---+---+---~   |   |` # b2
            tictactoe         # |X  |~|   |~|  O|                     # a3 c1
            tictactoe         # | X _ _ |~| _ _ _ |~| _ _ O |         # a3 c1
            mnk:4,3,3,gravity # 0,0,0,0,0,2,0,0,0,1,1,0               # 223
            mnk:4,3,3,gravity # .,.,.,.,.,o,.,.,.,x,x,.               # 223
            mnk:4,3,3,gravity # b,b,b,x,o,b,x,b,b,b,b,b               # 223
            mnk:4,3,3,gravity # .,.,.,x,o,.,x,.,.,.,.,.               # 223
            mnk:4,3,3,gravity # 1 2 3 4~|. . . .|~|. O . .|~|. X X .| # 223
            mnk:4,3,3,gravity # ⚪⚪⚪⚪/⚪🟡⚪⚪/⚪🔴🔴⚪                        # 223
            mnk:4,3,3,gravity # ⚪⚪⚪⚪/⚪🔴⚪⚪/⚪🟡🟡⚪                        # 223
            mnk:4,3,3,gravity # 1️⃣2️⃣3️⃣4️⃣~⚫⚫⚫⚫~⚫⚫⚫⚫~⚫🟡⚫⚫                   # 2
            cube:2,3          # [[[0,0],[1,0]],[[0,2],[0,0]]]         # a1.1 b2.2
            cube:2,3          # ..~x.~~.o~..                          # a1.1 b2.2
            gomoku            # 1. h8 i9 2. h9                        # h8 i9 h9
            gomoku            # 1) h8 2) i9 3) h9 1-0                 # h8 i9 h9
            gomoku            # h8_i9_h9                              # h8 i9 h9
            gomoku            # ["h8", "i9"]                          # h8 i9
            connect6          # 1.j10 2.i9l10 3.resign                # j10 i9 l10
            qubic             # 1. a1.1 b2.3 2.a1.2                   # a1.1 b2.3 a1.2
            connect4          # 1. 4 4 2. 2 1                         # 4421
            connect4          # [4, 4, 5, 3]                          # 4453
            connect4          # 4_4_5_3                               # 4453
            """)
    void readsAsTheseMoves(String spec, String text, String moves) {
        assertThat(read(spec, text)).isEqualTo(Game.of(spec).parse(moves));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '#', quoteCharacter = '`', textBlock = """
            tictactoe         # 220/010/000             # It seems that 2 began, but 1 stands for X
            tictactoe         # [0,0,0,0,-1,0,0,0,0]    # It seems that -1 began
            mnk:4,3,3,gravity # 0000/0100/0200          # It seems that 2 began
            mnk:4,3,3,gravity # [[0,1,0,0],[0,0,0,0],[0,0,0,0]] # yours may go from the bottom up
            tictactoe         # xx./.../...             # add --to-move x or --to-move o
            tictactoe         # X O~~~                  # 'X.O/.../...' if each space is a cell, and 'XO./.../...' if
            tictactoe         # .b./.../...             # 'b' may be a black stone, or a blank
            tictactoe         # ⚫⚪🔴/⚪⚪⚪/⚪⚪⚪             # two readings
            mnk:4,3,3,gravity # .,.,.,.,.,.,.,.,.,x,.,. # row by row from the top, or column by column
            mnk:3,3,3,gravity # 000121221               # a board of 0, 1 and 2, which goes with --board, or columns
            tictactoe         # x|o|.~o|x~.|.|x         # does not show 3 rows of 3 cells
            tictactoe         # xo/ox/x                 # 2 cells in row 1
            tictactoe         # 123456789               # Move 1 ('123456789'): this is not a move
            connect4          # 3 3 0                   # add --columns-from 0
            connect4          # [3, 44]                 # Move 2 ('44'): there is no such column
            connect4          # 4.4.5.3                 # this is not a move
            connect4          # 1.2.3                   # this is not a move
            gomoku            # 1. h8 i9 3. h9          # Move 3 ('3.'): this is not a move
            gomoku            # https://example.org/4/4 # This is a URL, not a position. Moves are
            gomoku            # board.png               # This is a picture's name
            gomoku            # games/final.sgf         # goes with --record FILE
            gomoku            # (;B[hh])                # This is SGF
            ultimate:2,2,2    # x.../..../..../....     # --to-move o:b2
            """)
    void saysWhatIsWrong(String spec, String text, String message) {
        assertThatThrownBy(() -> read(spec, text))
                .isInstanceOf(InputException.class)
                .hasMessageContaining(message);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '#', quoteCharacter = '`', textBlock = """
            ``                          # This is empty text, not a board
            www.example.org             # This is a URL, not a board
            [[0,1],[1,2],[0,0]]         # 2 cells in row 1
            [0,1,2]                     # 3 items, but this game has 9 cells
            [[0,1,2],[0,0,0],[0,0,0]    # cut off
            [[0 ... 1] [0 ... 0]]       # NumPy left cells out
            [1,-1,2,0,0,0,0,0,0]        # '-1' on b3
            """)
    void saysWhatIsWrongWithABoard(String board, String message) {
        assertThatThrownBy(() -> TICTACTOE.parseBoard(board)).hasMessageContaining(message);
    }

    @Test
    void columnsMayCountFromZero() {
        Game game = Game.of("mnk:10,4,4,gravity");
        PositionReader reader = PositionReader.of(game).withColumnsFrom(0);
        assertThat(reader.read("0930")).hasToString("a1 j1 d1 a2");
        assertThat(reader.read("[0, 9]")).hasToString("a1 j1");
        assertThatThrownBy(() -> reader.read("[10]")).hasMessageContaining("they run from 0 to 9");
    }

    @Test
    void aSideToMoveMakesABoardASetUp() {
        PositionReader reader = PositionReader.of(TICTACTOE).withToMove("o");
        assertThat(reader.read("220/010/000", "c3")).hasToString("oo./.x./... o c3");
        assertThat(reader.read("")).hasToString(".../.../... o");
        assertThat(read("tictactoe", "220/010/000 x c3")).hasToString("oo./.x./... x c3");
        assertThatThrownBy(() -> reader.read("a1")).hasMessageContaining("these are moves");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "tictactoe",
                "connect4",
                "mnk:12,3,3,gravity,misere",
                "mnk:1,5,3",
                "mnk:5,1,3",
                "mnk:4,4,3,exact",
                "mnk:30,11,4,stones=2",
                "cube:3,1",
                "qubic",
                "cube:2,5",
                "cube:3,4",
                "cube:9,3",
                "ultimate",
                "tictacku",
                "ultimate:3,2,2,tiebreak",
                "ultimate:2,2,2",
                "ultimate:3,1,3,open"
            })
    void whateverIsDrawnIsReadBack(String spec) {
        Game game = Game.of(spec);
        SplittableRandom random = new SplittableRandom(1);
        BoardDiagram.Style colours = new BoardDiagram.Style() {
            @Override
            public String stone(Side side, String text) {
                return "\u001b[1;31m" + text + "\u001b[0m";
            }
        };
        List<String> texts = List.of("W", "L34", "D", "?", "1", "2", "100", "x", "o", "b", "*");
        for (int round = 0; round < 3; round++) {
            Position position = game.start();
            while (true) {
                Map<Cell, String> labels = new HashMap<>();
                // With no stone beside them, labels could be another program's stones, unless one is not.
                position.legalMoves().forEach(cell -> labels.put(cell, texts.get(random.nextInt(texts.size()))));
                labels.replace(game.cells().get(0), "L2");
                BoardDiagram plain = BoardDiagram.of(position);
                for (BoardDiagram drawing :
                        List.of(plain, plain.withLabels(labels).withStyle(colours))) {
                    String text = random.nextBoolean() ? drawing.toString().strip() : "Game 1\n\n" + drawing + "Draw.";
                    assertThat(PositionReader.of(game).read(text)).as(text).isEqualTo(position);
                }
                if (position.isOver()) {
                    break;
                }
                for (int stride = 1 + game.cells().size() / 40; stride > 0 && !position.isOver(); stride--) {
                    List<Cell> legal = position.legalMoves();
                    position = position.play(legal.get(random.nextInt(legal.size())));
                }
            }
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '#', textBlock = """
            tictactoe          # x../.o./... o               # O is to move.
            tictactoe          # xx./x../... x               # Pending: X is to move, and has 6 legal moves.
            mnk:4,2,4,stones=2 # xx../x... o:1               # O is to move, with 1 stone to place.
            ultimate:2,2,2     # x.../..../..x./.... o:b2    # O is to move.
            """)
    void theSentenceUnderADrawingGivesTheTurnOfASetUp(String spec, String setUp, String sentence) {
        Position position = Game.of(spec).parseSetUp(setUp);
        assertThat(read(spec, BoardDiagram.of(position) + sentence)).isEqualTo(position);
    }
}
