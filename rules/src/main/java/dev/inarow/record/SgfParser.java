package dev.inarow.record;

import dev.inarow.input.InputException;
import dev.inarow.internal.text.Wording;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Supplier;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** SGF's syntax: games in round brackets, each a tree of nodes, each node a ';' and properties such as {@code B[hh]}. */
final class SgfParser {
    private static final Pattern GAME_START = Pattern.compile("\\([\\s\\h]*;");

    /** A node, and the line of the text that it starts on. The first child continues the main line. */
    record Node(int line, Map<String, List<String>> properties, List<Node> children) {
        List<String> values(String name) {
            return properties.getOrDefault(name, List.of());
        }

        /** Returns the first value, on one line. */
        Optional<String> value(String name) {
            List<String> values = values(name);
            return values.isEmpty()
                    ? Optional.empty()
                    : Optional.of(values.get(0).replace('\n', ' ').strip());
        }

        List<Node> mainLine() {
            List<Node> nodes = new ArrayList<>(List.of(this));
            for (Node node = this; !node.children.isEmpty(); node = node.children.get(0)) {
                nodes.add(node.children.get(0));
            }
            return nodes;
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

    /** Finds where the last game of a text starts. */
    static OptionalInt lastGameStart(String text) {
        return GAME_START.matcher(text).results().mapToInt(MatchResult::start).max();
    }

    /** Nothing can be trusted after broken syntax, so the game that has it comes last, and throws. */
    static List<Supplier<Node>> roots(String text) {
        SgfParser parser = new SgfParser(text);
        List<Supplier<Node>> games = new ArrayList<>();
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

    private static Node treeAt(String text, int from, int line) {
        SgfParser parser = new SgfParser(text);
        parser.at = from;
        parser.line = line;
        return parser.readTree();
    }

    /** Keeps a stack and does not recurse, since some programs nest every move. */
    private Node readTree() {
        Node beforeTheRoot = new Node(line, Map.of(), new ArrayList<>());
        Node last = beforeTheRoot;
        Deque<Node> forks = new ArrayDeque<>();
        do {
            skipBlanks();
            char symbol = take();
            switch (symbol) {
                case '(' -> forks.push(last);
                case ')' -> last = forks.pop();
                case ';' -> {
                    Node node = readNode();
                    last.children().add(node);
                    last = node;
                }
                default -> throw broken(Wording.quote(String.valueOf(symbol)) + " cannot stand here in SGF");
            }
        } while (!forks.isEmpty());
        return beforeTheRoot.children().get(0);
    }

    private Node readNode() {
        Node node = new Node(line, new HashMap<>(), new ArrayList<>(1));
        for (skipBlanks(); Character.isLetterOrDigit(peek()); ) {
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
                value.append(letter);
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
