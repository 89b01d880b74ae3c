package dev.inarow.checker;

import static dev.inarow.checker.Flaw.require;

import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.zip.ZipException;

/** Reads the numbers that a proof's body consists of. */
final class Input {
    private final InputStream body;
    private final byte[] buffer = new byte[1 << 16];
    private int at;
    private int end;
    private long offset;

    Input(InputStream body) {
        this.body = body;
    }

    /** Counts the unpacked bytes read so far. */
    long offset() {
        return offset;
    }

    /** Reads seven bits a byte, the low ones first, for as long as the top bit is set. */
    long number() {
        require(!Thread.currentThread().isInterrupted(), "The check was interrupted");
        long number = 0;
        for (int shift = 0; shift < 56; shift += 7) {
            require(!isAtEnd(), "The proof ends too early");
            int part = buffer[at++];
            offset++;
            number |= (long) (part & 0x7F) << shift;
            if (part >= 0) {
                return number;
            }
        }
        throw new Flaw("A number is too long");
    }

    /** Reads a number that must be less than the limit. */
    int below(int limit) {
        long number = number();
        require(number < limit, "A number is out of range");
        return (int) number;
    }

    boolean isAtEnd() {
        try {
            if (at == end) {
                at = 0;
                end = Math.max(0, body.read(buffer));
            }
        } catch (ZipException | EOFException garbled) {
            throw new Flaw("The proof cannot be unpacked");
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
        return at == end;
    }
}
