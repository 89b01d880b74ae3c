package dev.inarow.internal.mining.analysis;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.inarow.internal.mining.table.Column;
import dev.inarow.internal.mining.table.Warnings;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

final class LearningTest {
    private static Findings mine(Examples examples, ClassifierKind learner, long seed) {
        return Findings.of(examples, Made.folds(learner, seed), new Warnings());
    }

    @ParameterizedTest
    @EnumSource(names = {"TREE", "CART", "FOREST"})
    void learnsARuleThatIsThere(ClassifierKind learner) {
        assertThat(mine(Made.random(1, 600, 0, 0), learner, 1).test().accuracy())
                .isGreaterThan(0.93);
    }

    @ParameterizedTest
    @EnumSource
    void findsNothingInNoiseAndRepeatsItself(ClassifierKind learner) {
        Examples noise = Made.random(2, 400, 1, 0.2);
        Findings findings = mine(noise, learner, 7);
        assertThat(findings.test().accuracy()).isBetween(0.4, 0.6);
        assertThat(Summaries.confusion(mine(noise, learner, 7))).isEqualTo(Summaries.confusion(findings));
    }

    @ParameterizedTest
    @EnumSource
    void copesWithTinyTables(ClassifierKind learner) {
        assertThat(mine(Made.examples("a,b\np,yes\n?,no\n"), learner, 1).test().accuracy())
                .isZero();
        assertThat(mine(Made.examples("a,b\np,yes\np,yes\nq,yes\n"), learner, 1)
                        .test()
                        .accuracy())
                .isOne();
    }

    @ParameterizedTest
    @EnumSource(names = {"TREE", "CART"})
    void eachRowMeetsOneRuleAndItSaysWhatTheTreeDoes(ClassifierKind learner) {
        Examples examples = Made.random(3, 300, 0.2, 0);
        Tree tree = mine(examples, learner, 1).tree().orElseThrow();
        List<Rule> rules = Rule.of(tree, examples.classes());
        for (int row : examples.allRows()) {
            assertThat(rules)
                    .filteredOn(
                            rule -> rule.conditions().stream().allMatch(condition -> holds(condition, examples, row)))
                    .extracting(Rule::conclusion)
                    .containsExactly(examples.classes().get(tree.predict(row)));
        }
    }

    private static boolean holds(String condition, Examples examples, int row) {
        String[] words = condition.split(" ", -1);
        Column column = examples.inputs().stream()
                .filter(input -> input.name().equals(words[0]))
                .findFirst()
                .orElseThrow();
        return column.value(row).equals(words[2]) == words[1].equals("=");
    }

    @Test
    void pruningLeavesTheRuleAndLittleOfTheNoise() {
        Examples examples = Made.random(4, 3000, 0.2, 0);
        assertThat(Rule.of(C45.learn(examples, examples.allRows()), examples.classes()))
                .hasSizeBetween(15, 30)
                .first()
                .satisfies(rule -> assertThat(rule.premise()).isEqualTo("three = p"));
    }

    @Test
    void aRowWithAMissingValueIsSharedAndNotLost() {
        Examples examples = Made.random(5, 500, 0, 0.2);
        List<Rule> rules = Rule.of(C45.learn(examples, examples.allRows()), examples.classes());
        assertThat(rules.stream().mapToDouble(Rule::rows).sum()).isCloseTo(500, within(1e-6));
        assertThat(rules).anyMatch(rule -> rule.rows() != Math.rint(rule.rows()));
    }

    @Test
    void aPureLeafIsExpectedToErrAtTheRateThatMakesItsLuckOneInFour() {
        assertThat(Math.pow(1 - C45.pessimisticErrors(6, 0) / 6, 6)).isCloseTo(0.25, within(1e-12));
    }

    @Test
    void foldsTestEachRowOnceAndShareOutEachClass() {
        Examples examples = Made.random(6, 203, 0, 0);
        List<TrainTestSplit> splits = TrainTestSplit.of(examples, Made.folds(ClassifierKind.TREE, 1), new Warnings());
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
            double[] byClass = Sample.of(examples, split.test()).byClass();
            assertThat(byClass[0]).isCloseTo(examples.target().counts()[0] / 10.0, within(1.0));
        }
    }

    @Test
    void measuresAModelThatIsRightOnSixtyOfAHundred() {
        Examples examples = Made.examples("a,b\n" + "p,no\n".repeat(50) + "p,yes\n".repeat(50));
        Confusion confusion = Confusion.of(row -> row < 10 ? 0 : 1, examples, examples.allRows());
        assertThat(new double[] {
                    confusion.accuracy(), confusion.low(), confusion.high(), confusion.precision(1), confusion.recall(0)
                })
                .containsExactly(new double[] {0.6, 0.5020, 0.6906, 50.0 / 90, 0.2}, within(1e-4));
    }
}
