package dev.inarow.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.fasterxml.jackson.databind.JsonNode;
import dev.inarow.game.Game;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Reads boards and records that other programs and sites wrote. */
final class RealFilesTest {
    private static Path input(String name) {
        Path file = Path.of(System.getProperty("inarow.data", ""), "inputs", name);
        assumeTrue(Files.exists(file), "The public test data lacks " + file);
        return file;
    }

    private static JsonNode json(String... arguments) {
        return Run.of(arguments, new byte[0], false).object();
    }

    @ParameterizedTest
    @CsvSource({"digits.txt", "connectx.txt"})
    void aBoardOfNumbersIsSolved(String name) throws IOException {
        JsonNode answer = json("solve", "connect4", "--distance", "--json", "--board", Files.readString(input(name)));
        assertThat(answer.get("score").asInt()).isEqualTo(7);
        assertThat(answer.get("best").asText()).isEqualTo("d3");
    }

    @ParameterizedTest
    @CsvSource({"numpy.txt, 4453", "emoji.txt, 44"})
    void aBoardIsThePositionOfItsMoves(String name, String moves) throws IOException {
        Game game = Game.of("connect4");
        assertThat(game.parseBoard(Files.readString(input(name)))).isEqualTo(game.parse(moves));
    }

    @ParameterizedTest
    @CsvSource({"bars.txt", "nested.json"})
    void aWonBoardIsJudged(String name) throws IOException {
        assertThat(json("judge", "tictactoe", "--json", "--board", Files.readString(input(name)))
                        .get("status")
                        .asText())
                .isEqualTo("x");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            littlegolem.sgf  | connect6    | 19 | pending
            gm511.sgf        | connect6    | 3  | pending
            go-editor.sgf    | gomoku      | 2  | pending
            renju-server.sgf | gomoku      | 10 | pending
            shift-jis.sgf    | gomoku      | 5  | pending
            passes.sgf       | gomoku      | 2  | pending
            gomocup2005.rec  | mnk:20,20,5 | 30 | o
            renjunet.rif     | gomoku      | 51 | x
            renlib.pos       | gomoku      | 30 | pending
            """)
    void aRecordIsJudged(String name, String game, int stones, String status) {
        JsonNode answer = json("judge", game, "--json", "--record", input(name).toString());
        assertThat(answer.get("ply").asInt()).isEqualTo(stones);
        assertThat(answer.get("status").asText()).isEqualTo(status);
    }
}
