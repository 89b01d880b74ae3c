package dev.inarow.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Every command that takes an agent takes a program: here a shell script that plays the first legal move. */
@DisabledOnOs(OS.WINDOWS)
@Timeout(120)
final class ProgramCommandsTest {
    private static final String FIRST_LEGAL = """
            echo start >>"$0.log"
            while read -r line; do
                rest=${line#*legal???}
                echo "{\\"probabilities\\":{${rest%%[],]*}:1},\\"estimate\\":0.5}"
            done
            echo end >>"$0.log"
            """;

    @TempDir
    Path folder;

    private Run run(String command, String script) throws IOException {
        Path bot = Files.writeString(folder.resolve("bot"), script);
        return Run.of(
                Stream.of(command.split(" ", -1))
                        .map(word -> word.replace("BOT", "program,grace=20:sh '" + bot + "'")
                                .replace("MODEL", folder.resolve("a.model").toString()))
                        .toArray(String[]::new),
                new byte[0],
                false);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            grade mnk:3,2,3 --agent BOT                                      | Exact: every position
            match connect4 BOT random --games 4 --json                       | "forfeited":[]
            play tictactoe --x BOT --o human                                 | X plays a1.
            move qubic --agent BOT                                           | X plays a1.1
            review ultimate e5 e4 --agent BOT --nodes 10 --memory 1m         | 2 by estimate
            odds mnk:3,2,3 --agents BOT random --samples 1000                | program
            train tictactoe --algo q --games 200 --against BOT --out MODEL   | 200 games
            """)
    void oneProcessServesTheWholeRunAndIsToldToStop(String command, String output) throws IOException {
        Run run = run(command, FIRST_LEGAL);
        assertThat(run.out()).as(run.err()).contains(output);
        assertThat(run.code()).isZero();
        assertThat(Files.readAllLines(folder.resolve("bot.log"))).containsExactly("start", "end");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            grade tictactoe --agent BOT
            play tictactoe --x BOT --o random
            review ultimate e5 e4 --agent BOT --nodes 10 --memory 1m
            odds mnk:3,2,3 --agents BOT random
            train tictactoe --algo q --games 200 --against BOT --out MODEL
            """)
    void aWrongAnswerEndsTheCommandWithItsReason(String command) throws IOException {
        Run run = run(command, "while read -r line; do echo z99; done");
        assertThat(run.err()).contains("answered 'z99'");
        assertThat(run.code()).isEqualTo(2);
    }
}
