package dev.inarow.internal.logic.syntax;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Writes out the quantifiers that an ellipsis stands for. Those before it show a pattern, which repeats with its
 * shortest period until it comes to the variable after the ellipsis: {@code exists M1 forall M2 ... exists M9}.
 */
final class QuantifierPattern {
    private static final int SHOWN_IN_AN_ERROR = 12;

    private QuantifierPattern() {}

    /**
     * Returns the prefix without ellipses.
     *
     * @param model the quantifiers of a neighbouring term of a series, which may show more of the pattern
     */
    static List<Binder> fill(List<Binder> prefix, List<Binder> model) {
        List<Binder> filled = new ArrayList<>();
        int afterLastGap = 0;
        for (int index = 0; index < prefix.size(); index++) {
            Term variable = prefix.get(index).variable();
            if (filled.size() > SizeLimit.MAX_DEPTH) {
                throw variable.location().error(SizeLimit.TOO_DEEP);
            }
            if (!variable.isEllipsis()) {
                filled.add(prefix.get(index));
                continue;
            }
            List<Binder> after = written(prefix.subList(index + 1, prefix.size()));
            if (after.isEmpty() || IndexedName.of(after.get(0).name()) == null) {
                throw variable.location()
                        .error("The ellipsis has no reading, since nothing says where it ends. A numbered variable must"
                                + " follow it, as in 'exists M1 forall M2 ... exists M9'.");
            }
            Binder last = after.get(0);
            List<Binder> before = runOf(filled, last.sort());
            if (before.isEmpty()) {
                throw variable.location()
                        .error("The ellipsis has no reading, since no quantifier like " + last + " stands before it.");
            }
            // After an earlier ellipsis the pattern goes on if it fits, and otherwise a new one begins.
            List<Binder> gap = following(afterLastGap > 0 ? before : runOf(model, last.sort()), before, last);
            if (gap == null) {
                int own = Math.max(1, Math.min(before.size(), filled.size() - afterLastGap));
                boolean finalGap = index + 1 + after.size() == prefix.size();
                gap = onlyReading(
                        before.subList(before.size() - own, before.size()), finalGap ? after : List.of(last), variable);
            }
            filled.addAll(gap);
            afterLastGap = filled.size() + 1;
        }
        return filled;
    }

    /** Returns the binders before the first ellipsis. */
    static List<Binder> written(List<Binder> prefix) {
        return prefix.stream()
                .takeWhile(binder -> !binder.variable().isEllipsis())
                .toList();
    }

    /** Returns the last unbroken run of numbered variables of one sort. */
    static List<Binder> runOf(List<Binder> binders, Sort sort) {
        int start = binders.size();
        while (start > 0
                && binders.get(start - 1).sort() == sort
                && IndexedName.of(binders.get(start - 1).name()) != null) {
            start--;
        }
        return List.copyOf(binders.subList(start, binders.size()));
    }

    /** Returns after how many binders the quantifiers, stems and ranges repeat; the whole length if they never do. */
    static int periodOf(List<Binder> run) {
        List<String> shapes = run.stream().map(QuantifierPattern::shapeOf).toList();
        int period = 1;
        while (period < run.size()
                && !shapes.subList(period, run.size()).equals(shapes.subList(0, run.size() - period))) {
            period++;
        }
        return period;
    }

    private static String shapeOf(Binder binder) {
        return binder.universal() + " " + IndexedName.stemOf(binder.name()) + " " + binder.range();
    }

    /** Returns the gap as the model's pattern fills it, or null if the written binders do not follow that pattern. */
    private static @Nullable List<Binder> following(List<Binder> model, List<Binder> before, Binder last) {
        if (model.size() < Math.max(2, before.size())
                || model.size() > SizeLimit.MAX_DEPTH
                || !model.subList(0, before.size()).toString().equals(before.toString())) {
            return null;
        }
        return gapIn(repeat(model, periodOf(model), last), before.size(), last);
    }

