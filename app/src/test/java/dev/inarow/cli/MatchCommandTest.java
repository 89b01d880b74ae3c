package dev.inarow.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.inarow.game.Game;
import dev.inarow.game.Side;
import dev.inarow.game.Status;
import dev.inarow.internal.runtime.store.RunLock;
import dev.inarow.record.GameRecord;
import dev.inarow.record.RecordReader;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

final class MatchCommandTest {
    @TempDir
    Path folder;

    @Test
    void aRoundRobinAddsUpAndFollowsItsSeed() {
        String command = "match tictactoe perfect random random --memory 1m --games 20 --json --seed 3";
        JsonNode result = Run.of(command).object();
        assertThat(result.get("games").asInt()).isEqualTo(60);
        assertThat(result.get("losses").asInt()).isZero();
        assertThat(result.get("wins").asInt() + result.get("draws").asInt()).isEqualTo(40);
        assertThat(result.get("players").findValuesAsText("name")).containsExactly("perfect", "random #2", "random #3");
        assertThat(result.get("pairings"))
                .hasSize(3)
                .isEqualTo(Run.of(command).object().get("pairings"));
    }

    @Test
    void aTurnOfTwoStonesIsTimedAsOne() {
        JsonNode players = Run.of("match mnk:3,3,3,stones=9 random random --games 2 --json")
                .object()
                .get("players");
        assertThat(players.findValuesAsText("turns")).containsExactly("2", "2");
    }

    @Test
    void anSprtStopsWhenItKnowsAndSaysWhenItDoesNot() {
        JsonNode result = Run.of("match tictactoe perfect random --memory 1m --sprt 0,100 --concurrency 2 --json")
                .object();
        assertThat(result.at("/sprt/accepted").asText()).isEqualTo("h1");
        assertThat(result.get("games").asInt()).isLessThan(200);
        Run undecided = Run.of("match tictactoe random random --sprt -5,5 --games 4");
        assertThat(undecided.out()).contains("undecided");
        assertThat(undecided.code()).isEqualTo(3);
    }

    @Test
    void savedGamesAreReadBackAndNeverReplaced() throws IOException {
        Path openings = Files.writeString(folder.resolve("openings"), "\uFEFF0,0, 1,1\r\n\r\nh8 h9 # two\r\n");
        String match = "match gomoku random random --games 4 --openings " + openings + " --save " + folder;
        assertThat(Run.of(match + "/all.sgf").code()).isZero();
        String saved = Files.readString(folder.resolve("all.sgf"));
        assertThat(saved.lines().filter(line -> line.startsWith(";B[hh];W[ii]")))
                .hasSize(2);
        assertThat(Run.of(match + "/all.sgf").err()).contains("left alone");
        assertThat(folder.resolve("all.sgf")).hasContent(saved);

        assertThat(Run.of(match + "/each").code()).isZero();
        assertThat(Run.of(match + "/each").code()).isZero();
        assertThat(folder.resolve("each").toFile().list()).hasSize(16);
        List<JsonNode> games =
                Run.of("judge gomoku --json --record " + folder + "/all.sgf").objects();
        assertThat(Run.of("judge gomoku --json --record " + folder + "/each/game-0005.psq")
                        .object())
                .isEqualTo(games.get(0));
    }

    /** The sample holds games 1, 2 and 4, of which 2 was forfeited, and the start of another. */
    private String stoppedMatch() throws IOException {
        for (String name : List.of("v1-match.sgf", "v1-match.sgf.job")) {
            Files.copy(Path.of("src/test/resources/dev/inarow/cli", name), folder.resolve(name));
        }
        return "match connect4 random random --games 8 --opening-plies 2 --memory 1m --json --save "
                + folder.resolve("v1-match.sgf");
    }

    @Test
    void aStoppedMatchPlaysJustTheGamesThatItLacks() throws IOException {
        String match = stoppedMatch();
        Path file = folder.resolve("v1-match.sgf");
        String before = Files.readString(file);
        JsonNode result = Run.of(match).object();

        assertThat(file).content().startsWith(before.substring(0, before.lastIndexOf('(')));
        List<GameRecord> games = RecordReader.read(Game.of("connect4"), file);
        assertThat(games).map(GameRecord::number).containsExactly(1L, 2L, 4L, 3L, 5L, 6L, 7L, 8L);
        assertThat(result.get("games").asInt()).isEqualTo(8);
        assertThat(result.get("wins").asLong())
                .isEqualTo(games.stream()
                        .filter(game ->
                                game.result() == (game.nameOf(Side.X).endsWith("#1") ? Status.X_WINS : Status.O_WINS))
                        .count());
        assertThat(result.at("/forfeited/0/gameNumber").asInt()).isEqualTo(2);
        assertThat(folder.toFile().list()).containsExactly("v1-match.sgf");
    }

