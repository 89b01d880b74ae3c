package dev.inarow.internal.notation;

import static dev.inarow.internal.text.Wording.count;
import static dev.inarow.internal.text.Wording.quote;

import dev.inarow.input.InputException;
import dev.inarow.internal.board.Board;
import dev.inarow.internal.board.Rules;
import dev.inarow.internal.geometry.Grid;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.IntUnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/**
 * Reads the text of a board into its stones, in two steps. First the layout yields a symbol for each cell: {@link
 * OwnDrawing}, {@link BracketedCells}, a line of fields, {@link CompactRows}, {@link RuledRows} and {@link SpacedRows} are
 * tried in that order. Then {@link CellSymbols} says what the symbols stand for.
 */
public final class DiagramReader {
    public static final String FORMS =
            "A board is rows from the top, as in '.xo/xxo/o..', or a list of its cells, or a drawing.";

    /** A terminal's colours, zero-width marks, and the marks that make a character an emoji or a key. */
    private static final Pattern INVISIBLE =
            Pattern.compile("\\e\\[[0-9;]*m|[\\u200B\\uFEFF\\uFE0E\\uFE0F\\u20E3\\x1A]");

    /** A line end is often pasted as the two characters that stand for it in a program. */
    private static final Pattern LINE_END = Pattern.compile("\r\n?|(?:\\\\r)?\\\\n");

    /** A line that is no part of a board: a Markdown fence, a comment, or Excel's hint at the separator. */
    private static final Pattern REMARK = Pattern.compile("(?m)^(?:```\\w*|(?:#|//) ?\\p{L}{4}.*|sep=.)$\n?");

    private static final Pattern QUOTES = Pattern.compile("[\"'\\u2018\\u2019\\u201C\\u201D]");
    private static final Pattern BETWEEN_FIELDS = Pattern.compile("[,;\\h\\v]+");
    private static final Pattern SIDE_TO_MOVE =
            Pattern.compile("\\b([XO]) is to move\\b(?:, with ([0-9]{1,5}) stones? to place)?");

    private final Rules rules;
    private final Grid grid;

    private DiagramReader(Rules rules) {
        this.rules = rules;
        grid = rules.grid();
    }

    /** Returns what each cell holds. */
    public static byte[] read(Rules rules, String typed) {
        return parse(rules, typed).stones();
    }

    public static Diagram parse(Rules rules, String typed) {
        try {
            String text = cleaned(typed);
            DiagramReader reader = new DiagramReader(rules);
            return OwnDrawing.find(reader.grid, text)
                    .map(drawing -> reader.fromDrawing(drawing, text))
                    .orElseGet(() -> reader.fromText(text));
        } catch (InputException refusal) {
            throw (cleaned(typed).isBlank() ? Optional.of("empty text") : NotAGame.nameOf(typed))
                    .map(name -> new InputException("This is " + name + ", not a board. " + FORMS))
                    .orElse(refusal);
        }
    }

    private static String cleaned(String typed) {
        boolean isPlain = typed.chars().allMatch(letter -> letter >= ' ' && letter <= '~' && letter != '\\');
        if (isPlain) {
            return typed;
        }
        String text = LINE_END.matcher(INVISIBLE.matcher(typed).replaceAll("")).replaceAll("\n");
        return REMARK.matcher(text).replaceAll("");
    }

    /** Tells whether the text can only be a board: moves never hold a stroke, and always a digit or a bracket. */
    public static boolean looksLikeDiagram(String text, int cells) {
        if (text.indexOf('/') >= 0 || text.indexOf('|') >= 0) {
            return true;
        }
        int symbols = 0;
        for (int i = 0; i < text.length(); i++) {
            char letter = text.charAt(i);
            if (letter == '[' || Character.isDigit(letter)) {
                return false;
            }
            symbols += "xobXOB._-".indexOf(letter) >= 0 ? 1 : 0;
        }
        return symbols >= cells;
    }

    private Diagram fromDrawing(OwnDrawing drawing, String text) {
        Diagram plain = diagramOf(drawing.symbols(), this::inReadingOrder);
        Matcher sentence = SIDE_TO_MOVE.matcher(text);
        int toMove = !sentence.find() ? Board.EMPTY : sentence.group(1).equals("X") ? Board.X : Board.O;
        int stonesLeft = toMove == Board.EMPTY || sentence.group(2) == null ? 0 : Integer.parseInt(sentence.group(2));
        int lastMove = cellsDrawnAs(drawing, "\\([XO]\\)").findFirst().orElse(Board.NONE);
        // A legal cell has a star, or a label in its place.
        List<Integer> playable = cellsDrawnAs(drawing, "[^.].*")
                .filter(cell -> plain.stones()[cell] == Board.EMPTY)
                .boxed()
                .toList();
        return new Diagram(plain.stones(), plain.symbols(), new Diagram.Turn(toMove, stonesLeft, lastMove, playable));
    }

