package dev.inarow.internal.text;

import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** Pieces of error messages. */
public final class Wording {
    private static final int LONGEST_QUOTE = 40;

    private Wording() {}

    /** Quotes the user's text, cut short and with nothing in it that a terminal would obey. */
    public static String quote(String text) {
        return quote(text, LONGEST_QUOTE);
    }

    public static String quote(String text, int longest) {
        return "'" + shorten(text, longest) + "'";
    }

    /** Cuts the text short, and makes it {@link #plain}. */
    public static String shorten(String text, int longest) {
        boolean cut = text.codePointCount(0, text.length()) > longest;
        return plain(cut ? text.substring(0, text.offsetByCodePoints(0, longest)) + "..." : text);
    }

    /** Spells out whatever a terminal would obey, line ends too. */
    public static String plain(String text) {
        StringBuilder plain = new StringBuilder();
        text.codePoints().forEach(letter -> {
            int type = Character.getType(letter);
            if (type == Character.CONTROL || type == Character.FORMAT) {
                plain.append(String.format(Locale.ROOT, "\\u%04x", letter));
            } else {
                plain.appendCodePoint(letter);
            }
        });
        return plain.toString();
    }

    /** Writes "a, b or c". */
    public static String either(List<String> choices) {
        int last = choices.size() - 1;
        return last == 0 ? choices.get(0) : String.join(", ", choices.subList(0, last)) + " or " + choices.get(last);
    }

    /** Writes "1 row" or "3,000 rows". */
    public static String count(long number, String noun) {
        // The formatter takes longer to load than most answers take, so it is kept for numbers that need it.
        String digits = Math.abs(number) < 1000 ? Long.toString(number) : String.format(Locale.ROOT, "%,d", number);
        return digits + " " + noun + (number == 1 ? "" : "s");
    }

    /** Finds the word that {@code typed} is most likely a slip for. */
    public static Optional<String> nearest(String typed, Collection<String> words) {
        if (typed.length() > LONGEST_QUOTE) {
            return Optional.empty();
        }
        return words.stream()
                .filter(word -> edits(typed, word) <= Math.max(2, word.length() / 3))
                .min(Comparator.comparingInt(word -> edits(typed, word)));
    }

    private static int edits(String from, String to) {
        int[][] cost = new int[from.length() + 1][to.length() + 1];
        for (int i = 0; i <= from.length(); i++) {
            for (int j = 0; j <= to.length(); j++) {
                if (i == 0 || j == 0) {
                    cost[i][j] = i + j;
                } else {
                    int replace = cost[i - 1][j - 1] + (from.charAt(i - 1) == to.charAt(j - 1) ? 0 : 1);
                    cost[i][j] = Math.min(replace, 1 + Math.min(cost[i - 1][j], cost[i][j - 1]));
                }
            }
        }
        return cost[from.length()][to.length()];
    }
}
