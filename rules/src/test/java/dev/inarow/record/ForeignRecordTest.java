package dev.inarow.record;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.inarow.game.Game;
import dev.inarow.game.Side;
import dev.inarow.game.Status;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.util.HexFormat;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Records as other programs write them. In the tables, a tilde is a line end. */
final class ForeignRecordTest {
    private static final Game GOMOKU = Game.of("gomoku");
    private static final String LIBRARY = "ff52656e4c6962ff0304ffffffffffffffffffff";

    private static RecordReader readerOf(byte[] file) throws IOException {
        return RecordReader.of(GOMOKU, new ByteArrayInputStream(file));
    }

    private static byte[] bytes(String hex) {
        return HexFormat.of().parseHex(hex.replace(" ", ""));
    }

    /** Writes a tree as {@code h8(i9 j10)(i8)}, with a dash for a node that has no move. */
    private static String shapeOf(MoveNode node) {
        StringBuilder text = new StringBuilder(node.move().map(Object::toString).orElse("-"));
        text.append(node.comment().isEmpty() ? "" : "{" + node.comment() + "}");
        node.children()
                .forEach(child ->
                        text.append(node.children().size() == 1 ? " " + shapeOf(child) : "(" + shapeOf(child) + ")"));
        return text.toString();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            gomoku      | (;GM[1]SZ[15];B[hh](;W[ih])(;W[ig]))                | h8 i8
            gomoku      | (;GM[5]5A[gg][hh]SZ[15];B[hh];W[hg];)---            | h8 h9
            gomoku      | (;B[HH];W[IA])                                      | h8 i15
            connect6    | (;GM[511];B[JJ];W[JH];W[MK])                        | j10 j8 m11
            connect6    | (;EV[connect6];B[j10];W[i9l10];B[resign])           | j10 i9 l10
            connect6    | (;B[jj];W[aabb];B[cc][dd])                          | j10 a19 b18 c17 d16
            gomoku      | (;B[hh];W[];B[tt];W[ii];B[pass])                    | h8 i7
            mnk:20,20,5 | (;B[tt])                                            | t1
            tictactoe   | (;B[aa];W[];B[bb];W[cc])                            | x../.../... x b2 c1
            tictactoe   | (;AB[aa][bb][ca]PL[B])                              | x.x/.x./... x
            tictactoe   | (;AB[aa][bb]AW[];B[ca])                             | x../.x./... x c3
            tictactoe   | (;AB[aa]AW[bb])                                     | x../.o./... x
            tictactoe   | (;PL[W];W[aa])                                      | .../.../... o a3
            connect4    | (;AB[ad][af];AW[ae])                                | ......./......./......./x....../o....../x...... o
            mnk:20,20,5 | one~two~0,0,15~19,1,31~0                            | a20 t19
            gomoku      | <game id="1"><move>h8 H9</move></game>              | h8 h9
            """)
    void readsTheMainLine(String spec, String text, String position) {
        assertThat(RecordReader.parse(Game.of(spec), text.replace('~', '\n')))
                .singleElement()
                .extracting(record -> record.position().toString())
                .isEqualTo(position);
    }

    @Test
    void namesAndResultsMayStandOutsideTheRoot() {
        GameRecord record = RecordReader.parse(GOMOKU, "(;GM[4];PB[one]PW[two];B[hh];W[resign])")
                .get(0);
        assertThat(record.nameOf(Side.X) + " " + record.nameOf(Side.O)).isEqualTo("one two");
        assertThat(record.result()).isEqualTo(Status.X_WINS);
    }

    /** The second byte of each of these characters is that of a backslash or a bracket. */
    @ParameterizedTest
    @CsvSource({
        "Shift_JIS,Shift_JIS,\u80fd",
        "SJIS,windows-31j,\u2169\u30be",
        "gb2312,GBK,\u7db6\u8846",
        "Big5,Big5,\u529f"
    })
    void obeysTheDeclaredCharset(String declared, String charset, String name) throws IOException {
        String game = "(;PB[" + name + "]CA[%s];B[hh]C[" + name + "];W[ii]C[];B[jj])\n";
        byte[] joined = (new String(game.formatted("UTF-8").getBytes(UTF_8), ISO_8859_1)
                        + new String(game.formatted(declared).getBytes(Charset.forName(charset)), ISO_8859_1))
                .getBytes(ISO_8859_1);
        RecordReader games = readerOf(joined);
        for (GameRecord record : new GameRecord[] {games.next(), games.next()}) {
            assertThat(record.position()).hasToString("h8 i7 j6");
            assertThat(record.nameOf(Side.X)).isEqualTo(name);
        }
    }

    @Test
    void variationsAreKeptAndWrittenBack() {
        String sgf =
                "(;C[two\nlines];B[hh](;W[ii]C[a\\]](;B[aa])(;B[bb];C[late]))(;AE[hh]PL[W];W[hh])(;W[];B[cc])(;W[hh]))";
        String shape = "-{two\nlines} h8(i7{a]}(a15)(b14{late}))(- h8)(- c13)(h8)";
        GameRecord record = RecordReader.parse(GOMOKU, sgf).get(0);
        assertThat(shapeOf(record.tree())).isEqualTo(shape);
        assertThat(shapeOf(RecordReader.parse(GOMOKU, record.toString()).get(0).tree()))
                .isEqualTo(shape);
        assertThat(shapeOf(record.withoutVariations().tree())).isEqualTo("- h8 i7 a15");

        MoveNode opening = record.tree().children().get(0);
        assertThat(opening.children().get(1).children().get(0).position().stoneAt(GOMOKU.cell("h8")))
                .contains(Side.O);
        assertThat(opening.children().get(2).children().get(0).position().stoneAt(GOMOKU.cell("c13")))
                .contains(Side.X);
        assertThatThrownBy(opening.children().get(3)::position).hasMessageContaining("Line 2: Move 2 ('h8')");
    }

    @Test
    void anEarlierPositionCountsOnlyMoves() {
        GameRecord record = RecordReader.parse(Game.of("tictactoe"), "(;AB[aa];W[bb];B[];W[cc])")
                .get(0);
        assertThat(record.positionAfter(0)).hasToString("x../.../... o");
        assertThat(record.positionAfter(1)).hasToString("x../.../... o b2");
        assertThat(record.positionAfter(2)).isEqualTo(record.position());
        assertThatThrownBy(() -> record.positionAfter(3)).hasMessageContaining("The game has 2 moves");
        assertThatThrownBy(() -> record.positionAfter(-1)).hasMessageContaining("The game has 2 moves");
    }

    @Test
    void readsRenlibsFiles() throws IOException {
        assertThat(readerOf(bytes("03 70 01 e0")).next().position()).hasToString("h8 b15 o1");
        assertThat(readerOf(bytes("03 28 3b 29")).next().position()).hasToString("k13 o12 l13");
        assertThat(readerOf(bytes("03 70 f0 71")).next().position().stoneAt(GOMOKU.cell("i8")))
                .contains(Side.X);
        // A root with a comment; h8; i9 with a sibling, and its two children; a label that is no move; a pass.
        GameRecord library = readerOf(bytes(
                        LIBRARY + "0008 61086200 7800 6980 01c8 68690000 ef41 0001 4100 79c3 0001 4200 0000 7740 0a"))
                .next();
        assertThat(shapeOf(library.tree())).isEqualTo("-{a\nb} h8(i9(a15{hi})(o1))(- g8)");
        assertThat(library.position()).hasToString("h8 i9 a15");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            ''                                                | it is empty. A record is SGF
            89504e470d0a1a0a0000000d283b29                    | it is a picture
            ffd8ffe000104a464946                              | it is a picture
            504b0304                                          | it is a packed file
            687474703a2f2f6578616d706c652e6f72672f            | it is a URL
            04 70 71                                          | There is no game in it
            ff52656e4c6962ff0304ffffffffffffffffffff 7808 41  | cut off
            ff52656e4c6962ff0304ffffffffffffffffffff 7040     | off the board before byte 22
            ff52656e4c6962ff0400ffffffffffffffffffff 7840     | version 4
            283b43415b7a7a5d435be95d29                        | CA is 'zz'
            """)
    void saysWhatAFileIsInstead(String hex, String message) {
        assertThatThrownBy(() -> readerOf(bytes(hex)).next()).hasMessageContaining(message);
    }

