package dev.inarow.internal.census;

import dev.inarow.input.InputException;
import dev.inarow.internal.board.MoveSequence;
import dev.inarow.internal.board.Rules;
import dev.inarow.internal.runtime.budget.BudgetMeter;
import dev.inarow.internal.runtime.store.JobFolder;
import java.io.IOException;
import java.math.BigInteger;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/**
 * Goes through a game's plies as a {@link Sweep} does, but holds none: they lie in a store. A ply is whole once its count
 * is in the folder, and is never made twice. Its layout follows from the counts before it.
 */
public final class StoredSweep {
    /** A layer's slots are as little as half full. */
    private static final int SLOTS_PER_RECORD = 2;

    private static final int MAX_PARTS = 1 << 20;
    private static final int LEAST_ITEMS_IN_A_PART = 1 << 14;

    private record Counted(StoredPly ply, PlySummary survey, boolean isFromThisRun) {}

    private final Rules rules;
    private final boolean folded;
    private final PlyStore store;
    private final JobFolder folder;
    private final long memory;
    private final BudgetMeter meter;
    private final List<Counted> plies = new ArrayList<>();

    /**
     * Starts from the empty board.
     *
     * @param folder claimed under {@link #jobName}
     * @param memory for one part of a ply
     */
    public StoredSweep(Rules rules, boolean folded, PlyStore store, JobFolder folder, long memory, BudgetMeter meter) {
        this.rules = rules;
        this.folded = folded;
        this.store = store;
        this.folder = folder;
        this.memory = memory;
        this.meter = meter;
    }

    public static String jobName(boolean folded) {
        return folded ? "plies up to symmetry" : "plies with all twins";
    }

    /** Returns the ply that {@link #advance} takes next. */
    public int ply() {
        return plies.size();
    }

    public boolean isDone() {
        return ply() > 0 && last().survey().tally().pending().positions() == 0;
    }

    /** Makes and counts the next ply, unless an earlier run did. It throws as the store does if the budget runs out. */
    public Tally advance() throws IOException {
        meter.note(String.format(Locale.ROOT, "ply %d, %,d positions before it", ply(), positionsBefore(ply())));
        StoredPly ply = new StoredPly(rules.spec(), folded, folder.label(), nextLayout());
        boolean isNew = !Files.exists(countFileOf(ply));
        PlySummary survey = isNew ? make(ply) : PlySummary.read(countFileOf(ply), rules);
        plies.add(new Counted(ply, survey, isNew));
        return survey.tally();
    }

    /** Returns a ply that was passed, to read its records. */
    public StoredPly recordsOf(int number) {
        Counted counted = plies.get(number);
        StoredPly ply = counted.ply();
        long expected = counted.survey().tally().all().distinct();
        if (!counted.isFromThisRun() && store.countRecords(ply, meter) != expected) {
            throw new InputException(ply.folder() + " lacks some of its positions. Delete " + countFileOf(ply)
                    + ", and the same command makes that ply again.");
        }
        return ply;
    }

    /** Returns into how many parts to cut so many items, for each to fit in the memory and every slot to get one. */
    public int partsFor(double items, long bytesEach) {
        double forSlots = Math.min(store.slots(), items / LEAST_ITEMS_IN_A_PART);
        return (int) Math.min(MAX_PARTS, Math.ceil(Math.max(1, Math.max(forSlots, items * bytesEach / memory))));
    }

    private Counted last() {
        return plies.get(ply() - 1);
    }

    private long positionsBefore(int ply) {
        return plies.stream()
                .limit(ply)
                .mapToLong(each -> each.survey().tally().all().positions())
                .sum();
    }

    private RecordLayout nextLayout() {
        if (plies.isEmpty()) {
            return RecordLayout.first(rules, 0);
        }
        PlySummary survey = last().survey();
        BigInteger mostGames = survey.tally().pending().games().multiply(BigInteger.valueOf(survey.mostMoves()));
        return last().ply().layout.next(rules, survey.moveCounts(), mostGames, positionsBefore(ply() - 1));
    }

    private PlySummary make(StoredPly ply) throws IOException {
        if (plies.isEmpty()) {
            store.storeFirst(
                    ply,
                    ply.layout.recordOf(rules, MoveSequence.EMPTY_BOARD, Sweep.symmetriesOf(rules, folded)),
                    meter);
        } else {
            PlySummary parents = last().survey();
            double mostChildren = (double) parents.tally().pending().distinct() * parents.mostMoves();
            int parts = partsFor(mostChildren, (long) SLOTS_PER_RECORD * Long.BYTES * ply.layout.length);
            store.storeNext(recordsOf(ply() - 1), ply, parts, meter);
        }
        PlySummary survey = store.survey(ply, meter);
        survey.write(countFileOf(ply), rules.spec());
        meter.add(survey.tally().all().distinct());
        return survey;
    }

    private static Path countFileOf(StoredPly ply) {
        return ply.folder().resolveSibling(ply.folder().getFileName() + ".count");
    }
}
