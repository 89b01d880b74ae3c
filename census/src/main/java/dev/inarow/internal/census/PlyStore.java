package dev.inarow.internal.census;

import dev.inarow.internal.runtime.budget.BudgetMeter;
import java.io.Serializable;
import java.util.Iterator;
import java.util.List;
import java.util.function.Predicate;

/**
 * Keeps plies too large for one machine, in parts, and runs a {@link StoredPly}'s methods where the parts are. Each call
 * throws {@link dev.inarow.internal.runtime.budget.Stopped} if the meter is spent first.
 */
public interface PlyStore {
    /** Turns the wanted records of a ply into rows, as bytes that sort in the rows' order. */
    interface RowExtractor extends Serializable {
        Iterator<byte[]> extract(StoredPly ply, Iterator<long[]> records);
    }

    /** Counts the parts that can be worked on at once. */
    int slots();

    /** Stores a ply of one position, in place of whatever its folder holds. */
    void storeFirst(StoredPly ply, long[] record, BudgetMeter meter);

    /** Expands a ply, merges each part of the next, and stores those in place of whatever its folder holds. */
    void storeNext(StoredPly ply, StoredPly next, int parts, BudgetMeter meter);

    PlySummary summarise(StoredPly ply, BudgetMeter meter);

    long countRecords(StoredPly ply, BudgetMeter meter);

    /**
     * Passes on what is extracted from the plies, in the order of unsigned bytes, while the consumer returns true. It
     * fetches one of {@code parts} at a time, and tells whether it came to the end.
     */
    boolean supplySorted(
            List<StoredPly> plies, RowExtractor extractor, int parts, Predicate<byte[]> consumer, BudgetMeter meter);
}
