package dev.inarow.internal.crew;

import dev.inarow.internal.job.Meter;
import java.util.Optional;

/** What is to be done to each of many items, with a tool {@code T}. Items and results must be serializable. */
public interface Chore<T, I, R> extends Kit<T> {
    /** Returns nothing if the meter stopped it. */
    Optional<R> apply(T tool, I item, Meter meter);
}
