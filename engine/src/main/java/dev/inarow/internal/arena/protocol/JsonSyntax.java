package dev.inarow.internal.arena.protocol;

import dev.inarow.input.InputException;
import dev.inarow.internal.text.Wording;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Reads and writes JSON (RFC 8259) as maps, lists, strings, doubles and booleans, since the engine takes no library. */
public final class JsonSyntax {
    /** Stands for JSON's null in what is read. */
    static final Object NULL = new Object();

    private static final int MAX_NESTING = 64;
    private static final Pattern NUMBER = Pattern.compile("-?(?:0|[1-9][0-9]*)(?:\\.[0-9]+)?(?:[eE][-+]?[0-9]+)?");
    private static final Pattern CODE_UNIT = Pattern.compile("[0-9a-fA-F]{4}");
    private static final Map<String, Object> LITERALS = Map.of("true", true, "false", false, "null", NULL);

    // An escape's letter, and at the same index the character that it stands for.
    private static final String ESCAPES = "\"\\/bfnrt";
    private static final String ESCAPED = "\"\\/\b\f\n\r\t";

    private final String text;
    private int at;

    private JsonSyntax(String text) {
        this.text = text;
    }

    /** Writes a value on one line. Anything but a map, a collection or a number is written as its string. */
    public static String write(Object value) {
        if (value instanceof Map<?, ?> fields) {
            return fields.entrySet().stream()
                    .map(field -> write(field.getKey()) + ":" + write(field.getValue()))
                    .collect(Collectors.joining(",", "{", "}"));
        }
        if (value instanceof Collection<?> items) {
            return items.stream().map(JsonSyntax::write).collect(Collectors.joining(",", "[", "]"));
        }
        return value instanceof Number
                ? value.toString()
                : '"' + Wording.plain(value.toString()).replace("\\", "\\\\").replace("\"", "\\\"") + '"';
    }

    static Object parse(String text) {
        JsonSyntax parser = new JsonSyntax(text);
        Object value = parser.value(0);
        parser.skipBlanks();
        if (parser.at < text.length()) {
            throw parser.expected("the end of the line");
        }
        return value;
    }

    private Object value(int nesting) {
        if (nesting > MAX_NESTING) {
            throw new InputException("The JSON is nested more than " + MAX_NESTING + " deep.");
        }
        if (take('{')) {
            return object(nesting + 1);
        }
        if (take('[')) {
            return array(nesting + 1);
        }
        if (take('"')) {
            return string();
        }
        for (Map.Entry<String, Object> literal : LITERALS.entrySet()) {
            if (text.startsWith(literal.getKey(), at)) {
                at += literal.getKey().length();
                return literal.getValue();
            }
        }
        return Double.parseDouble(take(NUMBER, "a value"));
    }

    private Map<String, Object> object(int nesting) {
        Map<String, Object> fields = new LinkedHashMap<>();
        while (!take('}')) {
            if (!fields.isEmpty()) {
                require(',');
            }
            require('"');
            String name = string();
            require(':');
            if (fields.put(name, value(nesting)) != null) {
                throw new InputException("The JSON names " + Wording.quote(name) + " twice.");
            }
        }
        return fields;
    }

    private List<Object> array(int nesting) {
        List<Object> items = new ArrayList<>();
        while (!take(']')) {
            if (!items.isEmpty()) {
                require(',');
            }
            items.add(value(nesting));
        }
        return items;
    }

    /** Reads from just after the opening quote. */
    private String string() {
        StringBuilder string = new StringBuilder();
        for (char letter = nextOfString(); letter != '"'; letter = nextOfString()) {
            string.append(letter == '\\' ? escaped(nextOfString()) : letter);
        }
        return string.toString();
    }

    private char escaped(char letter) {
        if (letter == 'u') {
            return (char) Integer.parseInt(take(CODE_UNIT, "four hexadecimal digits"), 16);
        }
        if (ESCAPES.indexOf(letter) < 0) {
            at--;
            throw expected("an escape");
        }
        return ESCAPED.charAt(ESCAPES.indexOf(letter));
    }

    private char nextOfString() {
        if (at == text.length()) {
            throw expected("a closing quote");
        }
        return text.charAt(at++);
    }

    private String take(Pattern token, String what) {
        Matcher matcher = token.matcher(text).region(at, text.length());
        if (!matcher.lookingAt()) {
            throw expected(what);
        }
        at = matcher.end();
        return matcher.group();
    }

    private boolean take(char sign) {
        skipBlanks();
        boolean found = at < text.length() && text.charAt(at) == sign;
        at += found ? 1 : 0;
        return found;
    }

    private void require(char sign) {
        if (!take(sign)) {
            throw expected("'" + sign + "'");
        }
    }

    private void skipBlanks() {
        while (at < text.length() && Character.isWhitespace(text.charAt(at))) {
            at++;
        }
    }

    private InputException expected(String what) {
        return new InputException("The JSON needs " + what + " at character " + (at + 1) + ".");
    }
}
