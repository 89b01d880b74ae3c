package dev.inarow.internal.text;

import java.util.Locale;

/** Writes numbers for people. One that is not defined is a dash. */
public final class Figures {
    private Figures() {}

    public static String percent(double share) {
        return Double.isNaN(share) ? "-" : String.format(Locale.ROOT, "%.1f%%", 100 * share);
    }

    public static String score(double score) {
        return Double.isNaN(score) ? "-" : String.format(Locale.ROOT, "%.4f", score);
    }

    /** Rows come in parts where values are missing. */
    public static String rows(double rows) {
        return String.format(Locale.ROOT, "%,.1f", rows).replace(".0", "");
    }

    /** Writes "24 rows, 1 wrong". */
    public static String cover(double rows, double wrong) {
        return rows(rows) + (rows == 1 ? " row" : " rows") + (wrong < 0.05 ? "" : ", " + rows(wrong) + " wrong");
    }
}
