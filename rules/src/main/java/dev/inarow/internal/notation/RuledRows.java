package dev.inarow.internal.notation;

import dev.inarow.internal.geometry.Grid;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Reads a board as other programs draw it, or as a spreadsheet saves it: with bars or commas between the cells, rules
 * such as {@code ---+---} between the rows, a frame, and labels for rows and columns.
 *
 * <p>The same characters can be either frame or cells, as in {@code -|-|-} or {@code 1 2 3}. So each step offers its
 * readings with the most literal first, and the first that has the game's shape is taken.
 */
final class RuledRows {
    private static final Pattern SPACES = Pattern.compile("[\\h|]+");
    private static final Pattern DELIMITER = Pattern.compile("[|,;\\t]");

    /** A line of a frame that cannot be a row of empty cells; and one that could. */
    private static final Pattern RULE = Pattern.compile("(?=.*(?:--|==|-\\+|\\+-|- - ))[-=+|:\\h]*|[-=]");

    private static final Pattern POSSIBLE_RULE = Pattern.compile("(?=.*[-=_])[-=_+|\\h]*");

    /** A row with a bar at each end, and none between its cells. */
    private static final Pattern FRAMED = Pattern.compile("\\|[^|]{3,}+\\|\\h*");

    private static final Pattern UNDERLINED_OR_MARKED = Pattern.compile("(?:_+|\\()[^_](?:_+|\\))|_+");
    private static final Pattern NUMBERED = Pattern.compile("(?s)[\\h|]*([0-9]{1,5})[:.)]?(.*)");

    private final Grid grid;
    private final int rowCount;

    private RuledRows(Grid grid) {
        this.grid = grid;
        rowCount = grid.size() / grid.columns();
    }

    /** Returns the cells as one reads them, or nothing if the text is not of this form. */
    static Optional<List<String>> read(Grid grid, String text) {
        RuledRows reader = new RuledRows(grid);
        List<String> lines = Stream.of(inAscii(text).split("[/\\v]"))
                .filter(line -> !line.isBlank() || line.contains("\t"))
                .toList();
        return reader.withAndWithoutColumnLabels(lines)
                .flatMap(reader::rowsAmong)
                .filter(rows -> rows.size() == reader.rowCount)
                .flatMap(rows -> Stream.concat(Stream.of(rows), withoutNumbers(rows).stream()))
                .flatMap(rows -> reader.cellsOf(rows).stream())
                .findFirst()
                .or(() -> reader.oneLine(lines));
    }

    /** Box-drawing characters become bars and dashes, and so do the brackets of {@code [X][ ][O]}. */
    private static String inAscii(String text) {
        return text.replaceAll("[\\u2502\\u2503\\u2551\\u00a6\\uff5c]|\\]\\h*\\[|[\\[\\]]", "|")
                .replaceAll("[\\u2500\\u2501\\u2550\\u2014\\u203e\\u00af]", "-")
                .replaceAll("[\\u250c-\\u254b\\u2552-\\u2570]", "+");
    }

    private Stream<List<String>> withAndWithoutColumnLabels(List<String> lines) {
        return Stream.of(
                lines, lines.stream().filter(line -> !isColumnLabels(line)).toList());
    }

    /** Labels run from a, from 0 or from 1. Go's letters leave out the i. */
    private boolean isColumnLabels(String line) {
        String labels = line.replaceAll("[\\h|,;+\\-]", "").toLowerCase(Locale.ROOT);
        return labels.length() >= grid.columns()
                && Stream.<Function<Integer, String>>of(
                                Grid::columnName,
                                column -> Grid.columnName(column < 'i' - 'a' ? column : column + 1),
                                String::valueOf,
                                column -> String.valueOf(column + 1))
                        .anyMatch(name -> labels.equals(String.join(
                                "",
                                IntStream.range(0, grid.columns())
                                        .boxed()
                                        .map(name)
                                        .toList())));
    }

    private Stream<List<String>> rowsAmong(List<String> lines) {
        return Stream.of(
                lines,
                lines.stream().filter(RULE.asMatchPredicate().negate()).toList(),
                oneForEachBand(lines),
                lines.size() == 1 ? CompactRows.pieces(Pattern.compile("[|;]"), lines.get(0)) : List.of());
    }

