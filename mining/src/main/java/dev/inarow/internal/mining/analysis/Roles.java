package dev.inarow.internal.mining.analysis;

import static dev.inarow.internal.text.Wording.count;
import static dev.inarow.internal.text.Wording.quote;

import dev.inarow.game.Game;
import dev.inarow.input.InputException;
import dev.inarow.internal.mining.table.Column;
import dev.inarow.internal.mining.table.Heading;
import dev.inarow.internal.mining.table.Heading.Use;
import dev.inarow.internal.mining.table.Ranges;
import dev.inarow.internal.mining.table.Table;
import dev.inarow.internal.mining.table.Warnings;
import dev.inarow.internal.text.Wording;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Picks the class, the inputs and the rows of a table. What the user leaves null is found out. */
public record Roles(
        @Nullable String className,
        List<String> ignored,
        @Nullable Game game) {
    public static final Roles DEFAULT = new Roles(null, List.of(), null);

    private static final int MAX_CLASSES = 100;
    /** In a shorter table, categories may well be all different. */
    private static final int FEWEST_NAMES = 12;

    public Examples from(Table table, Warnings warnings) {
        List<Column> unwanted =
                ignored.stream().flatMap(name -> table.find(name).stream()).toList();
        Column target = target(table, unwanted, warnings);
        List<Column> others = table.columns().stream()
                .filter(column -> !column.equals(target))
                .toList();
        Boards boards = Boards.among(others, unwanted, target, table.lines(), game, warnings)
                .orElse(null);
        List<Column> named =
                boards == null ? others : others.stream().map(boards::asCell).toList();
        List<Heading> left =
                ignored.stream().map(name -> headingOf(name, table, named)).toList();
        int[] rows = labelledRows(target, table.lines(), warnings);
        List<Integer> lines = Arrays.stream(rows).mapToObj(table.lines()::get).toList();
        List<Column> inputs = new ArrayList<>();
        for (Column column : named) {
            if (!left.contains(column.heading())) {
                usable(column.only(rows), lines, warnings).ifPresent(inputs::add);
            }
        }
        if (inputs.isEmpty()) {
            throw new InputException("No column is left to learn from, beside the class " + quote(target.name()) + ".");
        }
        return new Examples(inputs, target.only(rows), lines, boards);
    }

    /** The file's own names come before those of the cells. */
    private static Heading headingOf(String name, Table table, List<Column> named) {
        return table.find(name)
                .or(() -> named.stream()
                        .filter(column -> column.name().equalsIgnoreCase(name))
                        .findFirst())
                .orElseThrow(() -> noSuchColumn(name, table))
                .heading();
    }

    private Column target(Table table, List<Column> unwanted, Warnings warnings) {
        Column target = className == null
                ? unnamedTarget(table, unwanted, warnings)
                : table.find(className).orElseThrow(() -> noSuchColumn(String.valueOf(className), table));
        int classes = target.values().size();
        if (unwanted.contains(target)) {
            throw new InputException("Column " + quote(target.name()) + " cannot be both the class and ignored.");
        }
        if (classes == 0 || classes > MAX_CLASSES || namesTheRows(target)) {
            throw new InputException("The class column " + quote(target.name()) + " has " + count(classes, "value")
                    + ", but it needs from 1 to " + MAX_CLASSES + " that rows share; name another with --class.");
        }
        if (classes == 1) {
            warnings.add("Every row has the same " + quote(target.name()) + ", so there is nothing to learn;"
                    + " --class names another column.");
        }
        return target;
    }

    private static Column unnamedTarget(Table table, List<Column> unwanted, Warnings warnings) {
        List<Column> used = table.columns().stream()
                .filter(column -> !unwanted.contains(column) && column.heading().use() != Use.UNUSED)
                .toList();
        List<Column> outputs = used.stream()
                .filter(column -> column.heading().use() == Use.OUTPUT)
                .toList();
        if (outputs.size() > 1) {
            throw new InputException(
                    "The file marks " + outputs.size() + " columns as output; choose one with --class.");
        }
        if (outputs.size() == 1) {
            return outputs.get(0);
        }
        if (used.isEmpty()) {
            throw new InputException("Every column is ignored or marked as unused.");
        }
        Column last = used.get(used.size() - 1);
        table.find("class")
                .filter(column -> used.contains(column) && !column.equals(last))
                .ifPresent(column -> warnings.add("The last column, " + quote(last.name())
                        + ", is taken as the class; --class " + column.name() + " takes the one of that name."));
        return last;
    }

    private static int[] labelledRows(Column target, List<Integer> lines, Warnings warnings) {
        warnings.addRows(
                "Left out for want of a class",
                IntStream.range(0, target.rows())
                        .filter(row -> target.code(row) == Column.MISSING)
                        .mapToObj(lines::get)
                        .toList());
        return IntStream.range(0, target.rows())
                .filter(row -> target.code(row) != Column.MISSING)
                .toArray();
    }

    private static Optional<Column> usable(Column column, List<Integer> lines, Warnings warnings) {
        String flaw = "the file does not mark it as an input";
        if (column.heading().use() == Use.INPUT) {
            Column categories = Ranges.cut(column, lines, warnings);
            int values = categories.values().size();
            if (values > 0 && !namesTheRows(categories)) {
                return Optional.of(categories);
            }
            flaw = values == 0 ? "it is empty" : "nearly every row has a value of its own";
        }
        warnings.add("Column " + quote(column.name()) + " is left out, because " + flaw + ".");
        return Optional.empty();
    }

    private static boolean namesTheRows(Column column) {
        int values = column.values().size();
        return values > FEWEST_NAMES && 10L * values >= 9L * column.rows();
    }

    private static InputException noSuchColumn(String name, Table table) {
        List<String> names = table.columns().stream().map(Column::name).toList();
        return new InputException("There is no column " + quote(name)
                + Wording.nearest(name, names)
                        .map(near -> "; did you mean " + quote(near) + "?")
                        .orElse("; give a name from the header, or a number from 1 to " + names.size() + "."));
    }
}
