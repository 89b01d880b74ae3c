package dev.inarow.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

final class MineTest {
    private static final String DAYS = "sky,wind,go\n" + "sun,calm,yes\nsun,gale,yes\nrain,calm,no\n".repeat(10);

    private static Run minePublic(String name, String options) {
        Path file = Path.of(System.getProperty("inarow.data", ""), "uci", name);
        assumeTrue(Files.exists(file), "Skipped: the public data is not at " + file);
        try {
            return Run.of("mine - " + options, Files.readAllBytes(file), false);
        } catch (IOException failure) {
            throw new AssertionError(failure);
        }
    }

    @Test
    void printsTheFieldsThatScriptsRelyOn() {
        assertThat(Run.of("mine - --json", DAYS).stableJson())
                .startsWith("{'rows':30,'classes':{'no':10,'yes':20},'game':null,'learner':'tree','accuracy':1,")
                .contains(
                        "'trainAccuracy':1,",
                        "'confusion':{'no':{'no':10,'yes':0},'yes':{'no':0,'yes':20}}",
                        "'root':'sky'",
                        "'rules':[{'if':['sky = sun'],'then':'yes','rows':20,'wrong':0},");
    }

    @Test
    void printsTheTreeItsRulesAndTheBaseline() {
        assertThat(Run.of("mine -", DAYS).out())
                .contains("sky = rain: no (10 rows)", "if sky = sun then yes (20 rows)")
                .containsPattern("majority baseline +20 +30 +66.7%");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "--folds 31                | --folds must be from 2 to 30",
                "--train-rows 31           | --train-rows must be from 1 to 30",
                "--folds 3 --train-rows 20 | not both",
                "--threshold 80            | such as 0.8",
                "--trees 0                 | 1 or more",
                "--ignore sky,wind         | No column is left",
                "--class go --ignore 3     | both the class and ignored",
                "--game tictactoe          | has 9 cells",
                "--report nowhere/a.html   | no such file or folder"
            })
    void refusesBadOptions(String options, String message) {
        Run run = Run.of("mine - " + options, DAYS);
        assertThat(run.err()).contains(message);
        assertThat(run.code()).isEqualTo(2);
        assertThat(run.out()).isEmpty();
    }

    @Test
    void textFromTheFileStaysText(@TempDir Path folder) throws IOException {
        Path page = folder.resolve("page.html");
        String table = "<i>title\n"
                + DAYS.replace("sky", "<i>sky").replace("sun", "<i>%s\u001b[2J").replace("yes", "<i>&");
        Run run = Run.of(new String[] {"mine", "-", "--report", page.toString()}, table.getBytes(UTF_8), false);
        assertThat(run.out() + run.err()).contains("<i>%s\\u001b[2J").doesNotContain("\u001b");
        assertThat(Files.readString(page))
                .contains("&lt;i&gt;sky = &lt;i&gt;%s", "&lt;i&gt;&amp;", "&lt;i&gt;title", "<svg", "Confusion matrix")
                .doesNotContain("<i>", "<script", "src=", "href=");
    }

    @Test
    void neverWritesThePageOverATable(@TempDir Path folder) throws IOException {
        String file = Files.writeString(folder.resolve("days.csv"), DAYS).toString();
        assertThat(Run.of(new String[] {"mine", file, "--report", file}, new byte[0], false)
                        .code())
                .isEqualTo(2);
        assertThat(Path.of(file)).hasContent(DAYS);
        Path other = Files.writeString(folder.resolve("other.csv"), "a,b\n");
        assertThat(Run.of(new String[] {"mine", file, "--report", other.toString()}, new byte[0], false)
                        .code())
                .isEqualTo(2);
        assertThat(other).hasContent("a,b\n");
    }

    @Test
    void writesThePageOnlyOverAnEarlierOne(@TempDir Path folder) throws IOException {
        // As in "mine - --report days.csv < days.csv", the file holds the very table that is read.
        Path other = Files.writeString(folder.resolve("days.csv"), DAYS);
        String[] command = {"mine", "-", "--report", other.toString()};
        assertThat(Run.of(command, DAYS.getBytes(UTF_8), false).err()).contains("is not a mining report");
        assertThat(other).hasContent(DAYS);
        Files.delete(other);
        assertThat(Run.of(command, DAYS.getBytes(UTF_8), false).code()).isZero();
        assertThat(Run.of(command, DAYS.replace("sky", "air").getBytes(UTF_8), false)
                        .code())
                .isZero();
        assertThat(other).content(UTF_8).contains("air = sun");
    }

    @Test
    void learningFromAllRowsHasNoTestAccuracy() {
        Run run = Run.of("mine - --train-rows 30 --json", DAYS);
        assertThat(run.stableJson())
                .contains("'accuracy':null,'accuracyInterval':null,'trainAccuracy':1,", "'complete':true");
        assertThat(run.code()).isZero();
    }

    @Test
    void saysWhenTheBudgetRanOut() {
        Run run = Run.of("mine - --nodes 1 --threads 1 --json", DAYS);
        assertThat(run.stableJson()).contains("'rows':30,", "'accuracy':null", "'complete':false");
        assertThat(run.err()).contains("stopped before its end");
        assertThat(run.code()).isEqualTo(3);
    }

    @ParameterizedTest
    @CsvSource({
        "data, 958, ''",
        "arff, 958, ''",
        "numeric-header.csv, 958, ''",
        "truefalse.csv, 958, ''",
        "keel-edited.arff, 958, Line 13 is not ARFF",
        "v-header-4-extra-rows.csv, 962, 'lines 960, 961, 962, 963'"
    })
    void readsTicTacToeAsPeopleSavedIt(String ending, int rows, String warning) {
        Run run = minePublic("tic-tac-toe." + ending, "--json");
        assertThat(run.stableJson()).contains("'rows':" + rows, "'game':'mnk:3,3,3'", "'root':'b2'");
        assertThat(run.object().get("warnings")).hasSize(warning.isEmpty() ? 0 : 1);
        assertThat(run.err()).contains(warning);
    }

    @ParameterizedTest
    @CsvSource({"tree, 0.846", "cart, 0.937", "forest, 0.964"})
    void isWithinTwoPointsOfWekaOnTicTacToe(String learner, double weka) {
        JsonNode found =
                minePublic("tic-tac-toe.data", "--json --learner " + learner).object();
        assertThat(found.get("accuracy").asDouble()).isGreaterThan(weka - 0.02);
        assertThat(found.at("/gain/b2").asDouble()).isCloseTo(0.08719, within(1e-5));
    }

    @Test
    void profilesTicTacToe() {
        assertThat(minePublic("tic-tac-toe.data", "--learner esx").out())
                .contains("Domain resemblance: 0.3533")
                .containsPattern("negative +332 +0.3691")
                .containsPattern("positive +626 +0.3593")
                .containsPattern("b2 = x +366/626 .* 366/458 .* near miss: sufficient");
    }

    @Test
    void warnsThatASortedFileSplitInOrderTestsNothing() {
        Run run = minePublic("tic-tac-toe.data", "--json --train-rows 658 --in-order");
        assertThat(run.object().get("accuracy").asDouble()).isEqualTo(5.0 / 300);
        assertThat(run.err()).contains("skews the classes");
    }

    @Test
    void learnsConnectFour() {
        JsonNode found = minePublic("connect-4.rebuilt.data.gz", "--json --train-rows 60000")
                .object();
        assertThat(found.get("classes")).hasToString("{\"draw\":6449,\"loss\":16635,\"win\":44473}");
        assertThat(found.get("game").asText()).isEqualTo("mnk:7,6,4,gravity");
        assertThat(found.get("warnings")).isEmpty();
        assertThat(found.get("accuracy").asDouble()).isGreaterThan(0.79);
    }
}
