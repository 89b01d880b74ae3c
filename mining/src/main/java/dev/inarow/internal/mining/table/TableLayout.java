package dev.inarow.internal.mining.table;

import static dev.inarow.internal.text.Wording.count;
import static dev.inarow.internal.text.Wording.quote;
import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;

import dev.inarow.input.InputException;
import dev.inarow.internal.mining.table.Heading.Use;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Finds the table among a file's lines: under any titles, the header, ESX's types and uses, then the data. */
final class TableLayout {
    private static final Map<String, Heading.Type> ESX_TYPES =
            Map.of("C", Heading.Type.CATEGORY, "R", Heading.Type.NUMBER);
    private static final Map<String, Use> ESX_USES =
            Map.of("I", Use.INPUT, "O", Use.OUTPUT, "U", Use.UNUSED, "D", Use.UNUSED);
    private static final Line ABSENT = new Line(0, List.of());

    private final FieldGrid grid;
    private final StepCounter steps;
    private final Warnings warnings;
    private final int width;
    private List<Line> rest;

    private TableLayout(FieldGrid grid, StepCounter steps, Warnings warnings) {
        this.steps = steps;
        this.grid = grid;
        this.warnings = warnings;
        rest = grid.lines();
        width = commonestWidth(rest);
    }

    static Table arrange(FieldGrid grid, @Nullable Boolean hasHeader, StepCounter steps, Warnings warnings) {
        if (grid.lines().isEmpty()) {
            throw new InputException("The file is empty.");
        }
        return new TableLayout(grid, steps, warnings).table(hasHeader);
    }

    /** Empty columns at the end do not count, since some lines may have them and others not. */
    private static int commonestWidth(List<Line> lines) {
        int commonest = lines.stream()
                .filter(line -> line.fields().size() > 1)
                .collect(groupingBy(line -> line.fields().size(), counting()))
                .entrySet()
                .stream()
                .max(Map.Entry.<Integer, Long>comparingByValue().thenComparing(Map.Entry.comparingByKey()))
                .orElseThrow(() -> new InputException("The file has one column, but mining needs two or more,"
                        + " apart by commas, semicolons, tabs, bars or spaces."))
                .getKey();
        return lines.stream()
                .filter(line -> line.fields().size() == commonest)
                .mapToInt(Line::usedWidth)
                .reduce(0, Math::max);
    }

    private Table table(@Nullable Boolean hasHeader) {
        while (rest.size() > 1 && isTitle()) {
            Line title = take();
            warnings.add("Line " + title.number() + " is passed over as a title: "
                    + quote(String.join(" ", title.filled())) + ".");
        }
        boolean named = hasHeader != null ? hasHeader : isEsx(1) || (!isEsx(0) && votes(0).favourHeader());
        Line names = named ? checked(take()) : ABSENT;
        boolean esx = isEsx(0);
        Line types = esx ? checked(take()) : ABSENT;
        Line uses = esx ? checked(take()) : ABSENT;
        List<Line> rows = rows(names);
        return new Table(
                headings(names, types, uses, rows).stream()
                        .map(heading -> column(heading, rows))
                        .toList(),
                rows.stream().map(Line::number).toList(),
                Collections.nCopies(rows.size(), 1.0));
    }

    private Column column(Heading heading, List<Line> rows) {
        ColumnBuilder fields = new ColumnBuilder();
        for (Line row : rows) {
            steps.add(1);
            String field = row.field(heading.index());
            if (Line.isValue(field)) {
                fields.add(field);
            } else {
                fields.addMissing();
            }
        }
        Column written = fields.build(heading);
        if (written.values().stream().allMatch(value -> value.equals(lower(value)))) {
            return written;
        }
        Map<String, String> spellings = new HashMap<>();
        List<String> merged = written.values().stream()
                .map(value -> spelling(value, spellings))
                .toList();
        Column column = written.respelled(heading.name(), code -> code == Column.MISSING ? null : merged.get(code));
        if (column.values().size() < merged.size()) {
            warnings.add("In column " + quote(heading.name()) + ", values that differ only in case count as one.");
        }
        return column;
    }

    /** The first spelling stands for all, except that spreadsheets put true and false in capitals unasked. */
    private static String spelling(String value, Map<String, String> spellings) {
        String lower = lower(value);
        return lower.equals("true") || lower.equals("false")
                ? lower
                : spellings.computeIfAbsent(lower, unused -> value);
    }

    private boolean isTitle() {
        Line line = rest.get(0);
        int filled = line.filled().size();
        if (!fits(line)) {
            return isComment(line) || filled <= Math.max(2, width / 2);
        }
        if (isEsx(0) || isEsx(1) || votes(0).data() > 0) {
            return false;
        }
        boolean aboveHeader =
                rest.size() > 2 && new HashSet<>(line.filled()).size() < width && votes(1).header() == width;
        return 2 * filled <= width || aboveHeader;
    }

    private static boolean isComment(Line line) {
        return line.field(0).startsWith("#") || line.field(0).startsWith("```");
    }

    private boolean isEsx(int first) {
        return rest.size() > first + 1
                && holdsOnly(rest.get(first), ESX_TYPES.keySet())
                && holdsOnly(rest.get(first + 1), ESX_USES.keySet());
    }

    private static boolean holdsOnly(Line line, Set<String> letters) {
        return line.filled().stream().allMatch(field -> letters.contains(upper(field)));
    }

    private HeaderVotes votes(int line) {
        return HeaderVotes.on(rest.get(line), rest.subList(line + 1, rest.size()), width);
    }

    private List<Line> rows(Line names) {
        List<Line> rows = new ArrayList<>();
        List<Integer> passed = new ArrayList<>();
        for (Line line : rest) {
            if (line.fields().equals(names.fields()) || (!fits(line) && isComment(line))) {
                passed.add(line.number());
            } else {
                rows.add(checked(line));
            }
        }
        warnings.addRows("Passed over as a comment or a repeat of the header", passed);
        return rows;
    }

    private List<Heading> headings(Line names, Line types, Line uses, List<Line> rows) {
        List<Heading> headings = new ArrayList<>();
        Set<String> taken = new HashSet<>();
        for (int i = 0; i < width; i++) {
            int index = i;
            String name = names.field(i).isEmpty() ? "column" + (i + 1) : names.field(i);
            if (!names.field(i).isEmpty()
                    || rows.stream().anyMatch(row -> !row.field(index).isEmpty())) {
                headings.add(new Heading(
                        i,
                        taken.add(upper(name)) ? name : name + "#" + (i + 1),
                        ESX_TYPES.getOrDefault(upper(types.field(i)), Heading.Type.UNSTATED),
                        ESX_USES.getOrDefault(upper(uses.field(i)), Use.INPUT),
                        grid.points().apply(i)));
            }
        }
        return headings;
    }

    private boolean fits(Line line) {
        return line.fields().size() >= width && line.usedWidth() <= width;
    }

    private Line checked(Line line) {
        if (!fits(line)) {
            throw new InputException("Line " + line.number() + " has "
                    + count(line.fields().size(), "field") + ", but the table has " + count(width, "column") + ".");
        }
        return line;
    }

    private Line take() {
        Line first = rest.get(0);
        rest = rest.subList(1, rest.size());
        return first;
    }

    private static String lower(String text) {
        return text.toLowerCase(Locale.ROOT);
    }

    private static String upper(String text) {
        return text.toUpperCase(Locale.ROOT);
    }
}
