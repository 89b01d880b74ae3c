package dev.inarow.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.inarow.game.Cell;
import dev.inarow.game.Game;
import dev.inarow.game.Position;
import dev.inarow.internal.runtime.tasks.WarmUp;
import dev.inarow.terminal.Terminal;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintStream;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

final class BatchTest {
    private static final String CLEAN = "# games\na1 b1 a2 b2 a3 x\n\nb2 pending\n";

    @Test
    void aBadLineIsAnsweredInItsPlaceAndTheRestGoOn() {
        Run run = Run.of(
                "judge tictactoe --batch - --json",
                "b2\n\n# note\nb2 b2\n" + "a".repeat(2 << 20) + "\n.xo/xxo/o.. # a board\nx,x,x,x,o,o,x,o,o,positive");
        assertThat(run.objects())
                .map(line -> line.get("inputLine").asInt() + " "
                        + line.path("status").asText(line.path("error").asText()))
                .containsExactly(
                        "1 pending",
                        "4 Move 2 ('b2'): b2 is already occupied by X.",
                        "5 The line is longer than the limit of 1 MiB.",
                        "6 pending",
                        "7 x");
        assertThat(run.code()).isEqualTo(2);
    }

    /** The prover cannot share its table on the second board, so each thread has its own there. */
    @ParameterizedTest
    @CsvSource({"connect4, 44444353331", "'mnk:9,9,4', e5 a1"})
    void linesThatAreSpreadOverThreadsComeBackInOrder(String spec, String opening) {
        while (!WarmUp.isOver()) {
            LockSupport.parkNanos(10_000_000);
        }
        Position start = Game.of(spec).parse(opening);
        String lines = start.legalMoves().stream()
                .limit(12)
                .map(move ->
                        start.play(move).moves().stream().map(Cell::toString).collect(joining(" ")))
                .collect(joining("\nno move\n"));
        List<List<String>> answers = Stream.of(1, 4)
                .map(
                        threads -> Run.of("solve " + spec + " --batch - --no-book --json --threads " + threads, lines)
                                .objects()
                                .stream()
                                .map(line -> line.get("inputLine") + " "
                                        + line.path("value").asText("refused"))
                                .toList())
                .toList();
        assertThat(answers.get(1))
                .isEqualTo(answers.get(0))
                .contains("2 refused")
                .hasSizeGreaterThan(10);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            judge tictactoe | a1 b1 a2 b2 a3 A; Pending; [] pending  | 0
            judge tictactoe | b2 x; b2 pending                       | 1
            judge tictactoe | b2 x; b2 win                           | 2
            judge tictactoe | b2                                     | 2
            solve tictactoe | draw; b2 b1 win; b2 b1 x; b2 b1 a1 A   | 0
            solve tictactoe | b2 b1 loss                             | 1
            solve tictactoe | b2 0                                   | 2
            solve tictactoe | b2 pending                             | 2
            solve connect4  | 4453 -2.0; 4453 loss; 4453 o; +1       | 0
            solve connect4  | 4453 -3                                | 1
            solve connect4 --no-book --nodes 9 | 4453 -2             | 3
            solve connect4 --no-book --nodes 9 | 4453 -2; 121212 1   | 1
            solve connect4 --no-book --nodes 9 | 4453 -2; 121212 1; 8 0 | 2
            """)
    void theExitCodeIsThatOfTheWorstLine(String command, String lines, int code) {
        Run run = Run.of(command + " --batch - --expect", lines.replace(';', '\n'));
        assertThat(run.code()).as(run.out()).isEqualTo(code);
        assertThat(run.out()).hasLineCount(lines.split(";", -1).length);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "\uFEFF# games\r\na1 b1 a2 b2 a3 x\r\n\r\nb2 pending\r\n\u001a",
                "# games\ra1 b1 a2 b2 a3 x\r\rb2 pending",
                "Moves;Result\n'a1 b1 a2 b2 a3;x\u200b\n\n\u201cb2\u201d;pending\n",
                "sep=,\n\"a1,b1,a2,b2,a3\",x,\n,,\nb2,pending,\n",
                "  # games\nA1\u00a0B1 A2 B2 A3\tx \n\t\nb2;pending # opening\n"
            })
    void readsAFileAsPeopleSaveIt(String saved) {
        String command = "judge tictactoe --batch - --expect --json";
        assertThat(Run.of(command, saved)).isEqualTo(Run.of(command, CLEAN));
    }

    @ParameterizedTest
    @ValueSource(strings = {"UTF-16LE", "UTF-16BE", "UTF-32LE"})
    void readsWhatPowerShellWrites(Charset charset) {
        String command = "judge tictactoe --batch - --expect";
        assertThat(Run.of(command, ("\uFEFF" + CLEAN).getBytes(charset), false)).isEqualTo(Run.of(command, CLEAN));
    }

    @ParameterizedTest
    @ValueSource(strings = {"UTF-16LE", "windows-1252"})
    void readsTextThatHasNoMark(Charset charset) {
        String command = "judge tictactoe --batch - --expect";
        assertThat(Run.of(command, CLEAN.replace(' ', '\u00a0').getBytes(charset), false))
                .isEqualTo(Run.of(command, CLEAN));
    }

    @Test
    void readsADataSetUnderItsHeader() {
        Run run = Run.of(
                "judge tictactoe --batch - --expect",
                Run.of("dataset tictactoe --final").out());
        assertThat(run.err()).isEqualToIgnoringNewLines("958 positions: 958 as expected.");
    }

    @Test
    void aSpreadsheetsErrorIsNoComment() {
        assertThat(Run.of("judge tictactoe --batch -", "#REF!\nb2,#N/A\nb2 #NAME\n")
                        .out()
                        .lines())
                .containsExactly(
                        "Error on line 1: The line holds a spreadsheet's error, '#REF!'.",
                        "Error on line 2: The line holds a spreadsheet's error, '#N/A'.",
                        "pending");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "judge tictactoe --batch -",
                "solve tictactoe --batch - --json",
                "move tictactoe --batch - --agent random",
                "dataset tictactoe --threads 2",
                "ask tictactoe Over(P) --list",
                "play tictactoe --x random --o random",
                "brain"
            })
    void aClosedPipeEndsACommandQuietly(String command) {
        assertThat(Run.intoClosedPipe(command.split(" ", -1), "b2\n")).isEqualTo(new Run(141, "", ""));
    }

    @ParameterizedTest
    @ValueSource(strings = {"judge", "solve"})
    void answersEachLineBeforeWaitingForTheNext(String command) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        List<Long> answeredAtEachRead = new ArrayList<>();
        InputStream typist = new InputStream() {
            @Override
            public int read() {
                return ' ';
            }

            @Override
            public int read(byte[] buffer, int offset, int length) {
                answeredAtEachRead.add(out.toString(UTF_8).lines().count());
                System.arraycopy("b2\r\n".getBytes(UTF_8), 0, buffer, offset, 4);
                return answeredAtEachRead.size() <= 3 ? 4 : -1;
            }
        };
        Main.run(
                new Terminal(typist, out, new PrintStream(new ByteArrayOutputStream(), true, UTF_8), false, false),
                command,
                "tictactoe",
                "--batch",
                "-");
        assertThat(answeredAtEachRead).containsExactly(0L, 1L, 2L, 3L);
    }

    @ParameterizedTest
    @ValueSource(strings = {"connect4", "gomoku", "qubic", "ultimate"})
    void judgesAnotherRefereesGamesAsItDid(String game) throws IOException {
        Path file = Path.of(System.getProperty("inarow.data", ""), "games", game + ".txt");
        assumeTrue(Files.exists(file), "Skipped: the public data is not at " + file);
        Run run = Run.of("judge " + game + " --batch - --expect", Files.readString(file));
        assertThat(run.code()).as(run.err()).isZero();
        assertThat(run.out()).hasLineCount(Files.readAllLines(file).size());
    }
}
