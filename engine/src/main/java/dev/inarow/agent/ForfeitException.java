package dev.inarow.agent;

/**
 * An agent cannot go on with its game. An agent that is another program throws it when that program dies, hangs or plays
 * an illegal move. In a match it loses the agent that one game.
 */
public final class ForfeitException extends RuntimeException {
    private static final long serialVersionUID = 1;

    private final String reason;

    /** The reason continues a sentence that starts with the agent's name, as in "did not answer". */
    public ForfeitException(String reason) {
        super("The engine " + reason + ".");
        this.reason = reason;
    }

    public String reason() {
        return reason;
    }
}
