package dev.inarow.internal.spark;

import dev.inarow.input.InputException;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;

/** Turns Spark's nests of exceptions into one sentence. */
final class Failures {
    private static final int MAX_CAUSES = 32;

    private Failures() {}

    static InputException explain(Throwable failure) {
        for (Throwable cause : causesOf(failure)) {
            if (cause instanceof InputException refusal) {
                return refusal;
            }
            if (cause instanceof OutOfMemoryError) {
                return outOfMemory();
            }
        }
        return new InputException("Spark could not finish the job: " + reasonOf(failure), failure);
    }

    /** It has no cause, since an executor that finds an {@link OutOfMemoryError} among the causes ends itself. */
    static InputException outOfMemory() {
        return new InputException("A task does not fit in its executor's heap. Try a smaller --memory, or a larger"
                + " spark.executor.memory; in local mode, JAVA_OPTS=-Xmx8g.");
    }

    /** Returns the first line of the deepest cause that says something, with a full stop. */
    static String reasonOf(Throwable failure) {
        return causesOf(failure).stream()
                .flatMap(cause -> Objects.requireNonNullElse(cause.getMessage(), "")
                        .strip()
                        .lines()
                        .limit(1))
                .reduce((outer, inner) -> inner)
                .orElse(failure.toString())
                .replaceFirst("[.:]*$", ".");
    }

    private static List<Throwable> causesOf(Throwable failure) {
        return Stream.iterate(failure, Objects::nonNull, Throwable::getCause)
                .limit(MAX_CAUSES)
                .toList();
    }
}
