package dev.inarow.internal.hold;

import dev.inarow.internal.lines.LineState;
import dev.inarow.internal.lines.LineTable;
import dev.inarow.internal.search.KeyTable;
import org.jspecify.annotations.Nullable;

/** What the threads of a {@link HoldSearch} share: the window in use, and the results in its terms. */
public final class HoldTable {
    static final int ZONE_WORDS = 3;

    record View(Window window, KeyTable results) {}

    private final long bytes;
    private @Nullable View view;

    public HoldTable(long bytes) {
        this.bytes = bytes;
    }

    /** Tells whether one window serves a whole game, so that threads may ask about different positions after all. */
    public static boolean keepsItsWindow(LineTable table) {
        return Window.showsAllOf(table);
    }

    /** Loads the position if some window can show it. Threads that run at once must ask about the same position. */
    synchronized @Nullable View load(LineState state, int attacker, Node node) {
        if (view != null && view.window().load(state, attacker, node)) {
            return view;
        }
        Window window = Window.on(state);
        if (window == null) {
            return null;
        }
        if (view != null) {
            view.results().clear();
        }
        view = new View(window, view != null ? view.results() : new KeyTable(bytes, Node.KEY_WORDS, ZONE_WORDS));
        window.load(state, attacker, node);
        return view;
    }
}
