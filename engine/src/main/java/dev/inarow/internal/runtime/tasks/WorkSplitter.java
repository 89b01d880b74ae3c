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
 * Spreads a list in which related items are neighbours. Each slot gets a stretch of it and stays in one place, so that
 * one table sees the whole stretch. A slot that runs out takes over the far half of what another has left.
 */
public final class WorkSplitter<I, R> {
    /** A task reports back after about this long, so that a stop loses little. */
    private static final Duration SHIFT = Duration.ofSeconds(2);

    private static final int MAX_ITEMS_IN_A_TASK = 2048;

    /** Items before {@code next} are done, and those before {@code sent} are in a task. */
    private static final class Stretch {
        int next;
        int sent;
        int end;
        String place = TaskExecutor.ANYWHERE;

        int unsent() {
            return end - sent;
        }
    }

    /** The results for a task's first items. */
    private record Yield<R>(List<R> results, long nodes) implements Serializable {}

    private record Shift<T, I, R>(ItemTask<T, I, R> kit, List<I> items, long nodesLeft) implements Task<T, Yield<R>> {
        @Override
        public Yield<R> run(T tool, Monitor monitor) {
            BudgetMeter meter = new BudgetMeter(Budget.standard().withNodes(nodesLeft), monitor);
            List<R> results = new ArrayList<>();
            for (I item : items) {
                Optional<R> result = kit.apply(tool, item, meter);
                result.ifPresent(results::add);
                if (result.isEmpty() || meter.isSpent() || meter.elapsed().compareTo(SHIFT) > 0) {
                    break;
                }
            }
            return new Yield<>(results, meter.nodes());
        }
    }

    private final TaskExecutor crew;
    private final ItemTask<?, I, R> chore;
    private final BudgetMeter meter;
    private final List<Stretch> stretches = new ArrayList<>();

    public WorkSplitter(TaskExecutor crew, ItemTask<?, I, R> chore, BudgetMeter meter) {
        this.crew = crew;
        this.chore = chore;
        this.meter = meter;
    }

    /** Passes on each result with its item's index, on the caller's thread. Tells whether the budget allowed them all. */
    public boolean deal(List<I> items, ObjIntConsumer<R> taker) {
        divide(items.size());
        int left = items.size();
        try (RunningTasks<Stretch, Yield<R>> running = new RunningTasks<>(crew)) {
            while (left > 0 && !meter.isSpent()) {
                fillSlots(items, running);
                left -= running.next(meter).map(done -> takeIn(done, taker)).orElse(0);
            }
        }
        return left == 0;
    }

    private void divide(long count) {
        addStretches();
        for (int index = 0; index < stretches.size(); index++) {
            Stretch stretch = stretches.get(index);
            stretch.next = (int) (count * index / stretches.size());
            stretch.sent = stretch.next;
            stretch.end = (int) (count * (index + 1) / stretches.size());
        }
    }

    private void addStretches() {
        while (stretches.size() < crew.slots()) {
            stretches.add(new Stretch());
        }
    }

    private void fillSlots(List<I> items, RunningTasks<Stretch, Yield<R>> running) {
        addStretches();
        for (Stretch stretch : stretches) {
            if (running.keys().contains(stretch) || (stretch.unsent() == 0 && !takeOver(stretch))) {
                continue;
            }
            // The other half stays here, where an idle slot can get at it.
            stretch.sent += Math.min(MAX_ITEMS_IN_A_TASK, (stretch.unsent() + 1) / 2);
            List<I> some = new ArrayList<>(items.subList(stretch.next, stretch.sent));
            running.start(stretch, new Shift<>(chore, some, Math.max(1, meter.nodesLeft())), stretch.place);
        }
    }

    private boolean takeOver(Stretch idle) {
        Stretch longest = Collections.max(stretches, Comparator.comparingInt(Stretch::unsent));
        int count = (longest.unsent() + 1) / 2;
        idle.end = longest.end;
        longest.end -= count;
        idle.next = idle.end - count;
        idle.sent = idle.next;
        return count > 0;
    }

    private int takeIn(RunningTasks.Finished<Stretch, Yield<R>> done, ObjIntConsumer<R> taker) {
        Stretch stretch = done.key();
        meter.add(done.result().nodes());
        for (R result : done.result().results()) {
            taker.accept(result, stretch.next++);
        }
        stretch.sent = stretch.next;
        stretch.place = done.place();
        return done.result().results().size();
    }
}
