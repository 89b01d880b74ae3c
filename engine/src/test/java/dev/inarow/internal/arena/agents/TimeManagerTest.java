package dev.inarow.internal.arena.agents;

import static org.assertj.core.api.Assertions.assertThat;

import dev.inarow.internal.heuristic.pvs.PvsResult;
import java.time.Duration;
import java.util.List;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

final class TimeManagerTest {
    /** Returns the first depth after which it stops, if each takes a tenth of the target. */
    private static int lastDepth(IntUnaryOperator moveAt, IntUnaryOperator scoreAt) {
        TimeManager manager = new TimeManager(Duration.ofSeconds(10));
        return IntStream.iterate(1, depth -> depth + 1)
                .filter(depth -> manager.shouldStop(
                        new PvsResult(List.of(moveAt.applyAsInt(depth)), scoreAt.applyAsInt(depth), depth),
                        Duration.ofSeconds(depth)))
                .findFirst()
                .orElseThrow();
    }

    @Test
    void aMoveThatStandsSavesTime() {
        assertThat(lastDepth(depth -> 7, depth -> 0)).isBetween(5, 7);
        assertThat(lastDepth(depth -> 7, depth -> 100 * depth)).isBetween(5, 7);
    }

    @Test
    void aChangingMoveOrAFallingScoreGetsMore() {
        assertThat(lastDepth(depth -> depth % 2, depth -> 0)).isGreaterThan(20);
        assertThat(lastDepth(depth -> 7, depth -> -100 * depth)).isGreaterThan(10);
    }
}