    @Test
    void aDatabaseGivesNamesAndGoesOnAfterABadGame() throws IOException {
        RecordReader games = readerOf("""
                <?xml version="1.0" encoding="ISO-8859-2"?>
                <!DOCTYPE database SYSTEM "rif.dtd">
                <database><players><player id="7" name="\u0141" surname="&amp; co"/><player id="9" name="two"/></players>
                <games>
                <game id="12" black="7" white="9" bresult="0"><move>h8 i9</move><info>\u0001</info></game>
                <game id="13"><move>h8 z9</move></game>
                <game id="14" bresult="0.5"><move/></game>
                <game id="15"><move>h8 i
                """.getBytes(Charset.forName("ISO-8859-2")));
        GameRecord first = games.next();
        assertThat(first.nameOf(Side.X) + ", " + first.nameOf(Side.O)).isEqualTo("\u0141 & co, two");
        assertThat(first.result()).isEqualTo(Status.O_WINS);
        assertThat(first.number()).isEqualTo(12);
        assertThatThrownBy(games::next).hasMessageContaining("Line 6: There is no cell 'z9'");
        assertThat(games.next().position().ply()).isZero();
        assertThatThrownBy(games::next).hasMessageContaining("cut off");
        assertThat(games.hasNext()).isFalse();
    }

    @Test
    void aDatabaseIsReadOnlyAsFarAsItIsAskedFor() throws IOException {
        String game = "<game><move>h8 i9</move></game>\n";
        InputStream file = new ByteArrayInputStream(("<database><games>" + game.repeat(30_000)).getBytes(UTF_8));
        RecordReader games = RecordReader.of(GOMOKU, file);
        for (int i = 0; i < 2000; i++) {
            assertThat(games.next().position().ply()).isEqualTo(2);
        }
        assertThat(file.available()).isGreaterThan(25_000 * game.length());
    }
}
