package dev.inarow.batch;

import dev.inarow.input.InputException;
import dev.inarow.internal.notation.DiagramReader;
import dev.inarow.internal.notation.MoveReader;
import dev.inarow.internal.notation.NotAGame;
import dev.inarow.internal.notation.Scanner;
import dev.inarow.internal.text.Wording;
import java.io.IOException;
import java.io.InputStream;
import java.io.Serializable;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads the lines of a batch that hold something, passing over blank ones, {@code #} comments and a header. */
public final class BatchReader {
    /** A line of the file, counted from 1, without its comment or the filler around it. */
    public record Line(long number, String text, boolean tooLong) implements Serializable {
        /** Returns all the text. */
        public String whole() {
            if (tooLong) {
                throw new InputException("The line is longer than the limit of 1 MiB.");
            }
            if (text.indexOf('#') >= 0) {
                throw new InputException("The line holds a spreadsheet's error, "
                        + Wording.quote(text.substring(text.indexOf('#'))) + ".");
            }
            return text;
        }

        public String lastWord() {
            return whole().substring(lastWordStart());
        }

        public String beforeLastWord() {
            return whole().substring(0, lastWordStart());
        }

        private int lastWordStart() {
            int start = text.length();
            while (start > 0 && !isFiller(text.charAt(start - 1))) {
                start--;
            }
            return start;
        }
    }

    private static final char DOS_END_OF_FILE = 0x1A;

    private static final Pattern COMMENT = Pattern.compile("#(?!N/A\\b|NAME\\?|(?:DIV/0|NULL|NUM|REF|VALUE)!)");

    /** Excel's hint at the separator, and names of columns that no position could be taken for. */
    private static final Pattern HEADER =
            Pattern.compile("(?i)sep=.?|(?:move|position|board|opening)s?\\b[^\\d\\[/]*|.*\\Wclass");

    private final LineReader lines;
    private long number;
    private boolean pastTheHeader;

    /** {@code beforeWaiting} runs whenever the next line may not have arrived yet. */
    public BatchReader(InputStream in, Runnable beforeWaiting) throws IOException {
        lines = new LineReader(in, beforeWaiting);
        if (NotAGame.isBinary(lines.firstBytes())) {
            throw new InputException("The file is "
                    + NotAGame.nameOf(lines.firstBytes()).orElseThrow() + ", not text with a position on each line. "
                    + MoveReader.FORMS + " " + DiagramReader.FORMS);
        }
    }

    /** Returns null at the end. */
    public @Nullable Line next() throws IOException {
        for (String line = lines.next(); line != null; line = lines.next()) {
            number++;
            int comment = commentIn(line);
            int start = 0;
            int end = comment < 0 ? line.length() : comment;
            while (start < end && isFiller(line.charAt(start))) {
                start++;
            }
            while (end > start && isFiller(line.charAt(end - 1))) {
                end--;
            }
            boolean tooLong = comment < 0 && line.length() > LineReader.LONGEST_LINE;
            String text = line.substring(start, end);
            if (tooLong
                    || (!text.isEmpty()
                            && (pastTheHeader || !HEADER.matcher(text).matches()))) {
                pastTheHeader = true;
                return new Line(number, text, tooLong);
            }
        }
        return null;
    }

    private static int commentIn(String line) {
        Matcher comment = COMMENT.matcher(line);
        return comment.find() ? comment.start() : -1;
    }

    /** Spaces, and what a spreadsheet puts around and between its cells. */
    private static boolean isFiller(char letter) {
        return Scanner.isSeparator(letter) || letter == DOS_END_OF_FILE;
    }
}
