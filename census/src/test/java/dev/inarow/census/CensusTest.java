package dev.inarow.census;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.inarow.game.Game;
import dev.inarow.game.Status;
import dev.inarow.input.InputException;
import dev.inarow.job.Budget;
import dev.inarow.job.Monitor;
import java.io.IOException;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.MathContext;
import java.nio.file.Path;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

final class CensusTest {
    private static final Game TIC_TAC_TOE = Game.of("tictactoe");

    @Test
    void countsTicTacToe() {
        Census census = Census.of(TIC_TAC_TOE);
        assertThat(census.isWholeGame()).isTrue();
        assertThat(census.total().positions()).isEqualTo(5478);
        assertThat(census.total().distinct()).hasValue(765);
        assertThat(census.total().finished().games()).isEqualTo(255_168);
        assertThat(census.total().only(Status.X_WINS).chance()).hasToString("737/1260");
        assertThat(census.total().finished().only(Status.PENDING).positions()).isZero();
        assertThat(census.byPly().get(2).positions()).isEqualTo(72);
    }

    @Test
    void aCountGoesOnFromItsCheckpoint(@TempDir Path folder) throws IOException {
        Census opening = Census.builder(TIC_TAC_TOE).maxPly(3).count(folder, Monitor.NONE);
        assertThat(opening.isComplete()).isTrue();
        assertThat(opening.isWholeGame()).isFalse();
        assertThat(Census.builder(TIC_TAC_TOE)
                        .count(folder, Monitor.NONE)
                        .total()
                        .positions())
                .isEqualTo(5478);
        assertThatThrownBy(() -> Census.builder(Game.of("qubic")).count(folder, Monitor.NONE))
                .isInstanceOf(InputException.class)
                .hasMessageContaining("holds other work");
    }

    /** Each ply of the first has one position, and the first position of each other has thousands of children. */
    @ParameterizedTest
    @ValueSource(strings = {"mnk:1,65536,2,gravity", "mnk:256,256,5", "cube:3,9", "ultimate:16,16,3"})
    void aCancelledCountStopsEarlyOnAnyBoard(String spec) {
        Census census = Census.builder(Game.of(spec))
                .budget(Budget.standard().withThreads(1).withMemory(1L << 30))
                .count(new CancellingMonitor(3));
        assertThat(census.isComplete()).isFalse();
        assertThat(census.ranOutOfMemory()).isFalse();
        assertThat(census.byPly()).hasSizeLessThan(4).allMatch(ply -> ply.positions() == 1);
    }

    @ParameterizedTest
    @CsvSource({"3, 3", "7, 6", "1, 40", "25, 1", "12, 11"})
    void fillingOrdersAreTheMultinomialCoefficient(int columns, int rows) {
        Game game = Game.of("mnk:" + columns + "," + rows + ",3,gravity");
        assertThat(Census.builder(game).maxPly(0).count(Monitor.NONE).fillingOrders())
                .contains(factorial(columns * rows).divide(factorial(rows).pow(columns)));
    }

    private static BigInteger factorial(int n) {
        return IntStream.rangeClosed(1, n).mapToObj(BigInteger::valueOf).reduce(BigInteger.ONE, BigInteger::multiply);
    }

    @Test
    void aFractionRoundsAsDecimalDivisionDoes() {
        Random random = new Random(1);
        for (int i = 0; i < 1000; i++) {
            BigInteger numerator = new BigInteger(random.nextInt(300), random).subtract(BigInteger.TEN);
            BigInteger denominator = new BigInteger(random.nextInt(300), random).add(BigInteger.ONE);
            BigDecimal quotient = new BigDecimal(numerator).divide(new BigDecimal(denominator), new MathContext(200));
            assertThat(Fraction.of(numerator, denominator).doubleValue()).isEqualTo(quotient.doubleValue());
        }
    }
}