    @Test
    void aStoppedMatchIsLeftAloneByAnotherAndWhenItsGamesAreWrong() throws IOException {
        String match = stoppedMatch();
        Path file = folder.resolve("v1-match.sgf");
        String before = Files.readString(file);
        assertThat(Run.of(match + " --seed 2").err()).contains("unfinished match", "--games 8 --seed 1");
        assertThat(file).hasContent(before);

        Files.writeString(file, before.replace("GN[2]", "GN[1]"));
        assertThat(Run.of(match).err()).contains("game 2: It is not one of this match");
        Files.writeString(file, "My notes");
        assertThat(Run.of(match).code()).isEqualTo(2);
        assertThat(file).hasContent("My notes");
    }

    @ParameterizedTest
    @ValueSource(strings = {"notes.sgf", "notes.psq"})
    void aFileOfAnotherKindIsReplacedOnlyByForce(String name) throws IOException {
        Path file = Files.writeString(folder.resolve(name), "My notes");
        String match = "match gomoku random random --games 1 --save " + file;
        Run refused = Run.of(match);
        assertThat(refused.err()).contains("left alone", "--force");
        assertThat(refused.out()).isEmpty();
        assertThat(file).hasContent("My notes");

        assertThat(Run.of(match + " --force").code()).isZero();
        assertThat(RecordReader.read(Game.of("gomoku"), file)).hasSize(1);
        assertThat(folder.toFile().list()).containsExactly(name);
    }

    @Test
    void aFileWhereTheJobWouldGoIsLeftAloneToo() throws IOException {
        Path job = Files.writeString(folder.resolve("games.sgf.job"), "My notes");
        assertThat(Run.of("match tictactoe random random --save " + folder.resolve("games.sgf"))
                        .err())
                .contains("games.sgf.job", "left alone");
        assertThat(job).hasContent("My notes");
    }

    @ParameterizedTest
    @CsvSource({"games.sgf, 2, games.sgf", "game.psq, 1, game.psq", "games.psq, 2, games-NNNN", "., 2, game-NNNN"})
    void aSecondRunOnTheSamePlaceIsRefusedAtItsStart(String name, int games, String locked) throws IOException {
        RunLock firstRun = RunLock.on(folder.resolve(locked));
        try (firstRun) {
            Run second =
                    Run.of("match gomoku random random --force --games " + games + " --save " + folder.resolve(name));
            assertThat(second.err()).contains("in use by another run");
            assertThat(second.out()).isEmpty();
            assertThat(second.code()).isEqualTo(2);
        }
        assertThat(folder).isEmptyDirectory();
    }

    @Test
    void agentsDoNotRepeatThemselvesAfterAStop() throws IOException {
        Path file = folder.resolve("games.sgf");
        String match = "match connect4 random random --sprt -5,5 --games 4 --json --save " + file;
        Run.of(match);
        String games = Files.readString(file);
        Files.writeString(file, games.substring(0, games.lastIndexOf("(;", games.indexOf("GN[3]"))));
        assertThat(Run.of(match).stableJson()).contains("'games':4", "'repeats':0");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            match tictactoe random random --games 0 | number of games
            match tictactoe random random random --sprt 0,5 | two agents
            match tictactoe random random --sprt 5,0 | lower and then a higher
            match tictactoe random random --opening-plies 9 | from 0 to 8
            match tictactoe random random --openings - | line 2
            match qubic random random --save never.psq | needs .sgf
            match qubic random random --save never.txt | none of them
            match qubic random gomocup:java | five in a row
            match gomoku random gomocup | needs a command
            brain --agent rando | Did you mean random
            """)
    void mistakesAreRefusedBeforeAnyGame(String command, String reason) {
        Run run = Run.of(command.replace("gomocup:java", "gomocup:'" + Program.tool("java") + "'"), "b2\nb2 b2\n");
        assertThat(run.err()).contains(reason).hasLineCount(1);
        assertThat(run.out()).isEmpty();
        assertThat(run.code()).isEqualTo(2);
    }
}
