package dev.inarow.mining;

import static dev.inarow.internal.mining.MadeTables.categories;
import static dev.inarow.internal.mining.MadeTables.numbers;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.entry;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.inarow.input.InputException;
import dev.inarow.job.Budget;
import dev.inarow.job.Monitor;
import dev.inarow.mining.Miner.Learner;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

final class MinerTest {
    private static final Budget ONE_THREAD = Budget.standard().withThreads(1);

    private static Miner.Builder by(Learner learner) {
        return Miner.builder().learner(learner).trees(15);
    }

    private static MiningResult mine(Miner.Builder options, String table) {
        return mine(options, table, ONE_THREAD);
    }

    private static MiningResult mine(Miner.Builder options, String table, Budget budget) {
        return options.build().mine(table.getBytes(UTF_8), budget, Monitor.NONE);
    }

    @ParameterizedTest
    @EnumSource(names = {"TREE", "CART", "FOREST"})
    void learnsARuleThatIsThere(Learner learner) {
        assertThat(mine(by(learner), categories(1, 600, 0, 0)).test().accuracy())
                .isGreaterThan(0.93);
        assertThat(mine(by(learner), numbers(1, 600, 0, 0)).test().accuracy()).isGreaterThan(0.97);
    }

    @Test
    void resemblanceTellsNumbersByHowCloseTheyAre() {
        String table = IntStream.range(0, 40)
                .mapToObj(row -> row < 13 ? row + ".5,small\n" : 50 + row + ".5,large\n")
                .collect(Collectors.joining("", "size,class\n", ""));
        assertThat(mine(by(Learner.ESX), table).test().accuracy()).isOne();
    }

    @ParameterizedTest
    @EnumSource
    void findsNothingInNoiseAndRepeatsItselfOnAnyThreads(Learner learner) {
        String noise = numbers(2, 400, 1, 0.2);
        MiningResult result = mine(by(learner), noise);
        assertThat(result.test().accuracy()).isBetween(0.4, 0.6);
        assertThat(mine(by(learner), noise, ONE_THREAD.withThreads(3))).hasToString(result.toString());
    }

    @ParameterizedTest
    @EnumSource
    void copesWithTinyTables(Learner learner) {
        assertThat(mine(by(learner), "a,b\np,yes\n?,no\n").test().accuracy()).isZero();
        assertThat(mine(by(learner), "a,b\np,yes\np,yes\nq,yes\n").test().accuracy())
                .isOne();
    }

    @ParameterizedTest
    @EnumSource
    void aHeavyRowOutweighsTwoLightOnes(Learner learner) {
        String table = "@attribute a {p,q}\n@attribute b {y,n}\n@data\n" + "p,y,{5}\np,n\np,n\nq,n\n".repeat(20);
        MiningResult result = mine(by(learner), table);
        assertThat(result.rows()).isEqualTo(80);
        assertThat(result.classes()).containsExactly(entry("n", 60.0), entry("y", 100.0));
        assertThat(result.test().count("n", "y")).isEqualTo(40);
        assertThat(result.test().recall("y")).isOne();
    }

    @Test
    void learningFromAllRowsGivesOnlyTheTrainingAccuracy() {
        MiningResult result = mine(by(Learner.CART).trainRows(100), numbers(3, 100, 1, 0));
        assertThat(result.isComplete()).isTrue();
        assertThat(result.training().accuracy()).isOne();
        assertThat(result.test().accuracy()).isNaN();
        assertThat(result.toString())
                .contains("Not tested", "on the training rows")
                .doesNotContain("test rows");
        assertThat(result.html("noise")).contains("<b>100.0%</b> of the rows that it learned from");
    }

    @ParameterizedTest
    @EnumSource
    void givesWhatItHasWhereverTheBudgetEnds(Learner learner) {
        String table = numbers(4, 3000, 0.1, 0.05);
        Set<String> stages = new HashSet<>();
        MiningResult result;
        long nodes = 1;
        do {
            result = mine(by(learner).trees(2), table, ONE_THREAD.withNodes(nodes));
            assertThat(result.warnings().toString().contains("was stopped")).isEqualTo(!result.isComplete());
            assertThat(result.toString()).doesNotContain("NaN");
            assertThat(result.html("a table")).doesNotContain("NaN");
            assertThat(result.test().rows() == 3000).isEqualTo(result.isComplete());
            stages.add(result.test().rows() == 0 ? "untested" : result.isComplete() ? "complete" : "partly tested");
            nodes = 2 * nodes + 20_000;
        } while (!result.isComplete());
        assertThat(stages).containsExactlyInAnyOrder("untested", "partly tested", "complete");
    }

    @Test
    void aMonitorCanCancelTheReading() {
        Monitor cancelling = new Monitor() {
            @Override
            public boolean isCancelled() {
                return true;
            }
        };
        // The last line would be refused, if the reading got that far.
        byte[] table = (categories(1, 20_000, 0, 0) + "p,q\n").getBytes(UTF_8);
        MiningResult result = Miner.builder().build().mine(table, ONE_THREAD, cancelling);
        assertThat(result.isComplete()).isFalse();
        assertThat(result.classes()).isEmpty();
        assertThat(result.test().accuracy()).isNaN();
        assertThat(result).hasToString("Nothing was mined.");
        assertThat(result.html("a table")).contains("stopped before the table was read");
    }

    @Test
    void sparseRowsCannotSwellPastTheMemory() {
        String table = IntStream.range(0, 1000)
                .mapToObj(column -> "@attribute a" + column + " numeric\n")
                .collect(Collectors.joining("", "", "@data\n" + "{}\n".repeat(100)));
        assertThatThrownBy(() -> mine(Miner.builder(), table, ONE_THREAD.withMemory(1 << 20)))
                .isInstanceOf(InputException.class)
                .hasMessageContainingAll("line 1067", "65,536 values", "--memory");
    }

    @Test
    void aThousandDistinctValuesCostCartNoMoreThanRowsTimesDepth() {
        Random random = new Random(5);
        String table = IntStream.range(0, 3000)
                .mapToObj(row -> "v" + random.nextInt(1000) + ",c" + random.nextInt(3) + "\n")
                .collect(Collectors.joining("", "name,class\n", ""));
        assertThat(mine(by(Learner.CART).trainRows(2700), table, ONE_THREAD.withNodes(5_000_000))
                        .isComplete())
                .isTrue();
    }

    @Test
    void aWarningIsHeardEvenIfMiningThenFails() {
        List<String> heard = new ArrayList<>();
        assertThatThrownBy(() -> mine(Miner.builder().onWarning(heard::add), "a,b\n?,yes\n?,no\n?,yes\n?,no\n"))
                .hasMessageStartingWith("No column is left");
        assertThat(heard).containsExactly("Column 'a' is left out, because it is empty.");
    }

    /** The figures are J48's, under ten folds of its own shuffle. */
    @ParameterizedTest
    @CsvSource({"sick, 2, 0.988", "vowel, 11, 0.815"})
    void isCloseToJ48OnTablesWithNumbers(String name, int classes, double j48) throws IOException {
        Path file = Path.of(System.getProperty("inarow.data", ""), "tables", name + ".arff.gz");
        assumeTrue(Files.exists(file), "Skipped: the public data is not at " + file);
        MiningResult result = Miner.builder().build().mine(file);
        assertThat(result.classes()).hasSize(classes);
        assertThat(1 - result.test().accuracy()).isLessThan(1.3 * (1 - j48));
    }
}
