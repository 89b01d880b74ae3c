package dev.inarow.internal.notation;

import java.util.ArrayList;
import java.util.List;

/** A place in a text, with the few steps that the move notations are read by. */
public final class Scanner {
    /** Longer numbers and column names all read as this, which is off every board. */
    private static final int HUGE = 10_000_000;

    private final String text;
    private int at;

    Scanner(String text) {
        this.text = text;
    }

    /** Also true of the no-break and zero-width spaces and the byte-order marks that pasting brings along. */
    private static boolean isSpace(char letter) {
        return Character.isWhitespace(letter)
                || Character.isSpaceChar(letter)
                || letter == '\uFEFF'
                || letter == '\u200B';
    }

    /** Quotes and semicolons count too, since a spreadsheet puts them around and between its cells. */
    public static boolean isSeparator(char letter) {
        return ",;\"'\u2018\u2019\u201C\u201D".indexOf(letter) >= 0 || isSpace(letter);
    }

    /** Takes the separators off both ends of a text. */
    public static String trimmed(String text) {
        int start = 0;
        int end = text.length();
        while (start < end && isSeparator(text.charAt(start))) {
            start++;
        }
        while (end > start && isSeparator(text.charAt(end - 1))) {
            end--;
        }
        return text.substring(start, end);
    }

    /** Splits a text at its separators. */
    public static List<String> words(String text) {
        List<String> words = new ArrayList<>();
        Scanner scanner = new Scanner(text);
        for (scanner.skipSeparators(); !scanner.atEnd(); scanner.skipSeparators()) {
            String word = scanner.wordFrom(scanner.at);
            words.add(word);
            scanner.at += word.length();
        }
        return words;
    }

    int position() {
        return at;
    }

    void goBackTo(int position) {
        at = position;
    }

    /** Tells whether nothing but this word, in any letter case, and white space is left. */
    boolean restIs(String word) {
        return text.regionMatches(true, at, word, 0, word.length())
                && text.substring(at + word.length()).isBlank();
    }

    boolean atEnd() {
        return at == text.length();
    }

    boolean atDigit() {
        return !atEnd() && text.charAt(at) >= '0' && text.charAt(at) <= '9';
    }

    boolean atLetter() {
        return !atEnd() && lowerCaseLetter() >= 'a' && lowerCaseLetter() <= 'z';
    }

    private int lowerCaseLetter() {
        return text.charAt(at) | ('a' - 'A');
    }

    void skipSeparators() {
        while (!atEnd() && isSeparator(text.charAt(at))) {
            at++;
        }
    }

    /** Steps over {@code word}, in any letter case, if it comes next. */
    boolean take(String word) {
        boolean found = text.regionMatches(true, at, word, 0, word.length());
        at += found ? word.length() : 0;
        return found;
    }

    int digit() {
        return text.charAt(at++) - '0';
    }

    int number() {
        int number = 0;
        while (atDigit()) {
            number = Math.min(HUGE, number * 10 + digit());
        }
        return number;
    }

    /** Reads letters as a column counted from 0. */
    int column() {
        int column = 0;
        for (; atLetter(); at++) {
            column = Math.min(HUGE, column * 26 + lowerCaseLetter() - 'a' + 1);
        }
        return column - 1;
    }

    String since(int start) {
        return text.substring(start, at);
    }

    /** Returns the text from {@code start} up to the next separator. */
    String wordFrom(int start) {
        int end = at;
        while (end < text.length() && !isSeparator(text.charAt(end))) {
            end++;
        }
        return text.substring(start, end);
    }
}
