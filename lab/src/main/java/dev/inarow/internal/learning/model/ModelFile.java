package dev.inarow.internal.learning.model;

import dev.inarow.input.InputException;
import dev.inarow.internal.board.Rules;
import dev.inarow.internal.notation.SpecReader;
import dev.inarow.internal.runtime.store.StoredFile;
import dev.inarow.internal.text.Wording;
import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInput;
import java.io.DataInputStream;
import java.io.DataOutput;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;

/** Reads and writes models, by themselves or as the end of a checkpoint. docs/learning.md has the format. */
public final class ModelFile {
    public static final StoredFile FORMAT = new StoredFile("model", 1);

    private static final int TABLE = 1;
    private static final int TUPLES = 2;
    private static final int NEURAL = 3;

    /** Writes a file's body. */
    public interface Writing {
        void to(DataOutput out) throws IOException;
    }

    /** Reads a file's body. */
    public interface Reading<T> {
        T from(Rules rules, DataInput in) throws IOException;
    }

    private ModelFile() {}

    public static void write(Model model, Path file) throws IOException {
        store(FORMAT, file, model.rules(), out -> write(model, out, false));
    }

    /** Refuses a file that is damaged, or for another game. */
    public static Model read(Path file, String spec) throws IOException {
        return load(FORMAT, file, spec, (rules, in) -> read(rules, in, false, Long.MAX_VALUE));
    }

    /** Reads a model of any game. */
    public static Model read(Path file) throws IOException {
        return read(file.toString(), FORMAT.read(file));
    }

    /** Reads a model of any game from a file's contents. The name is for errors. */
    public static Model read(String name, StoredFile.Contents contents) {
        return parse(FORMAT, name, contents, (rules, in) -> read(rules, in, false, Long.MAX_VALUE));
    }

    /** Returns what {@link #write(Model, Path)} would put in a file. */
    public static byte[] bytesOf(Model model) {
        try {
            return FORMAT.wrap(model.rules().spec(), bytesOf(out -> write(model, out, false)))
                    .array();
        } catch (IOException impossible) {
            throw new UncheckedIOException(impossible);
        }
    }

    public static void write(Model model, DataOutput out, boolean forTraining) throws IOException {
        out.writeByte(model instanceof ValueTable ? TABLE : model instanceof TupleNet ? TUPLES : NEURAL);
        model.write(out, forTraining);
    }

    /** A table may grow to {@code bytes}. */
    public static Model read(Rules rules, DataInput in, boolean forTraining, long bytes) throws IOException {
        return switch (in.readUnsignedByte()) {
            case TABLE -> ValueTable.read(rules, in, bytes);
            case TUPLES -> TupleNet.read(rules, in, forTraining);
            case NEURAL -> NeuralNet.read(rules, in, forTraining);
            default -> throw new IOException("it is of no known kind");
        };
    }

    public static void store(StoredFile format, Path file, Rules rules, Writing body) throws IOException {
        format.write(file, rules.spec(), bytesOf(body));
    }

    private static byte[] bytesOf(Writing body) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (DataOutputStream out = new DataOutputStream(new BufferedOutputStream(bytes, 1 << 16))) {
            body.to(out);
        }
        return bytes.toByteArray();
    }

    public static <T> T load(StoredFile format, Path file, String spec, Reading<T> body) throws IOException {
        StoredFile.Contents contents = format.read(file);
        if (!contents.spec().equals(spec)) {
            throw new InputException("The " + format.noun() + " " + file + " is for " + Wording.quote(contents.spec())
                    + ", not for " + spec + ".");
        }
        return parse(format, file.toString(), contents, body);
    }

    private static <T> T parse(StoredFile format, String name, StoredFile.Contents contents, Reading<T> body) {
        try (DataInputStream in =
                new DataInputStream(new BufferedInputStream(new ByteArrayInputStream(contents.bytes()), 1 << 16))) {
            T read = body.from(SpecReader.read(contents.spec()), in);
            if (in.read() >= 0) {
                throw new IOException("it goes on after its end");
            }
            return read;
        } catch (InputException refusal) {
            throw refusal;
        } catch (IOException | RuntimeException nonsense) {
            // The checksum was right, so only a file made by something else gets here.
            throw format.damaged(name, "its contents make no sense");
        } catch (OutOfMemoryError full) {
            throw format.tooLarge(name);
        }
    }

    static float finite(float number) throws IOException {
        if (!(Math.abs(number) < 1e30f)) {
            throw new IOException("a number is out of range");
        }
        return number;
    }
}
