package dev.inarow.internal.runtime.tasks;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.inarow.input.InputException;
import dev.inarow.internal.runtime.budget.BudgetMeter;
import dev.inarow.job.Budget;
import dev.inarow.job.Monitor;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

final class OrderedPipelineTest {
    /** Each item takes a node. A negative one is refused. */
    private record Doubling() implements ItemTask<String, Integer, Integer> {
        @Override
        public Supplier<String> open() {
            return () -> "no worker";
        }

        @Override
        public Optional<Integer> apply(String worker, Integer item, BudgetMeter meter) {
            if (item < 0) {
                throw new InputException("Negative.");
            }
            meter.add(1);
            return Optional.of(2 * item);
        }
    }

    private final List<Integer> results = new ArrayList<>();

    private boolean convey(List<Integer> items, Budget budget) {
        try (TaskExecutor executor = new LocalExecutor(3)) {
            OrderedPipeline<Integer, Integer> conveyor = new OrderedPipeline<>(
                    executor,
                    new Doubling(),
                    Comparator.naturalOrder(),
                    results::add,
                    new BudgetMeter(budget, Monitor.NONE));
            return items.stream().allMatch(conveyor::add) && conveyor.flush();
        }
    }

    @Test
    void resultsComeInTheOrderOfTheItems() {
        List<Integer> items = new Random(1).ints(20_000, 0, 1000).boxed().toList();
        assertThat(convey(items, Budget.standard())).isTrue();
        assertThat(results).isEqualTo(items.stream().map(item -> 2 * item).toList());
    }

    @Test
    void aStopLeavesNoGap() {
        assertThat(convey(
                        IntStream.range(0, 20_000).boxed().toList(),
                        Budget.standard().withNodes(1500)))
                .isFalse();
        assertThat(results).hasSizeBetween(900, 19_999);
        assertThat(results)
                .isEqualTo(IntStream.range(0, results.size())
                        .mapToObj(item -> 2 * item)
                        .toList());
    }

    @Test
    void aTasksRefusalReachesTheCaller() {
        assertThatThrownBy(() -> convey(List.of(1, 2, -3), Budget.standard()))
                .isInstanceOf(InputException.class)
                .hasMessage("Negative.");
    }

    @Test
    void aStretchAsksForThePlaceWhereItLastRan() {
        List<String> asked = new ArrayList<>();
        TaskExecutor namesEachPlaceAnew = new TaskExecutor() {
            @Override
            public int slots() {
                return 1;
            }

            @Override
            public <R> CompletableFuture<Done<R>> start(Task<?, R> task, String place) {
                asked.add(place);
                R result = new WorkerCache().perform(task, Monitor.NONE);
                return CompletableFuture.completedFuture(new Done<>(result, "place " + asked.size()));
            }

            @Override
            public void close() {}
        };
        new WorkSplitter<>(namesEachPlaceAnew, new Doubling(), new BudgetMeter(Budget.standard(), Monitor.NONE))
                .run(List.of(1, 2, 3, 4), (result, index) -> results.add(result));
        assertThat(results).containsExactly(2, 4, 6, 8);
        assertThat(asked).startsWith(TaskExecutor.ANYWHERE, "place 1", "place 2");
    }
}