    private IntStream cellsDrawnAs(OwnDrawing drawing, String pattern) {
        Pattern drawn = Pattern.compile(pattern);
        return IntStream.range(0, grid.size())
                .filter(index -> drawn.matcher(drawing.cells().get(index)).matches())
                .map(this::inReadingOrder);
    }

    private Diagram fromText(String quoted) {
        if (BracketedCells.suits(quoted)) {
            return fromRows(BracketedCells.read(grid, quoted));
        }
        String text = QUOTES.matcher(quoted).replaceAll("");
        boolean isLineOfFields = text.chars().noneMatch(letter -> letter == '/' || letter == '|')
                && text.chars().anyMatch(letter -> letter == ',' || letter == ';' || letter == '\t')
                && text.strip().indexOf('\n') < 0;
        if (isLineOfFields) {
            return fromFields(text);
        }
        try {
            return fromRows(CompactRows.read(grid, text));
        } catch (InputException notCompact) {
            return RuledRows.read(grid, text)
                    .or(() -> SpacedRows.read(grid, text))
                    .map(this::fromRows)
                    .orElseThrow(() -> grid.axes() == 2 && text.contains("|") ? misdrawn() : notCompact);
        }
    }

    private InputException misdrawn() {
        return new InputException("The drawing does not show " + count(grid.rows(), "row") + " of "
                + count(grid.columns(), "cell") + " each, as this game has. " + FORMS);
    }

    private Diagram fromRows(List<String> cells) {
        return diagramOf(cells, this::inReadingOrder);
    }

    /** A row of a data set, perhaps with its class at the end. An empty field is an empty cell, if that makes up the count. */
    private Diagram fromFields(String text) {
        List<String> fields = CompactRows.pieces(BETWEEN_FIELDS, text);
        List<String> withEmpties = List.of(text.replace("\n", "").split("[,;\\t]", -1));
        boolean labelled =
                fields.size() == grid.size() + 1 && !fields.get(grid.size()).matches("[bB._-]");
        if (fields.size() == grid.size() || labelled) {
            return inOrderOfFields(fields.subList(0, grid.size()), labelled);
        }
        if (withEmpties.size() == grid.size()) {
            return inOrderOfFields(withEmpties, false);
        }
        if (fields.size() == grid.rows() && grid.axes() == 2) {
            return fromRows(CompactRows.read(grid, String.join("/", fields)));
        }
        return RuledRows.read(grid, text)
                .map(this::fromRows)
                .orElseThrow(() -> new InputException("The board has " + count(fields.size(), "field")
                        + ", but this game has " + count(grid.size(), "cell") + "."));
    }

    /**
     * Fields run as one reads, except in UCI's Connect-4 data, which has x, o and b column by column from the bottom. With
     * another symbol for the blank, the order is the one in which no stone floats.
     */
    private Diagram inOrderOfFields(List<String> fields, boolean labelled) {
        Diagram byRows = fromRows(fields);
        if (!rules.hasGravity() || byRows.symbols().kind() != CellSymbols.Kind.MARKS) {
            return byRows;
        }
        Diagram byColumns = diagramOf(fields, index -> grid.cellAt(index / grid.rows(), index % grid.rows()));
        boolean asUci = labelled || fields.stream().allMatch(field -> field.matches("[xobXOB]"));
        if (asUci || byRows.hasFloatingStone(grid) || Arrays.equals(byRows.stones(), byColumns.stones())) {
            return byColumns;
        }
        if (byColumns.hasFloatingStone(grid)) {
            return byRows;
        }
        throw new InputException(
                "The board has two readings: row by row from the top, or column by column from the"
                        + " bottom as in UCI's data. Put '/' between the rows for the first, or write b for a blank for the second.");
    }

    private Diagram diagramOf(List<String> written, IntUnaryOperator cellOf) {
        List<String> cells = written.stream().map(CellSymbols::normalised).toList();
        CellSymbols symbols = CellSymbols.of(cells);
        byte[] stones = new byte[grid.size()];
        for (int index = 0; index < stones.length; index++) {
            int cell = cellOf.applyAsInt(index);
            if (!symbols.isKnown(cells.get(index))) {
                throw new InputException(
                        "The board has " + quote(cells.get(index)) + " on " + grid.name(cell)
                                + ". A cell is x, o, or one of . _ - b for empty; or all cells are 0, 1 and 2, or 0, 1 and -1.");
            }
            stones[cell] = (byte) symbols.stoneOf(cells.get(index));
        }
        return new Diagram(stones, symbols, Diagram.Turn.NOT_SHOWN);
    }

    /** Cells are numbered from the bottom row, and read from the top one. */
    private int inReadingOrder(int index) {
        return index + (grid.rows() - 1 - 2 * grid.coordinate(index, 1)) * grid.columns();
    }
}
