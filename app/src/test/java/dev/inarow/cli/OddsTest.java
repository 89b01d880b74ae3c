package dev.inarow.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.assertj.core.data.Offset;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

final class OddsTest {
    private static List<String> texts(List<JsonNode> objects, String pointer) {
        return objects.stream().map(object -> object.at(pointer).asText()).toList();
    }

    @Test
    void theCensusOfTicTacToe() {
        assertThat(Run.of("census tictactoe --json").stableJson())
                .startsWith(
                        "{'spec':'mnk:3,3,3','positions':5478,'distinct':765,"
                                + "'final':{'x':626,'o':316,'draw':16},'finalDistinct':{'x':91,'o':44,'draw':3},'games':{'x':'131184','o':'77904','draw':'46080'},"
                                + "'random':{'x':'737/1260','o':'121/420','draw':'8/63'},'exact':true,'orders':'362880','byPly':[{'ply':0,'positions':1,");
        assertThat(Run.of("census cube:27,3 --max-ply 0 --json")
                        .object()
                        .get("distinct")
                        .isNull())
                .isTrue();
        assertThat(Run.of("census gomoku --max-ply 0").out()).contains("filled in about 1.2594e+433 orders");
    }

    @Test
    void sixtyPercentIsTrueOnlyOfTheFinalBoards() {
        List<JsonNode> models = Run.of("odds tictactoe --x-at-least 60% --json").objects();
        assertThat(texts(models, "/model")).containsExactly("final", "games", "random", "perfect");
        assertThat(texts(models, "/fractions/x")).containsExactly("313/479", "911/1772", "737/1260", "0");
        assertThat(texts(models, "/verdict")).containsExactly("true", "false", "false", "false");
        JsonNode firstMoves = models.get(2).get("firstMoves");
        assertThat(texts(List.of(firstMoves.get(0), firstMoves.get(1), firstMoves.get(4)), "/fractions/x"))
                .containsExactly("17/28", "15/28", "97/140");
    }

    @Test
    void theWalkThroughSaysWhatTheCommandsPrint(@TempDir Path folder) throws IOException {
        List<MatchResult> blocks = Pattern.compile("```\n\\$ inarow (.*)\n([^`]*)```")
                .matcher(Files.readString(Path.of("../docs/sixty-percent.md")))
                .results()
                .toList();
        assertThat(blocks).hasSize(6);
        for (MatchResult block : blocks) {
            Run run = Run.of(
                    Arrays.stream(block.group(1).split(" ", -1))
                            .map(word -> word.startsWith("endgames")
                                    ? folder.resolve(word).toString()
                                    : word)
                            .toArray(String[]::new),
                    new byte[0],
                    false);
            assertThat(run.out()).contains(block.group(2));
            assertThat(run.code()).isZero();
        }
    }

    @Test
    void agentsMeetExactlyInASmallGame() {
        assertThat(Run.of("odds tictactoe --agents random random --json")
                        .objects()
                        .get(3)
                        .at("/fractions/x")
                        .asText())
                .isEqualTo("737/1260");
        JsonNode duel = Run.of("odds tictactoe --agents perfect random --json")
                .objects()
                .get(3);
        assertThat(duel.get("o").asDouble()).isZero();
        assertThat(duel.get("x").asDouble()).isBetween(0.9, 191 / 192.0);
    }

    /** One node is too few to count with, so every model must sample. */
    @ParameterizedTest
    @ValueSource(strings = {"tictactoe", "mnk:4,4,3,gravity", "mnk:4,3,3,misere,stones=2"})
    void everySamplerComesCloseToTheCount(String spec) {
        List<JsonNode> exact = Run.of("odds " + spec + " --json").objects();
        List<JsonNode> sampled =
                Run.of("odds " + spec + " --json --nodes 1 --samples 40k").objects();
        for (int model = 0; model < 3; model++) {
            assertThat(sampled.get(model).get("exact").asBoolean()).isFalse();
            for (String result : List.of("x", "o", "draw")) {
                double width = sampled.get(model)
                                .get(result + "Interval")
                                .get(1)
                                .asDouble()
                        - sampled.get(model).get(result + "Interval").get(0).asDouble();
                assertThat(width).isBetween(0.0, 0.06);
                assertThat(sampled.get(model).get(result).asDouble())
                        .isCloseTo(exact.get(model).get(result).asDouble(), Offset.offset(width));
            }
        }
    }

    @Test
    void aSmallSampleGivesNoVerdictOnACloseQuestion() {
        assertThat(Run.of("odds tictactoe --json --nodes 1 --samples 100 --x-at-least 0.585")
                        .objects()
                        .get(2)
                        .get("verdict")
                        .isNull())
                .isTrue();
        assertThat(Run.of("odds tictactoe --json --nodes 1 --x-at-least 0.6")
                        .objects()
                        .get(2)
                        .get("verdict")
                        .toString())
                .isEqualTo("false");
    }
}
