package dev.inarow.internal.runtime.store;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Pattern;

/** A kind of file that inarow writes. An {@link OutputFile} replaces only a file of its own kind. */
public interface FileKind {
    /** Returns what errors call such a file, as in "book". */
    String noun();

    /** Tells whether inarow could have written this regular file, which is not empty, as one of this kind. */
    boolean recognises(Path file) throws IOException;

    /** Tells whether it may go to a pipe or a device, which needs it to be written once and from start to end. */
    default boolean mayBeStreamed() {
        return false;
    }

    /** Returns a kind of text that is known by its first two kilobytes, which begin with a match of the pattern. */
    static FileKind ofText(String noun, String startPattern) {
        return new FileKind() {
            @Override
            public String noun() {
                return noun;
            }

            @Override
            public boolean recognises(Path file) throws IOException {
                try (InputStream in = Files.newInputStream(file)) {
                    String start = new String(in.readNBytes(2048), StandardCharsets.UTF_8);
                    return Pattern.compile(startPattern, Pattern.DOTALL)
                            .matcher(start)
                            .lookingAt();
                }
            }

            @Override
            public boolean mayBeStreamed() {
                return true;
            }
        };
    }

    /** Returns the kind of the HTML pages of inarow's whose title begins so. Their policy line tells them from others. */
    static FileKind ofPage(String noun, String titleStart) {
        return ofText(
                noun, "<!DOCTYPE html>.*content=\"default-src 'none'[^>]*>\\s*<title>" + Pattern.quote(titleStart));
    }
}
