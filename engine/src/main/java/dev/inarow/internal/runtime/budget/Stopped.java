package dev.inarow.internal.runtime.budget;

/** Unwinds a search that must stop. Nothing unfinished reaches a table, since results are stored on the way back. */
public final class Stopped extends RuntimeException {
    private static final long serialVersionUID = 1;

    public Stopped() {
        super(null, null, false, false);
    }
}
