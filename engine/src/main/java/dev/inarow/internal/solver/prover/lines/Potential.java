package dev.inarow.internal.solver.prover.lines;

/** The Erdos-Selfridge potential of one side: a live line that lacks n stones weighs 2^-n, and a cell what its lines do. */
public final class Potential {
    private static final int BITS = 40;

    private Potential() {}

    /** Tells whether the other side stops this one by always taking the heaviest cell. Sound with one stone a turn. */
    public static boolean isStopped(LineState state, int side) {
        long room = 1L << BITS;
        for (int line = 0; line < state.table.lineCount() && room > 0; line++) {
            room -= ofLine(state, side, line);
        }
        for (int cell = 0; cell < state.table.cells && room > 0 && state.toMove() == side; cell++) {
            if (state.isEmpty(cell) && ofCell(state, side, cell) >= room) {
                return false;
            }
        }
        return room > 0;
    }

    private static long ofCell(LineState state, int side, int cell) {
        long weight = 0;
        for (int line : state.table.linesThrough[cell]) {
            weight += ofLine(state, side, line);
        }
        return weight;
    }

    private static long ofLine(LineState state, int side, int line) {
        return state.isLive(side, line) ? 1L << Math.max(0, BITS - state.lacking(side, line)) : 0;
    }
}
