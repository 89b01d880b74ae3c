package dev.inarow.internal.solver.core;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

final class ExactTableTest {
    @Test
    void joinsWhatItLearnsOfOneKey() {
        ExactTable table = new ExactTable(1024, 2);
        long[] key = {1, 2};
        table.put(key, 0, TableEntry.ofLower(-65_536, 65_535, 9));
        table.put(key, 0, TableEntry.ofUpper(65_536, 1));
        long entry = table.get(key, 0);
        assertThat(new int[] {TableEntry.lower(entry), TableEntry.upper(entry), TableEntry.move(entry)})
                .containsExactly(-65_536, 65_536, 65_535);
        assertThat(table.get(new long[] {1, 3}, 0)).isZero();
    }

    @Test
    void threadsFightingOverOneBucketNeverReadAnotherKeysEntry() {
        ExactTable table = new ExactTable(1, 3);
        long hits = IntStream.range(0, 4)
                .parallel()
                .mapToLong(seed -> {
                    Random random = new Random(seed);
                    long found = 0;
                    for (int round = 0; round < 1_000_000; round++) {
                        int number = random.nextInt(8);
                        long[] key = {number & 1, number & 2, number & 4};
                        long entry = table.get(key, 0);
                        if (entry != 0) {
                            assertThat(TableEntry.lower(entry)).isEqualTo(number);
                            found++;
                        }
                        table.put(key, 0, TableEntry.ofLower(number, 0, 1));
                    }
                    return found;
                })
                .sum();
        assertThat(hits).isPositive();
    }
}