    /** Where a row is drawn several lines high, one of the lines between two rules holds its symbols. */
    private static List<String> oneForEachBand(List<String> lines) {
        List<String> rows = new ArrayList<>();
        boolean inBand = false;
        for (String line : lines) {
            if (POSSIBLE_RULE.matcher(line).matches()) {
                inBand = false;
            } else if (!inBand || (!isPadding(line) && !isPadding(rows.get(rows.size() - 1)))) {
                rows.add(line);
                inBand = true;
            } else if (!isPadding(line)) {
                rows.set(rows.size() - 1, line);
            }
        }
        return rows;
    }

    private static boolean isPadding(String line) {
        return SPACES.matcher(line).matches();
    }

    /** Takes off the rows' numbers, on the left and perhaps again on the right, if they count up or down by one. */
    private static Optional<List<String>> withoutNumbers(List<String> rows) {
        List<Integer> numbers = new ArrayList<>();
        List<String> rests = new ArrayList<>();
        for (String row : rows) {
            var numbered = NUMBERED.matcher(row);
            if (!numbered.matches()) {
                return Optional.empty();
            }
            numbers.add(Integer.valueOf(numbered.group(1)));
            rests.add(numbered.group(2));
        }
        int step = numbers.get(0) <= 1 ? 1 : -1;
        if (Math.min(numbers.get(0), numbers.get(rows.size() - 1)) > 1
                || IntStream.range(0, rows.size()).anyMatch(row -> numbers.get(row) != numbers.get(0) + step * row)) {
            return Optional.empty();
        }
        List<String> inner = IntStream.range(0, rows.size())
                .mapToObj(row -> rests.get(row).replaceFirst("(?<![0-9])" + numbers.get(row) + "[\\h|]*+$", ""))
                .toList();
        boolean onBothSides = rows.size() > 2
                && IntStream.range(0, rows.size())
                        .noneMatch(row -> inner.get(row).equals(rests.get(row)));
        return Optional.of(onBothSides ? inner : rests);
    }

    private Optional<List<String>> cellsOf(List<String> rows) {
        if (rows.stream().allMatch(FRAMED.asMatchPredicate())) {
            List<String> inside =
                    rows.stream().map(row -> row.strip().replace("|", "")).toList();
            return splitAlike(inside).or(() -> SpacedRows.read(grid, String.join("\n", inside)));
        }
        return splitAlike(rows);
    }

    /** Splits all rows in the same way: at delimiters, within a frame or not, at spaces, or into single characters. */
    private Optional<List<String>> splitAlike(List<String> rows) {
        return Stream.<Function<String, List<String>>>of(
                        row -> fields(row, 0, 0),
                        row -> fields(row, 1, 1),
                        row -> fields(row, 1, 0),
                        row -> fields(row, 0, 1),
                        row -> CompactRows.pieces(SPACES, row.replaceAll("[()]", " ")),
                        row -> CompactRows.symbolsOf(SPACES.matcher(row).replaceAll("")))
                .map(split -> rows.stream().map(split).toList())
                .filter(split -> split.stream().allMatch(this::isRow))
                .map(split -> split.stream().flatMap(List::stream).toList())
                .findFirst();
    }

    private boolean isRow(List<String> cells) {
        return cells.size() == grid.columns() && cells.stream().noneMatch(cell -> cell.contains(" "));
    }

    /** Splits at delimiters, and drops the blank fields outside a frame. Underscores may underline a stone. */
    private static List<String> fields(String row, int before, int after) {
        List<String> fields = Stream.of(DELIMITER.split(row, -1))
                .map(field -> field.replaceAll("\\h", " ").strip())
                .map(field -> UNDERLINED_OR_MARKED.matcher(field).matches() ? field.replaceAll("[_()]", "") : field)
                .toList();
        int end = fields.size() - after;
        boolean framed = before <= end
                && String.join("", fields.subList(0, before)).isEmpty()
                && String.join("", fields.subList(end, fields.size())).isEmpty();
        return framed ? fields.subList(before, end) : List.of();
    }

    /** All cells in one line, with bars or spaces between them. */
    private Optional<List<String>> oneLine(List<String> lines) {
        return lines.size() != 1 || lines.get(0).matches(".*[,;\\t].*")
                ? Optional.empty()
                : Stream.of(fields(lines.get(0), 0, 0), CompactRows.pieces(SPACES, lines.get(0)))
                        .filter(cells -> cells.size() == grid.size())
                        .findFirst();
    }
}
