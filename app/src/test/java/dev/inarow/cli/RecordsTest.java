package dev.inarow.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

final class RecordsTest {
    private static Path data(String name) {
        Path file = Path.of(System.getProperty("inarow.data", ""), "gomoku", name);
        assumeTrue(Files.exists(file), "The public test data lacks " + file);
        return file;
    }

    private static Run judge(String game, Path file) {
        return Run.of(new String[] {"judge", game, "--json", "--record", file.toString()}, new byte[0], false);
    }

    @Test
    void tournamentGamesAreJudgedAsTheirIndexSays() throws IOException {
        List<String> index = Files.readAllLines(data("index.tsv"));
        assertThat(index).hasSizeGreaterThan(1);
        for (String line : index.subList(1, index.size())) {
            String[] row = line.split("\t", -1);
            JsonNode verdict = judge(
                            "mnk:" + row[2] + "," + row[2] + ",5" + (row[1].equals("standard") ? ",exact" : ""),
                            data(row[0]))
                    .object();
            assertThat(verdict.get("ply").asText()).as(line).isEqualTo(row[3]);
            assertThat(verdict.get("status").asText())
                    .as(line)
                    .isEqualTo(
                            row[4].equals("forfeit")
                                    ? "pending"
                                    : Map.of("black", "x", "white", "o", "draw", "draw")
                                            .get(row[5]));
        }
        assertThat(judge("mnk:20,20,5", data("psq/GomocupOnline-old-style.psq"))
                        .object()
                        .get("playerX")
                        .asText())
                .isEqualTo("pisq7.exe");
        assertThat(judge("gomoku", data("match.sgf")).objects())
                .map(game -> game.get("status").asText())
                .containsExactly("x", "x");
    }

    @ParameterizedTest
    @ValueSource(strings = {"UTF-8", "UTF-16LE", "UTF-16BE"})
    void filesFromWindowsReadAsCleanOnes(String encoding) {
        for (String text :
                List.of("Piskvorky 3x3, 11:11, 0 \r\n2,2,0\t\r\n1,1,0\r\n\r\n", "(;SZ[3]\r\n;B[bb] \r\n;W[aa])\r\n")) {
            Run run = Run.of(
                    "judge tictactoe --record - --json", ("\uFEFF" + text).getBytes(Charset.forName(encoding)), false);
            assertThat(run.object().get("ply").asInt()).isEqualTo(2);
        }
    }

    @ParameterizedTest
    @CsvSource(textBlock = """
            digits.txt,       connect4,    12, pending
            connectx.txt,     connect4,    12, pending
            numpy.txt,        connect4,     4, pending
            emoji.txt,        connect4,     2, pending
            bars.txt,         tictactoe,    5, x
            nested.json,      tictactoe,    5, x
            littlegolem.sgf,  connect6,    19, pending
            gm511.sgf,        connect6,     3, pending
            go-editor.sgf,    gomoku,       2, pending
            renju-server.sgf, gomoku,      10, pending
            shift-jis.sgf,    gomoku,       5, pending
            passes.sgf,       gomoku,       2, pending
            gomocup2005.rec,  'mnk:20,20,5', 30, o
            renjunet.rif,     gomoku,      51, x
            renlib.pos,       gomoku,      30, pending
            """)
    void filesThatPeopleBroughtAreRead(String name, String game, int stones, String status) throws IOException {
        Path file = data("../inputs/" + name);
        JsonNode verdict = name.matches(".*(txt|json)")
                ? Run.of(new String[] {"judge", game, "--json", "--board", Files.readString(file)}, new byte[0], false)
                        .object()
                : judge(game, file).object();
        assertThat(verdict.get("ply").asInt()).isEqualTo(stones);
        assertThat(verdict.get("status").asText()).isEqualTo(status);
    }

    @Test
    void solveAndMoveTakeAPositionOfARecord() {
        String games = "(;B[bb];W[ba];B[aa])(;B[aa];W[ab];B[ba];W[ac])";
        assertThat(Run.of("solve tictactoe --record - --game-number 1 --ply 1", games)
                        .out())
                .contains("O is to move and draws");
        assertThat(Run.of("solve tictactoe --record - --game-number 1 --ply 2", games)
                        .out())
                .contains("X is to move and wins");
        assertThat(Run.of("move tictactoe --record - --game-number 2 --nodes 1k", games)
                        .out())
                .contains("X plays c3");
        assertThat(Run.of("solve tictactoe --record -", games).err()).contains("pick one with --game-number");
        assertThat(Run.of("move tictactoe --record - --game-number 1 --ply 4", games)
                        .err())
                .contains("The game has 3 moves");
        assertThat(Run.of("solve tictactoe b2 --ply 0").err()).contains("needs --record");
    }

    @Test
    void theStonesOfASetUpThatPlayCanReachCountAsPlies() {
        assertThat(Run.of(
                                "judge tictactoe --record - --json",
                                "(;AB[aa]AW[bb];B[cc])(;AB[aa][bb];W[cc])(;AB[aa][bb]PL[B])")
                        .objects())
                .map(game -> game.get("ply").asInt())
                .containsExactly(3, 1, 0);
    }

    @Test
    void aBatchIsReadInTheNotationGiven() {
        assertThat(Run.of("judge tictactoe --batch - --to-move o --json", "110/000/000\nx../.../... x\n")
                        .objects())
                .map(line -> line.get("toMove").asText())
                .containsExactly("o", "x");
        assertThat(Run.of("judge connect4 --batch - --columns-from 0 --expect", "0101010 x\n[6,6] pending\n")
                        .code())
                .isZero();
        assertThat(Run.of("judge connect4 --batch -", "GIF89a\0\0").err()).contains("The file is a picture");
    }

    @Test
    void aGameFromABoardIsSavedWithNoMadeUpMoves(@TempDir Path folder) throws IOException {
        Path file = folder.resolve("game.sgf");
        String[] play = {"play", "tictactoe", "--board", "x../.o./...", "--o", "human", "--save", file.toString()};
        Run.of(play, "c1\nquit\n".getBytes(StandardCharsets.UTF_8), false);
        assertThat(Files.readString(file)).endsWith("AB[aa]AW[bb]PL[B]\n;B[cc])\n");
    }

    @Test
    void aBadGameIsNamedAndTheRestGoOn() {
        Run run = Run.of("judge tictactoe --record -", "(;B[aa];W[aa])\n(;PB[\u001bc]PW[b];B[aa])");
        assertThat(run.out().lines())
                .containsExactly(
                        "Error in -, game 1: Line 1: Move 2 ('a3'): a3 is already occupied by X.",
                        "Game 2, \\u001bc (X) against b (O): pending");
        assertThat(run.code()).isEqualTo(2);
    }

    @Test
    void reviewNamesTheMistakeAndSkipsASetUp() {
        assertThat(Run.of("review tictactoe b2 b1 a1 c3 a3 a2 c1 --nodes 1m").out())
                .contains("2. O b1 ?? Proven: it turns a draw into a loss.", "1 mistake found in 7 moves");
        JsonNode review = Run.of(
                        "review tictactoe --record - --game-number 2 --json --nodes 1m",
                        "(;B[aa])(;AB[bb]AW[bc];B[ba])")
                .object();
        assertThat(review.get("moves")).hasSize(1);
        assertThat(review.get("mistakes").asInt()).isOne();
        assertThat(review.at("/moves/0/before/value").asText()).isEqualTo("win");
        assertThat(review.at("/moves/0/after/value").asText()).isEqualTo("draw");
    }
}
