package dev.inarow.internal.mining.learner;

import static dev.inarow.internal.mining.MadeTables.categories;
import static dev.inarow.internal.mining.MadeTables.examples;
import static dev.inarow.internal.mining.MadeTables.numbers;
import static dev.inarow.internal.mining.MadeTables.steps;
import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.inarow.internal.mining.table.Column;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.function.ToDoubleFunction;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

final class TreeLearningTest {
    private static DecisionTree c45(Examples examples) {
        return C45.learn(examples, examples.allRows(), steps());
    }

    private static DecisionTree cart(Examples examples) {
        return Cart.learn(examples, examples.allRows(), 1, steps());
    }

    private static List<TreeRule> rulesOfC45(String table) {
        Examples examples = examples(table);
        return TreeRule.of(c45(examples), examples.classes());
    }

    @ParameterizedTest
    @ValueSource(longs = {1, 2, 3})
    void eachRowMeetsOneRuleAndItSaysWhatTheTreeDoes(long seed) {
        Examples whole = examples(numbers(seed, 200, 0.2, 0));
        assertRulesMatch(c45(whole), whole);
        assertRulesMatch(cart(whole), whole);
        Examples withGaps = examples(numbers(seed, 200, 0.2, 0.2));
        assertRulesMatch(cart(withGaps), withGaps);
        Examples named = examples(categories(seed, 200, 0.2, 0.1));
        assertRulesMatch(cart(named), named);
    }

    private static void assertRulesMatch(DecisionTree tree, Examples examples) {
        List<TreeRule> rules = TreeRule.of(tree, examples.classes());
        for (int row : examples.allRows()) {
            assertThat(rules)
                    .filteredOn(
                            rule -> rule.conditions().stream().allMatch(condition -> holds(condition, examples, row)))
                    .extracting(TreeRule::conclusion)
                    .containsExactly(examples.classes().get(tree.predict(row)));
        }
    }

    private static boolean holds(String condition, Examples examples, int row) {
        String[] words = condition.split(" ", -1);
        String value = examples.inputs().stream()
                .filter(input -> input.name().equals(words[0]))
                .findFirst()
                .orElseThrow()
                .value(row);
        if (words[1].equals("is")) {
            return value.equals("?") == words[2].equals("missing");
        }
        if (words[1].equals("=") || words[1].equals("!=")) {
            return value.equals(words[2]) == words[1].equals("=");
        }
        return value.equals("?")
                ? condition.endsWith("(or missing)")
                : (Double.parseDouble(value) <= Double.parseDouble(words[2])) == words[1].equals("<=");
    }

    /** Takes the shares of the classes among the rows, and weighs their impurity by the number of rows. */
    private static double impurity(Examples examples, IntPredicate rows, ToDoubleFunction<DoubleStream> measure) {
        List<Integer> labels = IntStream.range(0, examples.size())
                .filter(rows)
                .mapToObj(examples::label)
                .toList();
        return labels.size()
                * measure.applyAsDouble(
                        labels.stream().collect(groupingBy(label -> label, counting())).values().stream()
                                .mapToDouble(count -> count / (double) labels.size()));
    }

    private static double entropy(Examples examples, IntPredicate rows) {
        return impurity(
                examples,
                rows,
                shares -> -shares.map(share -> share * Math.log(share)).sum() / Math.log(2));
    }

    private static double giniOfSplit(Examples examples, IntPredicate first) {
        return Stream.of(first, first.negate())
                .mapToDouble(side -> impurity(
                        examples,
                        side,
                        shares -> 1 - shares.map(share -> share * share).sum()))
                .sum();
    }

    @ParameterizedTest
    @ValueSource(longs = {1, 2, 3, 4, 5})
    void aNumbersGainIsThatOfTheBestOfAllThresholds(long seed) {
        Examples examples = examples(numbers(seed, 80, 0.4, 0.15));
        for (Gain gain : Gain.ofInputs(examples, steps()).subList(0, 3)) {
            Column column = gain.column();
            IntPredicate known = row -> column.code(row) != Column.MISSING;
            double leastLeft = IntStream.range(0, column.values().size())
                    .mapToDouble(code -> entropy(examples, known.and(row -> column.code(row) <= code))
                            + entropy(examples, row -> column.code(row) > code))
                    .min()
                    .orElseThrow();
            assertThat(gain.bits()).isCloseTo((entropy(examples, known) - leastLeft) / examples.size(), within(1e-9));
        }
    }

    @ParameterizedTest
    @ValueSource(longs = {1, 2, 3, 4, 5, 6, 7, 8})
    void cartsRootIsThePurestOfAllTests(long seed) {
        Examples examples = examples(numbers(seed, 60, 0.9, 0.15));
        double purest = Double.POSITIVE_INFINITY;
        for (Column column : examples.inputs()) {
            for (int code : IntStream.range(0, column.values().size()).toArray()) {
                List<IntPredicate> tests = column.isNumeric()
                        ? List.of(
                                row -> column.code(row) <= code,
                                row -> column.code(row) > code || column.code(row) == Column.MISSING)
                        : List.of(row -> column.code(row) == code);
                for (IntPredicate test : tests) {
                    purest = Math.min(purest, giniOfSplit(examples, test));
                }
            }
        }
        SplitTest root = cart(examples).test().orElseThrow();
        assertThat(giniOfSplit(examples, row -> root.branch(row) == 0)).isCloseTo(purest, within(1e-9));
    }

    @Test
    void aThresholdIsAValueOfTheTableAndMayIsolateAFewRows() {
        StringBuilder table = new StringBuilder("dose,class\n");
        IntStream.range(0, 1000).forEach(row -> table.append(row / 2 + (row < 60 ? ".5,ill\n" : ".5,well\n")));
        assertThat(rulesOfC45(table.toString()))
                .map(TreeRule::toString)
                .containsExactly("if dose > 29.5 then well (940 rows)", "if dose <= 29.5 then ill (60 rows)");
    }

    @Test
    void pruningLeavesTheRuleAndLittleOfTheNoise() {
        assertThat(rulesOfC45(categories(4, 3000, 0.2, 0)))
                .hasSizeBetween(15, 30)
                .first()
                .satisfies(rule -> assertThat(rule.premise()).isEqualTo("three = p"));
    }

    @Test
    void aRowWithAMissingValueIsSharedAndNotLost() {
        for (String table : List.of(categories(5, 500, 0, 0.2), numbers(5, 500, 0, 0.2))) {
            List<TreeRule> rules = rulesOfC45(table);
            assertThat(rules.stream().mapToDouble(TreeRule::rows).sum()).isCloseTo(500, within(1e-6));
            assertThat(rules).anyMatch(rule -> rule.rows() != Math.rint(rule.rows()));
        }
    }

    @Test
    void aPureLeafIsExpectedToErrAtTheRateThatMakesItsLuckOneInFour() {
        assertThat(Math.pow(1 - PessimisticPruning.expectedErrors(6, 0) / 6, 6)).isCloseTo(0.25, within(1e-12));
    }
}
