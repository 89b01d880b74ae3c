package dev.inarow.internal.solver.prover.defence;

import dev.inarow.internal.solver.core.ExactTable;
import dev.inarow.internal.solver.prover.lines.LineState;
import dev.inarow.internal.solver.prover.lines.LineTable;
import org.jspecify.annotations.Nullable;

/** What the threads of a {@link DefenceSearch} share: the window in use, and the results in its terms. */
public final class DefenceTable {
    static final int ZONE_WORDS = 3;

    record View(MaskLayout layout, ExactTable results) {}

    private final long bytes;
    private @Nullable View view;

    public DefenceTable(long bytes) {
        this.bytes = bytes;
    }

    /** Tells whether one window serves a whole game, so that threads may ask about different positions after all. */
    public static boolean hasOneLayout(LineTable table) {
        return MaskLayout.coversAllOf(table);
    }

    /** Loads the position if some window can show it. Threads that run at once must ask about the same position. */
    synchronized @Nullable View load(LineState state, int attacker, DefenceFrame frame) {
        if (view != null && view.layout().load(state, attacker, frame)) {
            return view;
        }
        MaskLayout layout = MaskLayout.on(state);
        if (layout == null) {
            return null;
        }
        if (view != null) {
            view.results().clear();
        }
        view = new View(
                layout, view != null ? view.results() : new ExactTable(bytes, DefenceFrame.KEY_WORDS, ZONE_WORDS));
        layout.load(state, attacker, frame);
        return view;
    }
}
