package dev.inarow.internal.notation;

import static dev.inarow.internal.text.Wording.quote;

import dev.inarow.input.InputException;
import dev.inarow.internal.board.Board;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * What the symbols of one board stand for. That depends on their company: 1 is a stone among 0 and 2 but an empty cell
 * beside x, and a white disc is a stone beside a black one but an empty cell beside a red one.
 *
 * @param ofX the symbol of X's stones
 * @param ofO the symbol of O's stones; every other symbol that {@link #isKnown} is an empty cell
 */
public record CellSymbols(Kind kind, String ofX, String ofO) {
    public enum Kind {
        MARKS,
        NUMBERS,
        BLACK_AND_WHITE,
        /** Neither colour begins by custom. */
        COLOURS
    }

    private static final String BLACK = "\u26ab";
    private static final String WHITE = "\u26aa";

    /** Red, yellow, blue, green, orange, purple and brown discs, then the letters for red and yellow. */
    private static final List<String> COLOURS = List.of(
            "\ud83d\udd34",
            "\ud83d\udfe1",
            "\ud83d\udd35",
            "\ud83d\udfe2",
            "\ud83d\udfe0",
            "\ud83d\udfe3",
            "\ud83d\udfe4",
            "r",
            "y");

    /** The multiplication sign and the crosses among dingbats and emoji. */
    private static final Pattern CROSS = Pattern.compile("[\\u00d7\\u2573\\u2715-\\u2718\\u274c\\u274e\\uff58]");

    private static final Pattern RING = Pattern.compile("[\\u2b55\\u3007\\uff4f\\x{1f17e}]");

    /** Dots, dashes, squares, the crossings of a drawn grid, and the words of programming languages for nothing. */
    private static final Pattern BLANK =
            Pattern.compile("|null|none|nil|nan|empty|[._\\-b0-9+*\\u00b7\\u2022\\u2219\\u22c5"
                    + "\\u30fb\\uff0b\\u2013\\u2014\\u2212\\u2500-\\u254b\\u25a0-\\u25a2\\u25aa\\u25ab\\u25fb-\\u25fe\\u2795\\u2796"
                    + "\\u2b1b\\u2b1c\\x{1f532}\\x{1f533}\\x{1f7e6}\\x{1f7eb}]");

    /** A whole number as programs print it: {@code -1}, {@code 2.}, {@code 1.000e+00}. */
    private static final Pattern WHOLE_NUMBER = Pattern.compile("\\+?([-\\u2212]?)([0-9])(?:\\.0*)?(?:e\\+00)?");

    private static final Pattern DIGIT = Pattern.compile("-?[0-9]");

    /** Gives the spellings of one symbol a single form. */
    static String normalised(String written) {
        String symbol = written.strip().toLowerCase(Locale.ROOT);
        if (symbol.length() == 1 && symbol.charAt(0) <= '~') {
            return symbol;
        }
        Matcher number = WHOLE_NUMBER.matcher(symbol);
        if (number.matches()) {
            return (number.group(1).isEmpty() || number.group(2).equals("0") ? "" : "-") + number.group(2);
        }
        return switch (symbol) {
            case "\u25cf", "\u2b24" -> BLACK;
            case "\u25cb", "\u25ef" -> WHITE;
            default ->
                CROSS.matcher(symbol).matches() ? "x" : RING.matcher(symbol).matches() ? "o" : symbol;
        };
    }

    /** Takes all the board's symbols, {@link #normalised}. */
    static CellSymbols of(Collection<String> cells) {
        Set<String> used = new HashSet<>(cells);
        if (used.contains("x") || used.contains("o")) {
            // Chinese and Japanese keyboards give a white circle for a nought.
            boolean circles = used.contains(WHITE) && !used.contains("o") && hasBlanks(used);
            return new CellSymbols(Kind.MARKS, "x", circles ? WHITE : "o");
        }
        if (used.contains("w")) {
            return new CellSymbols(Kind.BLACK_AND_WHITE, "b", "w");
        }
        if (used.contains("b") && Stream.of(".", "_", "+", "-").anyMatch(used::contains)) {
            throw new InputException(
                    "The board has two readings: 'b' may be a black stone, or a blank as in UCI's data."
                            + " Write x for the stone, or '.' for the blank.");
        }
        return numbersIn(used)
                .or(() -> coloursIn(used))
                .or(() -> blackAndWhiteIn(used))
                .orElse(new CellSymbols(Kind.MARKS, "x", "o"));
    }

    private static Optional<CellSymbols> numbersIn(Set<String> used) {
        List<String> numbers =
                used.stream().filter(symbol -> DIGIT.matcher(symbol).matches()).toList();
        boolean onlyNumbers =
                !used.contains("b") && used.stream().allMatch(symbol -> numbers.contains(symbol) || isBlank(symbol));
        return Stream.of("2", "-1")
                .filter(second -> onlyNumbers
                        && !numbers.isEmpty()
                        && Set.of("0", "1", second).containsAll(numbers))
                .findFirst()
                .map(second -> new CellSymbols(Kind.NUMBERS, "1", second));
    }

    private static Optional<CellSymbols> coloursIn(Set<String> used) {
        List<String> colours = COLOURS.stream().filter(used::contains).toList();
        if (colours.isEmpty()) {
            return Optional.empty();
        }
        if (colours.size() > 1) {
            return Optional.of(new CellSymbols(Kind.COLOURS, colours.get(0), colours.get(1)));
        }
        List<String> discs = Stream.of(BLACK, WHITE).filter(used::contains).toList();
        if (discs.size() == 2 && !hasBlanks(used)) {
            throw new InputException("The board has two readings: " + quote(colours.get(0)) + " plays against "
                    + quote(BLACK) + " on empty " + quote(WHITE) + ", or against " + quote(WHITE) + " on empty "
                    + quote(BLACK) + ". Write '.' for the empty cells.");
        }
        String opponent = hasBlanks(used) && !discs.isEmpty() ? discs.get(0) : "o";
        return Optional.of(new CellSymbols(Kind.COLOURS, colours.get(0), opponent));
    }

    /** A board of nothing but one kind of disc is empty. */
    private static Optional<CellSymbols> blackAndWhiteIn(Set<String> used) {
        return used.size() > 1 && (used.contains(BLACK) || used.contains(WHITE))
                ? Optional.of(new CellSymbols(Kind.BLACK_AND_WHITE, BLACK, WHITE))
                : Optional.empty();
    }

    private static boolean hasBlanks(Set<String> used) {
        return used.stream().anyMatch(CellSymbols::isBlank);
    }

    static boolean isBlank(String symbol) {
        return symbol.equals(".") || BLANK.matcher(symbol).matches();
    }

    /** Blue discs stand for the holes of Connect Four's frame, where two other colours are the stones. */
    boolean isKnown(String symbol) {
        return stoneOf(symbol) != Board.EMPTY
                || isBlank(symbol)
                || symbol.equals(BLACK)
                || symbol.equals(WHITE)
                || (kind == Kind.COLOURS && symbol.equals(COLOURS.get(2)));
    }

    int stoneOf(String symbol) {
        return symbol.equals(ofX) ? Board.X : symbol.equals(ofO) ? Board.O : Board.EMPTY;
    }
}
