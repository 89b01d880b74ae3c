package dev.inarow.server;

/** A request that gets no answer, with its HTTP status and a sentence on why. */
final class Refusal extends RuntimeException {
    private static final long serialVersionUID = 1;

    final int status;

    Refusal(int status, String reason) {
        super(reason, null, false, false);
        this.status = status;
    }
}
