package dev.inarow.internal.arena.protocol;

/** An outside engine broke the rules or its protocol, and has been stopped. */
public final class Forfeit extends RuntimeException {
    private static final long serialVersionUID = 1;

    private final String reason;

    /** The reason goes on from the engine's name, as in "did not answer". */
    Forfeit(String reason) {
        super("The engine " + reason + ".");
        this.reason = reason;
    }

    public String reason() {
        return reason;
    }
}
