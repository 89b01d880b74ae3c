package dev.inarow.internal.mining.analysis;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.inarow.internal.mining.MadeTables;
import dev.inarow.internal.mining.learner.Classifier;
import dev.inarow.internal.mining.learner.Examples;
import dev.inarow.internal.mining.learner.Resemblance;
import dev.inarow.internal.mining.table.Column;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

final class ProfileTest {
    private static double agreement(Column column, int code, int other) {
        if (code == Column.MISSING || other == Column.MISSING) {
            return 0;
        }
        if (!column.isNumeric()) {
            return code == other ? 1 : 0;
        }
        double range = column.number(column.values().size() - 1) - column.number(0);
        return 1 - Math.abs(column.number(code) - column.number(other)) / range;
    }

    /** The definition, pair by pair. */
    private static double meanSimilarity(Examples examples, int row, IntPredicate others) {
        return IntStream.range(0, examples.size())
                .filter(others)
                .mapToDouble(other -> examples.inputs().stream()
                        .mapToDouble(column -> agreement(column, column.code(row), column.code(other)))
                        .average()
                        .orElseThrow())
                .average()
                .orElseThrow();
    }

    @ParameterizedTest
    @ValueSource(longs = {1, 2, 3, 4, 5})
    void countingGivesWhatComparingEveryPairDoes(long seed) {
        Examples examples = MadeTables.examples(MadeTables.numbers(seed, 120, 0.3, 0.1));
        Profile profile = Profile.of(examples, 0.8, MadeTables.steps());
        Classifier model =
                new Resemblance(examples, IntStream.range(0, 80).toArray(), examples.allRows(), MadeTables.steps());
        double domain = 0;
        double[] byClass = new double[2];
        for (int row : examples.allRows()) {
            int label = examples.label(row);
            double typicality = meanSimilarity(examples, row, other -> other != row && examples.label(other) == label);
            assertThat(profile.typicalities().get(row)).isCloseTo(typicality, within(1e-12));
            byClass[label] += typicality / examples.target().counts()[label];
            domain += meanSimilarity(examples, row, other -> other != row) / examples.size();

            int chosen = model.predict(row);
            assertThat(meanSimilarity(examples, row, other -> other < 80 && examples.label(other) == chosen) + 1e-12)
                    .isGreaterThan(
                            meanSimilarity(examples, row, other -> other < 80 && examples.label(other) != chosen));
        }
        assertThat(profile.domainResemblance()).isCloseTo(domain, within(1e-12));
        assertThat(profile.classes().stream()
                        .mapToDouble(Profile.ClassSummary::resemblance)
                        .toArray())
                .containsExactly(byClass, within(1e-12));
    }

    @Test
    void gradesAValueAgainstTheThreshold() {
        assertThat(new ValueScores("c", "v", true, 8, 8, 10, 20).verdicts(0.8))
                .containsExactly("necessary", "highly sufficient");
        assertThat(new ValueScores("c", "v", true, 6, 8, 6, 20).verdicts(0.8))
                .containsExactly("near miss: necessary", "sufficient");
        assertThat(new ValueScores("c", "v", true, 6, 8, 10, 20).verdicts(0.9)).isEmpty();
    }
}
