package dev.inarow.record;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.inarow.input.InputException;
import dev.inarow.internal.text.Encoding;
import dev.inarow.internal.text.Wording;
import java.nio.charset.Charset;
import java.util.Arrays;
import java.util.Map;
import java.util.OptionalInt;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Decodes SGF by the charset that its {@code CA} declares. That must come before parsing: in Shift_JIS, GBK and Big5 the
 * second byte of a character may be that of a backslash or a bracket.
 */
final class SgfCharset {
    private static final Pattern DECLARATION =
            Pattern.compile("(?<![A-Z])CA\\s{0,9}\\[ ?([A-Za-z0-9][\\w.:-]{0,39}) ?\\]");

    /** Windows programs declare the first, and write the second, which has more characters. */
    private static final Map<String, String> SUPERSETS =
            Map.of("Shift_JIS", "windows-31j", "GB2312", "GB18030", "GBK", "GB18030", "Big5", "x-windows-950");

    private SgfCharset() {}

    /** Joined files may differ, so a declaration holds from the start of its game up to the next one. */
    static String decode(byte[] file) {
        if (Encoding.startsWith(file, 0xef, 0xbb, 0xbf)) {
            return decode(file, "UTF-8");
        }
        // One letter for each byte. In UTF-16 nothing matches, since zeros stand between the letters.
        String raw = new String(file, ISO_8859_1);
        StringBuilder text = new StringBuilder();
        String declared = "UTF-8";
        int from = 0;
        int searched = 0;
        for (Matcher declaration = DECLARATION.matcher(raw); declaration.find(); searched = declaration.end()) {
            // Only a game's first declaration counts.
            OptionalInt gameStart = SgfParser.lastGameStart(raw.substring(searched, declaration.start()));
            if (gameStart.isPresent() && !declaration.group(1).equalsIgnoreCase(declared)) {
                int to = searched + gameStart.getAsInt();
                text.append(decode(Arrays.copyOfRange(file, from, to), declared));
                from = to;
                declared = declaration.group(1);
            }
        }
        return text + decode(Arrays.copyOfRange(file, from, file.length), declared);
    }

    private static String decode(byte[] bytes, String declared) {
        // An editor that saves the file in its own encoding leaves CA[UTF-8] standing.
        Charset usual = Encoding.of(bytes, true);
        if (!Charset.isSupported(declared)) {
            if (usual.equals(Encoding.WINDOWS)) {
                throw new InputException("The record's CA is " + Wording.quote(declared)
                        + ", which is no charset that Java knows. Correct it, or save the file as UTF-8.");
            }
            return new String(bytes, usual);
        }
        Charset charset = Charset.forName(declared);
        // A declaration that could be read a byte at a time is not in UTF-16, whatever it says.
        return new String(
                bytes,
                charset.equals(UTF_8) || charset.name().contains("UTF-")
                        ? usual
                        : Charset.forName(SUPERSETS.getOrDefault(charset.name(), charset.name())));
    }
}
