package dev.inarow.internal.mining.table;

import dev.inarow.internal.text.Wording;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Collectors;

/** Whatever was passed over, changed or doubted on the way to an answer, a sentence each. */
public final class Warnings {
    private static final int LINES_NAMED = 8;

    private final List<String> sentences = new ArrayList<>();
    private final Consumer<String> listener;

    public Warnings() {
        this(sentence -> {});
    }

    /** The listener hears each new one at once, since it may explain a later failure. */
    public Warnings(Consumer<String> listener) {
        this.listener = listener;
    }

    public void add(String sentence) {
        sentences.add(sentence);
        listener.accept(sentence);
    }

    /** Adds "{@code what}: 2 rows, on lines 4, 9.", unless there are no lines. */
    public void addRows(String what, List<Integer> lines) {
        if (!lines.isEmpty()) {
            add(what + ": " + rows(lines) + ".");
        }
    }

    public static String rows(List<Integer> lines) {
        return Wording.count(lines.size(), "row")
                + (lines.size() == 1 ? ", on line " : ", on lines ")
                + lines.stream().limit(LINES_NAMED).map(String::valueOf).collect(Collectors.joining(", "))
                + (lines.size() > LINES_NAMED ? " and others" : "");
    }

    public List<String> all() {
        return List.copyOf(sentences);
    }
}
