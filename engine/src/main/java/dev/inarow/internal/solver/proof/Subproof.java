package dev.inarow.internal.solver.proof;

import dev.inarow.internal.board.Rules;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.Serializable;
import java.io.UncheckedIOException;
import java.util.Arrays;
import java.util.List;
import java.util.zip.DeflaterOutputStream;
import java.util.zip.InflaterInputStream;

/**
 * One side's strategy from some position on, as a part of a split solve writes it. It can stand anywhere in a proof as
 * it is: its references count backwards from where they stand, and all subproofs number the symmetries alike.
 *
 * @param packed the steps, as a zlib stream
 * @param lastSymmetry the highest number of a symmetry in them
 * @param levels its zone, as {@code Zone.toBytes} lists it; empty if the game is not monotone
 */
@SuppressWarnings("ArrayRecordComponent") // Never changed or compared.
public record Subproof(byte[] packed, int lastSymmetry, byte[] levels) implements Serializable {
    /** Stands in where no strategy was written. */
    public static final Subproof NONE = new Subproof(new byte[0], 0, new byte[0]);

    /** Lists the symmetries in the order of their numbers. The identity sorts first. */
    static List<int[]> symmetriesOf(Rules rules) {
        return rules.symmetries().standard().stream().sorted(Arrays::compare).toList();
    }

    static Subproof of(VarintBuffer steps, int lastSymmetry, byte[] levels) {
        ByteArrayOutputStream packed = new ByteArrayOutputStream();
        try (OutputStream out = new DeflaterOutputStream(packed)) {
            out.write(steps.bytes, 0, steps.size);
        } catch (IOException impossible) {
            throw new UncheckedIOException(impossible);
        }
        return new Subproof(packed.toByteArray(), lastSymmetry, levels);
    }

    byte[] steps() {
        try (InputStream in = new InflaterInputStream(new ByteArrayInputStream(packed))) {
            return in.readAllBytes();
        } catch (IOException garbled) {
            throw new UncheckedIOException(garbled);
        }
    }
}
