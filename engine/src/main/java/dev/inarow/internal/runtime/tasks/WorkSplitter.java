package dev.inarow.internal.runtime.tasks;

import dev.inarow.internal.runtime.budget.BudgetMeter;
import dev.inarow.job.Budget;
import dev.inarow.job.Monitor;
import java.io.Serializable;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.ObjIntConsumer;

/**
 * Spreads a list in which related items are neighbours. Each slot gets a range of it and stays in one place, so that
 * one table sees the whole range. A slot that runs out takes over the far half of what another has left (work
 * stealing).
 */
public final class WorkSplitter<I, R> {
    /** A task reports back after about this long, so that a stop loses little. */
    private static final Duration TASK_TIME = Duration.ofSeconds(2);

    private static final int MAX_ITEMS_IN_A_TASK = 2048;

    /** Items before {@code next} are done, and those before {@code sent} are in a task. */
    private static final class Range {
        int next;
        int sent;
        int end;
        String place = TaskExecutor.ANYWHERE;

        int unsent() {
            return end - sent;
        }
    }

    /** The results for as many of a task's items as it had time for. */
    private record Results<R>(List<R> results, long nodes) implements Serializable {}

    private record ItemsTask<T, I, R>(ItemTask<T, I, R> factory, List<I> items, long nodesLeft)
            implements Task<T, Results<R>> {
        @Override
        public Results<R> run(T worker, Monitor monitor) {
            BudgetMeter meter = new BudgetMeter(Budget.standard().withNodes(nodesLeft), monitor);
            List<R> results = new ArrayList<>();
            for (I item : items) {
                Optional<R> result = factory.apply(worker, item, meter);
                result.ifPresent(results::add);
                if (result.isEmpty() || meter.isSpent() || meter.elapsed().compareTo(TASK_TIME) > 0) {
                    break;
                }
            }
            return new Results<>(results, meter.nodes());
        }
    }

    private final TaskExecutor executor;
    private final ItemTask<?, I, R> itemTask;
    private final BudgetMeter meter;
    private final List<Range> ranges = new ArrayList<>();

    public WorkSplitter(TaskExecutor executor, ItemTask<?, I, R> itemTask, BudgetMeter meter) {
        this.executor = executor;
        this.itemTask = itemTask;
        this.meter = meter;
    }

    /** Passes on each result with its item's index, on the caller's thread. Tells whether the budget allowed them all. */
    public boolean run(List<I> items, ObjIntConsumer<R> consumer) {
        divide(items.size());
        int left = items.size();
        try (RunningTasks<Range, Results<R>> running = new RunningTasks<>(executor)) {
            while (left > 0 && !meter.isSpent()) {
                fillSlots(items, running);
                left -= running.next(meter).map(done -> takeIn(done, consumer)).orElse(0);
            }
        }
        return left == 0;
    }

    private void divide(long count) {
        addRanges();
        for (int index = 0; index < ranges.size(); index++) {
            Range range = ranges.get(index);
            range.next = (int) (count * index / ranges.size());
            range.sent = range.next;
            range.end = (int) (count * (index + 1) / ranges.size());
        }
    }

    private void addRanges() {
        while (ranges.size() < executor.slots()) {
            ranges.add(new Range());
        }
    }

    private void fillSlots(List<I> items, RunningTasks<Range, Results<R>> running) {
        addRanges();
        for (Range range : ranges) {
            if (running.keys().contains(range) || (range.unsent() == 0 && !takeOver(range))) {
                continue;
            }
            // The other half stays here, where an idle slot can get at it.
            range.sent += Math.min(MAX_ITEMS_IN_A_TASK, (range.unsent() + 1) / 2);
            List<I> some = new ArrayList<>(items.subList(range.next, range.sent));
            running.start(range, new ItemsTask<>(itemTask, some, Math.max(1, meter.nodesLeft())), range.place);
        }
    }

    private boolean takeOver(Range idle) {
        Range longest = Collections.max(ranges, Comparator.comparingInt(Range::unsent));
        int count = (longest.unsent() + 1) / 2;
        idle.end = longest.end;
        longest.end -= count;
        idle.next = idle.end - count;
        idle.sent = idle.next;
        return count > 0;
    }

    private int takeIn(RunningTasks.Finished<Range, Results<R>> done, ObjIntConsumer<R> consumer) {
        Range range = done.key();
        meter.add(done.result().nodes());
        for (R result : done.result().results()) {
            consumer.accept(result, range.next++);
        }
        range.sent = range.next;
        range.place = done.place();
        return done.result().results().size();
    }
}
