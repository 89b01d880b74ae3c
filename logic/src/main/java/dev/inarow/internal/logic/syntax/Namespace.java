package dev.inarow.internal.logic.syntax;

import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What the user's names and labels mean at one statement: each its latest definition before that statement, or failing
 * that its next one in the same text. A built-in predicate keeps its meaning until it is defined anew.
 */
public final class Namespace {
    public static final Namespace EMPTY = new Namespace(null, Map.of(), 0);

    private static final int MAX_SUGGESTIONS = 200;

    /** That of the text that this one follows. */
    private final @Nullable Namespace outer;

    /** All of this text's definitions, by name and then by the number of their statement. */
    private final Map<String, NavigableMap<Integer, Definition>> definitions;

    private final int statement;

    private Namespace(
            @Nullable Namespace outer, Map<String, NavigableMap<Integer, Definition>> definitions, int statement) {
        this.outer = outer;
        this.definitions = definitions;
        this.statement = statement;
    }

    /** Returns the namespace at the first statement of a text that follows. */
    Namespace openText() {
        return new Namespace(definitions.isEmpty() ? outer : this, new HashMap<>(), 0);
    }

    /** Returns the namespace at the next statement. */
    public Namespace next() {
        return new Namespace(outer, definitions, statement + 1);
    }

    void define(Definition definition) {
        definitions.computeIfAbsent(definition.name, name -> new TreeMap<>()).put(statement, definition);
    }

    @Nullable
    Definition find(String name) {
        Definition earlier = null;
        Definition later = null;
        for (Namespace text = this; text != null && earlier == null; text = text.outer) {
            NavigableMap<Integer, Definition> all = text.definitions.get(name);
            Map.Entry<Integer, Definition> before = all == null ? null : all.lowerEntry(text.statement);
            earlier = before == null ? null : before.getValue();
            later = later == null && all != null && before == null
                    ? all.firstEntry().getValue()
                    : later;
        }
        Definition own =
                definitions.getOrDefault(name, Collections.emptyNavigableMap()).get(statement);
        // "A := not A" builds on the earlier A. But a recursive or failed definition that is typed again replaces it.
        boolean retyped = own != null && earlier != null && (earlier.error != null || earlier.uses.contains(earlier));
        return retyped ? own : earlier != null ? earlier : Vocabulary.knows(name) ? own : later;
    }

    /** Returns names to suggest for a misspelt one. */
    List<String> names() {
        return Stream.iterate(this, Objects::nonNull, text -> text.outer)
                .flatMap(text -> text.definitions.keySet().stream())
                .limit(MAX_SUGGESTIONS)
                .toList();
    }
}
