package dev.inarow.internal.arena.protocol;

import dev.inarow.input.InputException;
import dev.inarow.internal.text.Wording;
import java.util.ArrayList;
import java.util.List;

/** Splits a command as a shell would, but expands nothing. */
final class CommandWords {
    private static final char NO_QUOTE = 0;

    private CommandWords() {}

    static List<String> split(String command) {
        List<String> words = new ArrayList<>();
        StringBuilder word = new StringBuilder();
        boolean inWord = false;
        char quote = NO_QUOTE;
        // The added space ends the last word.
        String text = command + " ";
        for (int at = 0; at < text.length(); at++) {
            char letter = text.charAt(at);
            if (quote == NO_QUOTE && Character.isWhitespace(letter)) {
                if (inWord) {
                    words.add(word.toString());
                }
                word.setLength(0);
                inWord = false;
                continue;
            }
            inWord = true;
            if (letter == '\\' && at + 1 < command.length() && isEscaped(text.charAt(at + 1), quote)) {
                word.append(text.charAt(++at));
            } else if (quote == NO_QUOTE ? letter == '"' || letter == '\'' : letter == quote) {
                quote = quote == NO_QUOTE ? letter : NO_QUOTE;
            } else {
                word.append(letter);
            }
        }
        if (quote != NO_QUOTE) {
            throw new InputException("The command " + Wording.quote(command) + " opens a quote and does not close it.");
        }
        return words;
    }

    /** Before anything else a backslash stands for itself, as Windows' paths need. */
    private static boolean isEscaped(char letter, char quote) {
        return quote == NO_QUOTE ? letter == ' ' || letter == '"' || letter == '\'' : quote == '"' && letter == '"';
    }
}
