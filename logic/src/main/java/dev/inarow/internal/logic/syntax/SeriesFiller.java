package dev.inarow.internal.logic.syntax;

import dev.inarow.internal.text.Wording;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Finds the terms that an ellipsis stands for in a row of them, as in {@code A1 or A3 or ... or A9}. */
final class SeriesFiller {
    /** So many terms before the ellipsis are looked at to find the stride. */
    private static final int MAX_TERMS_BEFORE = 3;

    private final SourceLocation location;
    private final Runnable countPart;

    SeriesFiller(SourceLocation location, SizeLimit limit) {
        this.location = location;
        countPart = () -> limit.count(0, location);
    }

    /** Returns the terms left out between two lists that are not empty, or null if their ends make no series. */
    @Nullable
    List<Formula> gapBetween(List<Formula> before, List<Formula> after) {
        Formula last = after.get(0);
        for (int count = Math.min(MAX_TERMS_BEFORE, before.size()); count > 1; count--) {
            List<Formula> written = before.subList(before.size() - count, before.size());
            Series series = Series.between(written.get(0), last, countPart);
            int stride = series == null ? -1 : series.stepOf(written.get(1));
            int reached = series == null || stride < 0 ? -1 : series.stepOf(written.get(count - 1));
            if (series != null && reached > (count - 2) * stride) {
                if (reached != (count - 1) * stride || series.steps() % stride != 0) {
                    throw location.error("The ellipsis has no reading: equal steps from "
                            + quote(written.get(0)) + " through " + quote(written.get(1)) + " do not come to "
                            + quote(reached == (count - 1) * stride ? last : written.get(count - 1)) + ".");
                }
                return termsOf(series, reached, series.steps(), stride);
            }
        }
        Formula first = before.get(before.size() - 1);
        Series longer = after.size() > 1 ? Series.between(first, after.get(1), countPart) : null;
        int reached = longer == null ? -1 : longer.stepOf(last);
        if (longer != null && reached > 0 && reached % (longer.steps() - reached) == 0) {
            return termsOf(longer, 0, reached, longer.steps() - reached);
        }
        Series series = Series.between(first, last, countPart);
        return series == null ? null : termsOf(series, 0, series.steps(), series.defaultStride());
    }

    private static List<Formula> termsOf(Series series, int from, int to, int stride) {
        List<Formula> terms = new ArrayList<>();
        for (int step = from + stride; step < to; step += stride) {
            terms.add(series.at(step));
        }
        return terms;
    }

    static String quote(Formula formula) {
        return Wording.quote(Printer.UNICODE.print(formula), 200);
    }
}
