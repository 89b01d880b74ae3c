package dev.inarow.internal.solver.core;

/** A kind of search for one game, with the table that all its threads share. */
public interface SearchFactory {
    NullWindowSearch newSearch(AbdadaClaims claims);

    /** Returns how many nodes pass between two looks at the clock: fewer where a node takes long. */
    int checkInterval();

    /** Returns how many nodes go to deciding the value for each one spent looking for a quick end. */
    int nodesPerScanNode();

    /** Returns the nodes that scans get on top of their first turn, with so many moves made. */
    default long headStartOfScans(int ply) {
        return 0;
    }
}
