package dev.inarow.internal.solver.prover.defence;

import dev.inarow.internal.solver.core.ExactTable;
import dev.inarow.internal.solver.prover.lines.LineState;
import dev.inarow.internal.solver.prover.lines.LineTable;
import org.jspecify.annotations.Nullable;

/**
 * What the threads of a {@link DefenceSearch} share: the {@link MaskLayout} in use, and a transposition table whose
 * keys are in that layout's bits. A position that needs another layout empties the table.
 */
public final class DefenceTable {
    static final int ZONE_WORDS = 3;

    record View(MaskLayout layout, ExactTable results) {}

    private final long bytes;
    private @Nullable View view;

    public DefenceTable(long bytes) {
        this.bytes = bytes;
    }

    /** Tells whether one layout covers the whole game, so that threads may search different positions at once. */
    public static boolean hasOneLayout(LineTable table) {
        return MaskLayout.coversAllOf(table);
    }

    /**
     * Loads the position into the frame, or returns null if no layout can cover it. Unless the game
     * {@link #hasOneLayout}, threads that run at once must ask about the same position.
     */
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
