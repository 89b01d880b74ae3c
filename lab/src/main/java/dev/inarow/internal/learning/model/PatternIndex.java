package dev.inarow.internal.learning.model;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;

/**
 * Maps the pattern that a tuple holds to an index in its group's lookup table: the sum of each input's content times that
 * input's <em>step</em>. Stored models rely on it.
 *
 * <p>Without gravity the inputs are the digits of a number in base 3, with steps 1, 3, 9 and so on. Under gravity a cell
 * holds 0 unless each one below it holds one of two stones, so up a column the steps need only double: 1, 2, 4, 8. That
 * keeps the tables small enough for the processor's cache.
 */
final class PatternIndex {
    /** No network has room for so many patterns. It keeps the sums from overflowing. */
    private static final int MAX_STEP = 1 << 30;

    /** By an input's place in its tuple. */
    final int[] steps;

    /** The size of the lookup table: more than the highest index. */
    final long patterns;

    /** A large board has a group for each of its cells, so this must be cheap. */
    PatternIndex(TupleInputs inputs, List<int[]> group) {
        int[] first = group.get(0);
        int[] stacks = new int[first.length];
        Arrays.setAll(stacks, place -> firstInStack(inputs, group, place));
        Integer[] upEachStack = new Integer[first.length];
        Arrays.setAll(upEachStack, place -> place);
        Arrays.sort(
                upEachStack,
                Comparator.<Integer>comparingInt(place -> stacks[place]).thenComparingInt(place -> first[place]));
        steps = new int[first.length];
        long size = 1;
        long step = 0;
        int stack = -1;
        for (int place : upEachStack) {
            step = Math.min(MAX_STEP, stacks[place] == stack ? 2 * step : size);
            stack = stacks[place];
            steps[place] = (int) step;
            size += step * maxContent(inputs, group, place);
        }
        patterns = size;
    }

    private static int maxContent(TupleInputs inputs, List<int[]> group, int place) {
        int most = 0;
        for (int[] tuple : group) {
            most = Math.max(most, inputs.maxContent(tuple[place]));
        }
        return most;
    }

    /** A <em>stack</em> is the places that lie in one column, and the same way, in every tuple of the group. */
    private static int firstInStack(TupleInputs inputs, List<int[]> group, int place) {
        int[] first = group.get(0);
        for (int other = 0; other < place; other++) {
            if (inputs.areStacked(first[place], first[other]) && keepTheirDistance(group, place, other)) {
                return other;
            }
        }
        return place;
    }

    private static boolean keepTheirDistance(List<int[]> group, int place, int other) {
        int distance = group.get(0)[place] - group.get(0)[other];
        return group.stream().allMatch(tuple -> tuple[place] - tuple[other] == distance);
    }
}
