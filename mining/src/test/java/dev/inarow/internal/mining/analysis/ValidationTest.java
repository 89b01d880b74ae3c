package dev.inarow.internal.mining.analysis;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.inarow.internal.mining.MadeTables;
import dev.inarow.internal.mining.learner.Examples;
import dev.inarow.internal.mining.table.Warnings;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

final class ValidationTest {
    @Test
    void foldsTestEachRowOnceAndShareOutEachClass() {
        Examples examples = MadeTables.examples(MadeTables.categories(6, 203, 0, 0));
        List<TrainTestSplit> splits = TrainTestSplit.of(
                examples, new MiningPlan(ClassifierKind.TREE, null, null, false, 1, 1, 0.8), new Warnings());
        assertThat(splits.stream()
                        .flatMapToInt(split -> Arrays.stream(split.test()))
                        .sorted()
                        .toArray())
                .isEqualTo(examples.allRows());
        for (TrainTestSplit split : splits) {
            assertThat(IntStream.concat(IntStream.of(split.training()), IntStream.of(split.test()))
                            .sorted()
                            .toArray())
                    .isEqualTo(examples.allRows());
            double[] byClass = examples.weightByClass(split.test());
            assertThat(byClass[0]).isCloseTo(examples.target().counts()[0] / 10.0, within(1.0));
        }
    }

    @Test
    void measuresAModelThatIsRightOnSixtyOfAHundred() {
        Examples examples = MadeTables.examples("a,b\n" + "p,no\n".repeat(50) + "p,yes\n".repeat(50));
        Confusion confusion = new Confusion(
                examples, IntStream.range(0, 100).map(row -> row < 10 ? 0 : 1).toArray());
        assertThat(new double[] {
                    confusion.accuracy(), confusion.low(), confusion.high(), confusion.precision(1), confusion.recall(0)
                })
                .containsExactly(new double[] {0.6, 0.5020, 0.6906, 50.0 / 90, 0.2}, within(1e-4));
    }
}
