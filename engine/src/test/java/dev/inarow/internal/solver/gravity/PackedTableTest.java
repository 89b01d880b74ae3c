package dev.inarow.internal.solver.gravity;

import static org.assertj.core.api.Assertions.assertThat;

import dev.inarow.internal.board.Board;
import dev.inarow.internal.hash.Hashing;
import dev.inarow.internal.solver.core.TableEntry;
import java.math.BigInteger;
import java.util.Random;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

final class PackedTableTest {
    /** Keys whose products differ in one bit are the likeliest to be taken for each other. */
    @ParameterizedTest
    @CsvSource({"7,6", "6,7", "9,5", "9,6", "8,7"})
    void theSmallestTableAllowedTellsTheClosestKeysApart(int columns, int rows) {
        BitboardLayout layout = new BitboardLayout(columns, rows, 4);
        long bytes = 48;
        while (!PackedTable.fits(layout, bytes)) {
            bytes *= 2;
        }
        PackedTable table = new PackedTable(layout, bytes);
        long inverse = BigInteger.valueOf(Hashing.GOLDEN)
                .modInverse(BigInteger.ONE.shiftLeft(64))
                .longValue();
        long mask = -1L >>> (64 - layout.bits());
        GravityNode node = Specialiser.nodesOf(NarrowNode.class, layout).get();
        Random random = new Random(columns);
        for (int round = 0; round < 2000; round++) {
            long product = random.nextLong();
            int lower = random.nextInt(57) - 28;
            node.keyLow = (product * inverse) & mask;
            table.put(node, TableEntry.ofLower(lower, Board.NONE, round));
            assertThat(TableEntry.lower(table.get(node))).isEqualTo(lower);
            assertThat(TableEntry.work(table.get(node))).isEqualTo(TableEntry.work(TableEntry.ofUpper(0, round)));
            for (int bit = 0; bit < layout.bits(); bit++) {
                node.keyLow = ((product ^ (1L << bit)) * inverse) & mask;
                assertThat(table.get(node)).isZero();
            }
        }
    }
}
