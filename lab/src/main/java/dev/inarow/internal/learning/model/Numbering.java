package dev.inarow.internal.learning.model;

import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/**
 * How a group of tuples numbers the <em>shapes</em> that they can hold: by the sum of what each site holds times its step.
 * Files depend on it.
 *
 * <p>As a rule the sites are the digits of a number. But under gravity a site holds 0 unless each one below it holds one of
 * two stones, so up a column the steps need only double. That keeps the tables small enough for the processor's cache.
 */
final class Numbering {
    /** No network has room for so many shapes. It keeps the sums from overflowing. */
    private static final int LONGEST_STEP = 1 << 30;

    /** By a site's place in its tuple. */
    final int[] steps;

    /** More than the highest number. */
    final long shapes;

    Numbering(Sites sites, List<int[]> group) {
        int[] first = group.get(0);
        int[] stacks = IntStream.range(0, first.length)
                .map(place -> firstInStack(sites, group, place))
                .toArray();
        List<Integer> upEachStack = IntStream.range(0, first.length)
                .boxed()
                .sorted(Comparator.<Integer>comparingInt(place -> stacks[place])
                        .thenComparingInt(place -> first[place]))
                .toList();
        steps = new int[first.length];
        long size = 1;
        long step = 0;
        int stack = -1;
        for (int place : upEachStack) {
            step = Math.min(LONGEST_STEP, stacks[place] == stack ? 2 * step : size);
            stack = stacks[place];
            steps[place] = (int) step;
            size += step
                    * group.stream()
                            .mapToInt(tuple -> sites.most(tuple[place]))
                            .max()
                            .orElseThrow();
        }
        shapes = size;
    }

    /** A <em>stack</em> is the places that lie in one column, and the same way, in every tuple of the group. */
    private static int firstInStack(Sites sites, List<int[]> group, int place) {
        int[] first = group.get(0);
        return IntStream.range(0, place)
                .filter(other -> sites.areStacked(first[place], first[other]))
                .filter(other ->
                        group.stream().allMatch(tuple -> tuple[place] - tuple[other] == first[place] - first[other]))
                .findFirst()
                .orElse(place);
    }
}
