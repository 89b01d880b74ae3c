package dev.inarow.internal.notation;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Recognises what people give by mistake for a position or a record, so that the error can call it by its name. */
public final class NotAGame {
    private record Kind(String name, Pattern start) {
        Kind(String name, String start) {
            this(name, Pattern.compile(start, Pattern.DOTALL));
        }
    }

    private static final int LETTERS_EXAMINED = 1000;

    /** By their magic numbers. A first byte that is not ASCII may have been decoded as anything, or lost. */
    private static final List<Kind> KINDS = List.of(
            new Kind("a picture", ".?PNG\\R|GIF8[79]a|\\xff\\xd8\\xff|.{4,6}(?:JFIF|Exif)|RIFF.{4}WEBP|BM.{4}\\x00{4}"),
            new Kind(
                    "a picture",
                    "II\\*\\x00|MM\\x00\\*|.{4}ftyp(?:hei|avif|mif)|data:image/|(?:<\\?xml[^>]*>\\s*)?<svg"),
            new Kind("a PDF document", "%PDF-"),
            new Kind(
                    "a packed file or an office document", "PK\\x03\\x04|\\x1f\\x8b|Rar!|7z\\xbc|\\xd0\\xcf\\x11\\xe0"),
            new Kind("a web page", "(?i)\\s*<(?:!doctype html|html)"),
            new Kind("a URL", "(?i)[\\s\"'<]*(?:[a-z]{3,9}://|www\\.)"),
            new Kind("a picture's name", "(?i)\\V*\\w\\.(?:png|jpe?g|gif|webp|bmp|svg|heic|tiff?)\\s*$"),
            new Kind("a file's name", "(?i)\\V*\\w\\.(?:sgf|psq|rec|rif|pos|lib|txt|csv|json)\\s*$"));

    private NotAGame() {}

    /** Says what the text is, such as "a URL", if it is one of these things. */
    public static Optional<String> nameOf(String text) {
        String start = text.substring(0, Math.min(text.length(), LETTERS_EXAMINED));
        return KINDS.stream()
                .filter(kind -> kind.start().matcher(start).lookingAt())
                .map(Kind::name)
                .findFirst();
    }

    /** Tells whether the file is one of these things, and is no text either. */
    public static boolean isBinary(byte[] file) {
        return nameOf(file).isPresent() && IntStream.range(0, file.length).anyMatch(at -> file[at] == 0);
    }

    /** Says what a file is, if it is one of these things. */
    public static Optional<String> nameOf(byte[] file) {
        return nameOf(new String(file, 0, Math.min(file.length, LETTERS_EXAMINED), ISO_8859_1));
    }
}
