package dev.inarow.solve;

import dev.inarow.input.InputException;
import dev.inarow.internal.solver.proof.ProofWriter;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;

/** The proof of a position's value, for a separate checker to read. Immutable. */
public final class Proof {
    private final String spec;
    private final byte[] body;
    private final Duration time;

    Proof(String spec, byte[] body, Duration time) {
        this.spec = spec;
        this.body = body;
        this.time = time;
    }

    /**
     * Writes the file in one step.
     *
     * @throws InputException if that would replace something other than a proof
     */
    public void write(Path file) throws IOException {
        ProofWriter.FORMAT.write(file, spec, body);
    }

    /** Returns the size of the file in bytes. */
    public long byteCount() {
        return ProofWriter.FORMAT.size(spec, body);
    }

    /** Returns how long it took to put the proof together, once the value was known. */
    public Duration time() {
        return time;
    }

    /** Returns what {@link #write} would put in a file. */
    public byte[] toBytes() {
        return ProofWriter.FORMAT.wrap(spec, body).array();
    }
}
