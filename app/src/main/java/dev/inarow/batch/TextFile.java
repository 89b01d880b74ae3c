package dev.inarow.batch;

import dev.inarow.input.InputException;
import java.io.IOException;
import java.io.InputStream;
import org.jspecify.annotations.Nullable;

/** Reads text that people wrote, in the encodings and with the line ends that a batch may have. */
public final class TextFile {
    private final LineReader lines;

    public TextFile(InputStream in) throws IOException {
        lines = new LineReader(in, () -> {});
    }

    /** Returns null at the end. */
    public @Nullable String nextLine() throws IOException {
        String line = lines.next();
        return line == null ? null : checked(line, LineReader.LONGEST_LINE);
    }

    /** Returns all that is left, with plain line ends. */
    public String rest() throws IOException {
        return rest(LineReader.LONGEST_LINE);
    }

    /** The same, for a text that may have this many letters, in lines of the usual limit. */
    public String rest(int longest) throws IOException {
        StringBuilder text = new StringBuilder();
        for (String line = lines.next(); line != null; line = lines.next()) {
            checked(text.append(checked(line, LineReader.LONGEST_LINE)), longest)
                    .append('\n');
        }
        return text.toString();
    }

    private static <T extends CharSequence> T checked(T text, int longest) {
        if (text.length() > longest) {
            throw new InputException("The text is longer than the limit of " + (longest >> 20) + " MiB.");
        }
        return text;
    }
}