    private static List<Binder> onlyReading(List<Binder> before, List<Binder> after, Term ellipsis) {
        Binder last = after.get(0);
        int size = before.size();
        int period = periodOf(before);
        List<Binder> repeated = repeat(before, period, last);
        List<List<Binder>> patterns = new ArrayList<>(List.of(repeated));
        // The last quantifier is kept up to the end.
        List<Binder> kept = new ArrayList<>(before.subList(0, size - 1));
        kept.addAll(repeat(before.subList(size - 1, size), 1, last));
        List<Binder> alternating = size == 1 ? alternating(repeated) : repeated;
        if (size == 1 && after.size() > 1 && continuesWith(alternating, after)) {
            patterns.add(alternating);
        } else if (size > 2 && period == size && periodOf(before.subList(size - 2, size)) == 1) {
            // A period that never repeats is no pattern, unless its blocks are alike: exists exists forall forall.
            patterns.removeIf(pattern -> periodOf(before.subList(0, 2)) > 1 && gapIn(kept, size, last) != null);
            patterns.add(kept);
        }
        Map<String, List<Binder>> readings = new LinkedHashMap<>();
        for (List<Binder> pattern : patterns) {
            List<Binder> gap = gapIn(pattern, size, last);
            if (gap != null) {
                readings.put(describe(pattern), gap);
            }
        }
        if (readings.size() == 1) {
            return readings.values().iterator().next();
        }
        String advice =
                " Write out more of the pattern, or put one quantifier over a list, as in 'forall M2, ..., M9'.";
        if (readings.size() > 1) {
            throw ellipsis.location()
                    .error("The ellipsis has two readings: " + String.join(", or ", readings.keySet()) + "." + advice);
        }
        if (size == 1 && gapIn(alternating, size, last) != null) {
            throw ellipsis.location()
                    .error("The ellipsis has two readings: " + describe(alternating) + ", or "
                            + describe(repeated.subList(0, repeated.size() - 1)) + " " + last + "." + advice);
        }
        boolean endless =
                repeated.size() > SizeLimit.MAX_DEPTH && indexOf(last) > indexOf(repeated.get(repeated.size() - 1));
        throw ellipsis.location()
                .error(
                        endless
                                ? SizeLimit.TOO_DEEP
                                : "The ellipsis has no reading: the pattern gives " + describe(repeated)
                                        + ", which does not end in " + last + "." + advice);
    }

    /** Continues the sample up to the variable of {@code last}, or until it is plain that it never comes. */
    private static List<Binder> repeat(List<Binder> sample, int period, Binder last) {
        int shift = shiftOf(sample, period, last);
        List<Binder> pattern = new ArrayList<>(sample.subList(0, period));
        while (pattern.size() <= SizeLimit.MAX_DEPTH
                && !pattern.get(pattern.size() - 1).name().equals(last.name())) {
            Binder earlier = pattern.get(pattern.size() - period);
            int index = indexOf(earlier) + shift;
            if (index < 0 || (long) (index - indexOf(last)) * Integer.signum(shift) >= Math.abs(shift)) {
                break;
            }
            Term variable = earlier.variable().renamed(IndexedName.stemOf(earlier.name()) + index);
            pattern.add(new Binder(earlier.universal(), variable, earlier.range()));
        }
        int shared = Math.min(sample.size(), pattern.size());
        boolean even = shift != 0
                && pattern.subList(0, shared)
                        .toString()
                        .equals(sample.subList(0, shared).toString());
        return even ? pattern : sample;
    }

    /** Returns by how much the indices grow in one period. */
    private static int shiftOf(List<Binder> sample, int period, Binder last) {
        int first = indexOf(sample.get(0));
        if (sample.size() > period) {
            return indexOf(sample.get(period)) - first;
        }
        int span = indexOf(sample.get(period - 1)) - first;
        boolean oneStem = sample.stream()
                        .map(binder -> IndexedName.stemOf(binder.name()))
                        .distinct()
                        .count()
                == 1;
        return span + (oneStem && period > 1 ? span / (period - 1) : indexOf(last) < first ? -1 : 1);
    }

    private static int indexOf(Binder binder) {
        return Objects.requireNonNull(IndexedName.of(binder.name())).index();
    }

    private static List<Binder> alternating(List<Binder> pattern) {
        return IntStream.range(0, pattern.size())
                .mapToObj(index -> new Binder(
                        pattern.get(0).universal() == (index % 2 == 0),
                        pattern.get(index).variable(),
                        pattern.get(index).range()))
                .toList();
    }

    /** Tells whether an alternating pattern ends in the first binder after the gap, and the second alternates too. */
    private static boolean continuesWith(List<Binder> alternating, List<Binder> after) {
        return gapIn(alternating, 1, after.get(0)) != null
                && after.get(1).universal() != after.get(0).universal()
                && IndexedName.stemOf(after.get(1).name())
                        .equals(IndexedName.stemOf(after.get(0).name()));
    }

    /** Returns what the pattern has between its first {@code written} binders and {@code last}, if it has that one. */
    private static @Nullable List<Binder> gapIn(List<Binder> pattern, int written, Binder last) {
        int end = pattern.stream().map(Binder::toString).toList().indexOf(last.toString());
        return end < written ? null : pattern.subList(written, end);
    }

    private static String describe(List<Binder> pattern) {
        return pattern.stream().limit(SHOWN_IN_AN_ERROR).map(Binder::toString).collect(Collectors.joining(" "))
                + (pattern.size() > SHOWN_IN_AN_ERROR ? " and so on to " + pattern.get(pattern.size() - 1) : "");
    }
}
