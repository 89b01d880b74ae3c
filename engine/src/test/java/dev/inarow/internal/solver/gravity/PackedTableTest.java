package dev.inarow.internal.solver.gravity;

import static org.assertj.core.api.Assertions.assertThat;

import dev.inarow.internal.hash.Hashing;
import java.math.BigInteger;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

final class PackedTableTest {
    private static final long INVERSE = BigInteger.valueOf(Hashing.GOLDEN)
            .modInverse(BigInteger.ONE.shiftLeft(64))
            .longValue();

    /** Keys whose products or high words differ in one bit are the likeliest to be taken for each other. */
    @ParameterizedTest
    @CsvSource({"7,6", "6,7", "9,5", "9,6", "8,7", "11,5", "10,6", "8,8"})
    void theSmallestTableAllowedTellsTheClosestKeysApart(int columns, int rows) {
        BitboardLayout layout = new BitboardLayout(columns, rows, 4);
        long bytes = 48;
        while (!PackedTable.fits(layout, bytes)) {
            bytes *= 2;
        }
        assertTellsApart(new PackedTable(layout, bytes), layout);
    }

    @ParameterizedTest
    @CsvSource({"8,8", "23,4"})
    void soDoesAPrivateTableOfOneSlot(int columns, int rows) {
        BitboardLayout layout = new BitboardLayout(columns, rows, 4);
        assertThat(PrivateTable.fits(layout)).isTrue();
        assertTellsApart(new PrivateTable(0), layout);
    }

    @Test
    void aBoundThatDoesNotFitIsWeakenedAndNeverStrengthened() {
        for (int bound = -64; bound <= 64; bound++) {
            for (int target = -65; target <= 65; target++) {
                int lower = ShortEntry.ofLower(bound, 1);
                int upper = ShortEntry.ofUpper(bound, 1);
                assertThat(!ShortEntry.settles(lower, target) || bound >= target)
                        .isTrue();
                assertThat(!ShortEntry.settles(upper, target) || bound < target).isTrue();
            }
        }
    }

    private static void assertTellsApart(NodeTable table, BitboardLayout layout) {
        GravityNode node = Specialiser.nodesOf(layout).get();
        int highBits = Math.max(0, layout.bits() - 64);
        Random random = new Random(layout.bits());
        for (int round = 0; round < 1000; round++) {
            long product = random.nextLong();
            long high = random.nextLong() & ((1L << highBits) - 1);
            int entry = ShortEntry.ofLower(random.nextInt(57) - 28, round);
            table.put(withKey(node, layout, product, high), entry);
            assertThat(table.get(node)).isEqualTo(entry);
            for (int bit = 0; bit < layout.bits() - highBits; bit++) {
                assertThat(table.get(withKey(node, layout, product ^ (1L << bit), high)))
                        .isZero();
            }
            for (int bit = 0; bit < highBits; bit++) {
                assertThat(table.get(withKey(node, layout, product, high ^ (1L << bit))))
                        .isZero();
            }
        }
    }

    private static GravityNode withKey(GravityNode node, BitboardLayout layout, long product, long high) {
        node.keyHigh = high;
        node.keyLow = (product * INVERSE - (high << 32)) & (-1L >>> Math.max(0, 64 - layout.bits()));
        return node;
    }
}
