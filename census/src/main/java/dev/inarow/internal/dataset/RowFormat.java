package dev.inarow.internal.dataset;

import java.util.Locale;

/** How rows are written. No name or value of a data set needs quoting in any of them. */
public enum RowFormat {
    /** CSV with no header. */
    UCI,
    CSV,
    ARFF,
    JSONL,
    /** CSV until the file is whole, and then converted by a cluster's library. */
    PARQUET;

    /** Goes by the ending, before any {@code .gz}. */
    public static RowFormat ofFile(String name) {
        String ending = name.toLowerCase(Locale.ROOT).replaceFirst("\\.gz$", "").replaceFirst(".*\\.", "");
        return switch (ending) {
            case "data", "uci" -> UCI;
            case "arff" -> ARFF;
            case "jsonl", "ndjson" -> JSONL;
            case "parquet" -> PARQUET;
            default -> CSV;
        };
    }
}
