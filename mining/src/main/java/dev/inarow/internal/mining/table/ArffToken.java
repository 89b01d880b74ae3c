package dev.inarow.internal.mining.table;

import dev.inarow.input.InputException;
import java.util.ArrayList;
import java.util.List;

/** A word, a brace or a quoted text on a line of ARFF. Only an unquoted {@code ?} or brace has a meaning of its own. */
record ArffToken(String text, boolean quoted) {
    static final ArffToken OPEN = new ArffToken("{", false);
    static final ArffToken CLOSE = new ArffToken("}", false);

    /** KEEL writes {@code <null>}. */
    boolean isMissing() {
        return !quoted && (text.equals("?") || text.equals("<null>"));
    }

    boolean is(ArffToken sign) {
        return !quoted && text.equals(sign.text);
    }

    /** Commas and spaces separate tokens, and {@code %} begins a comment. */
    static List<ArffToken> split(String line, int lineNumber) {
        List<ArffToken> tokens = new ArrayList<>();
        int at = 0;
        while (at < line.length() && line.charAt(at) != '%') {
            char first = line.charAt(at);
            int start = at++;
            if (first == '\'' || first == '"') {
                at = addQuoted(line, start, lineNumber, tokens);
            } else if (first == '{' || first == '}') {
                tokens.add(first == '{' ? OPEN : CLOSE);
            } else if (!isSeparator(first)) {
                while (at < line.length() && !endsWord(line.charAt(at))) {
                    at++;
                }
                tokens.add(new ArffToken(line.substring(start, at), false));
            }
        }
        return tokens;
    }

    private static boolean isSeparator(char letter) {
        return letter <= ' ' || letter == ',';
    }

    private static boolean endsWord(char letter) {
        return isSeparator(letter) || letter == '{' || letter == '}' || letter == '%';
    }

    /** Returns the place after the closing quotation mark. */
    private static int addQuoted(String line, int start, int lineNumber, List<ArffToken> tokens) {
        StringBuilder text = new StringBuilder();
        for (int at = start + 1; at < line.length(); at++) {
            char letter = line.charAt(at);
            if (letter == line.charAt(start)) {
                tokens.add(new ArffToken(text.toString(), true));
                return at + 1;
            }
            text.append(letter == '\\' && at + 1 < line.length() ? unescaped(line.charAt(++at)) : letter);
        }
        throw new InputException("Line " + lineNumber + " has a quotation mark that is never closed.");
    }

    private static char unescaped(char letter) {
        return switch (letter) {
            case 'n' -> '\n';
            case 'r' -> '\r';
            case 't' -> '\t';
            default -> letter;
        };
    }
}
