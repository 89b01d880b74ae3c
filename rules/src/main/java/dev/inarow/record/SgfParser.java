package dev.inarow.record;

import dev.inarow.input.InputException;
import dev.inarow.internal.text.Wording;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** SGF's syntax. It keeps each game's main line, which takes the first variation wherever there are several. */
final class SgfParser {
    private static final Pattern GAME_START = Pattern.compile("\\([\\s\\h]*;");

    /** A node, and the line of the text that it starts on. */
    record Node(int line, Map<String, List<String>> properties) {
        List<String> values(String name) {
            return properties.getOrDefault(name, List.of());
        }

        Optional<String> value(String name) {
            return values(name).stream().findFirst().map(String::strip);
        }
    }

    private final String text;
    private int at;
    private int line = 1;

    private SgfParser(String text) {
        this.text = text;
    }

    /** Text may stand before a game, as in a mail, but a .psq file's names could hold anything. */
    static boolean suits(String text) {
        Matcher start = GAME_START.matcher(text);
        return start.find()
                && !text.substring(0, start.start()).toLowerCase(Locale.ROOT).contains("piskvorky ");
    }

    /** Nothing can be trusted after broken syntax, so the game that has it comes last, and throws. */
    static List<Supplier<List<Node>>> mainLines(String text) {
        SgfParser parser = new SgfParser(text);
        List<Supplier<List<Node>>> games = new ArrayList<>();
        Matcher start = GAME_START.matcher(text);
        try {
            while (start.find(parser.at)) {
                parser.skipTo(start.start());
                int from = parser.at;
                int line = parser.line;
                parser.readTree();
                // Parsed again when asked for, since the nodes of a long match would fill the heap.
                games.add(() -> treeAt(text, from, line));
            }
        } catch (InputException broken) {
            games.add(() -> {
                throw broken;
            });
        }
        return games;
    }

    private static List<Node> treeAt(String text, int from, int line) {
        SgfParser parser = new SgfParser(text);
        parser.at = from;
        parser.line = line;
        return parser.readTree();
    }

    /** Counts brackets and does not recurse, since some programs nest every move. */
    private List<Node> readTree() {
        List<Node> mainLine = new ArrayList<>();
        boolean onMainLine = true;
        int depth = 0;
        do {
            skipBlanks();
            char symbol = take();
            switch (symbol) {
                case '(' -> depth++;
                case ')' -> {
                    depth--;
                    onMainLine = false;
                }
                case ';' -> {
                    Node node = readNode();
                    if (onMainLine) {
                        mainLine.add(node);
                    }
                }
                default -> throw broken(Wording.quote(String.valueOf(symbol)) + " cannot stand here in SGF");
            }
        } while (depth > 0);
        return mainLine;
    }

    private Node readNode() {
        Node node = new Node(line, new HashMap<>());
        for (skipBlanks(); Character.isLetter(peek()); ) {
            StringBuilder name = new StringBuilder();
            while (Character.isLetterOrDigit(peek())) {
                name.append(take());
            }
            skipBlanks();
            if (peek() != '[') {
                throw broken("The property " + Wording.quote(name.toString()) + " has no value in brackets");
            }
            List<String> values =
                    node.properties().computeIfAbsent(shortName(name.toString()), unused -> new ArrayList<>());
            for (; peek() == '['; skipBlanks()) {
                values.add(readValue());
            }
        }
        return node;
    }

    /** Old files spell names out, as in AddBlack, where only the capitals count. */
    private static String shortName(String name) {
        String capitals = name.chars()
                .filter(letter -> !Character.isLowerCase(letter))
                .mapToObj(Character::toString)
                .collect(Collectors.joining());
        return capitals.isEmpty() ? name.toUpperCase(Locale.ROOT) : capitals;
    }

    private String readValue() {
        StringBuilder value = new StringBuilder();
        take();
        for (char letter = take(); letter != ']'; letter = take()) {
            if (letter != '\\') {
                value.append(letter == '\n' ? ' ' : letter);
            } else if (take() != '\n') {
                value.append(text.charAt(at - 1));
            }
        }
        return value.toString();
    }

    private void skipBlanks() {
        while (Character.isWhitespace(peek()) || Character.isSpaceChar(peek())) {
            take();
        }
    }

    private void skipTo(int place) {
        while (at < place) {
            take();
        }
    }

    private char peek() {
        if (at == text.length()) {
            throw new InputException("The file ends in the middle of a game, so it may be cut off.");
        }
        return text.charAt(at);
    }

    private char take() {
        char letter = peek();
        at++;
        line += letter == '\n' ? 1 : 0;
        return letter;
    }

    private InputException broken(String reason) {
        return new InputException("Line " + line + ": " + reason + ".");
    }
}
