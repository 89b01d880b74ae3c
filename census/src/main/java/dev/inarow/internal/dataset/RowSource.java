package dev.inarow.internal.dataset;

import dev.inarow.input.InputException;
import dev.inarow.internal.board.Board;
import dev.inarow.internal.board.MoveSequence;
import dev.inarow.internal.board.PositionKey;
import dev.inarow.internal.board.Rules;
import dev.inarow.internal.census.BudgetedPlayout;
import dev.inarow.internal.census.Sweep;
import dev.inarow.internal.runtime.budget.BudgetMeter;
import dev.inarow.internal.runtime.budget.Stopped;
import dev.inarow.internal.runtime.memory.KeyIndex;
import dev.inarow.internal.runtime.random.FastRandom;
import dev.inarow.job.Budget;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.Consumer;
import java.util.function.Predicate;

/** Finds the rows of a selection, in an order that is the same on every run: so a stopped job can skip what it wrote. */
final class RowSource {
    /** A sample is uniform if its selection can be listed with this much work. */
    private static final long WORK_FOR_LISTING = 24_000_000;

    private static final int MAX_MISSES_IN_A_ROW = 100_000;
    private static final int COMPARISONS_BETWEEN_CHECKS = 1 << 10;

    private final Rules rules;
    private final Selection selection;
    private final Columns columns;
    private final Budget budget;
    private final BudgetMeter meter;
    private final List<Row> held = new ArrayList<>();
    private long heldBytes;
    private long comparisons;

    RowSource(Rules rules, Selection selection, Budget budget, BudgetMeter meter) {
        this.rules = rules;
        this.selection = selection;
        this.budget = budget;
        this.meter = meter;
        columns = new Columns(rules);
    }

    /** Passes the rows on while the consumer returns true, and tells whether it came to the end. */
    boolean supply(Predicate<Row> consumer, Consumer<String> notices) {
        if (selection.sample() == Selection.ALL) {
            return list(consumer, meter);
        }
        List<Row> sample = new ArrayList<>();
        if (!drawFromList(sample)) {
            if (meter.isSpent()) {
                return false;
            }
            notices.accept(
                    "There are too many positions to list, so the sample comes from random games and is not uniform.");
            sample.clear();
            drawFromPlay(sample);
        }
        if (meter.isSpent()) {
            return false;
        }
        if (sample.size() < selection.sample()) {
            notices.accept(
                    "Only " + sample.size() + " of the " + selection.sample() + " positions asked for were found.");
        }
        return sort(sample) && sample.stream().allMatch(consumer);
    }

    /** Final positions are sorted all together, as UCI's are; the others a ply at a time. */
    private boolean list(Predicate<Row> consumer, BudgetMeter limits) {
        Sweep sweep = new Sweep(rules, MoveSequence.EMPTY_BOARD, selection.distinct(), budget, limits);
        while (!sweep.isDone()) {
            if (sweep.advance(sweep.ply() == selection.ply(), this::hold).isEmpty()) {
                if (sweep.ranOutOfMemory() && selection.sample() == Selection.ALL) {
                    throw tooLarge();
                }
                return false;
            }
            if (!selection.finalOnly() || sweep.isDone()) {
                boolean taken = sort(held) && held.stream().allMatch(consumer);
                held.clear();
                heldBytes = 0;
                if (!taken) {
                    return false;
                }
            }
        }
        return true;
    }

    /** Tells whether the budget allowed it: millions of rows take many seconds. If not, the list is of no more use. */
    private boolean sort(List<Row> rows) {
        try {
            rows.sort((first, second) -> {
                if (++comparisons % COMPARISONS_BETWEEN_CHECKS == 0 && meter.isSpent()) {
                    throw new Stopped();
                }
                return first.compareTo(second);
            });
            return true;
        } catch (Stopped spent) {
            return false;
        }
    }

    private void hold(Board board) {
        if (selection.admits(board)) {
            Row row = new Row(board, columns);
            synchronized (held) {
                held.add(row);
                heldBytes += row.size();
                if (heldBytes > budget.memory()) {
                    throw tooLarge();
                }
            }
        }
    }

    private static InputException tooLarge() {
        return new InputException(
                "The positions do not fit in the memory allowed. Try --sample N, a lower --ply, or a larger --memory.");
    }

    /** Reservoir sampling. It runs on one thread, so that the limit on work strikes at the same place on every run. */
    private boolean drawFromList(List<Row> sample) {
        Random random = new Random(selection.seed());
        long[] seen = {0};
        BudgetMeter limits = new BudgetMeter(
                Budget.standard().withNodes(Sweep.positionsFor(rules, WORK_FOR_LISTING)), meter.asMonitor());
        return new RowSource(rules, selection, budget.withThreads(1), meter)
                .list(
                        row -> {
                            long place = random.nextLong(++seen[0]);
                            if (sample.size() < selection.sample()) {
                                sample.add(row);
                            } else if (place < sample.size()) {
                                sample.set((int) place, row);
                            }
                            return true;
                        },
                        limits);
    }

    /** Takes one position from each random game, and none twice. */
    private void drawFromPlay(List<Row> sample) {
        Board board = rules.newBoard();
        BudgetedPlayout playout = new BudgetedPlayout(board, meter);
        PositionKey keys =
                new PositionKey(board, rules.symmetries().subgroup(selection.distinct() ? Integer.MAX_VALUE : 1));
        long[] key = new long[PositionKey.wordsFor(board)];
        KeyIndex taken = new KeyIndex(key.length);
        FastRandom random = new FastRandom(selection.seed());
        for (int misses = 0;
                sample.size() < selection.sample() && misses < MAX_MISSES_IN_A_ROW && !meter.isSpent();
                misses++) {
            if (playout.play(random) == Board.PENDING) {
                return;
            }
            int plies = selection.ply() != Selection.ANY_PLY
                    ? selection.ply()
                    : selection.finalOnly() ? playout.length() : random.below(playout.length() + 1);
            keys.setUp(playout.firstMoves(plies));
            keys.write(key);
            if (selection.admits(board) && !taken.contains(key)) {
                taken.add(key);
                sample.add(new Row(board, columns));
                misses = 0;
            }
        }
    }
}
