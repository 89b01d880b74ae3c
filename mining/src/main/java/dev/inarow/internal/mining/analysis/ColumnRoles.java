package dev.inarow.internal.mining.analysis;

import static dev.inarow.internal.text.Wording.quote;

import dev.inarow.game.Game;
import dev.inarow.input.InputException;
import dev.inarow.internal.mining.board.BoardColumns;
import dev.inarow.internal.mining.learner.Examples;
import dev.inarow.internal.mining.table.Column;
import dev.inarow.internal.mining.table.Heading;
import dev.inarow.internal.mining.table.Heading.Use;
import dev.inarow.internal.mining.table.Numerals;
import dev.inarow.internal.mining.table.StepCounter;
import dev.inarow.internal.mining.table.Table;
import dev.inarow.internal.mining.table.Warnings;
import dev.inarow.internal.text.Figures;
import dev.inarow.internal.text.Wording;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Picks the class, the inputs and the rows of a table. What the user leaves null is found out. */
public record ColumnRoles(
        @Nullable String className,
        List<String> ignored,
        @Nullable Game game) {
    public static final ColumnRoles DEFAULT = new ColumnRoles(null, List.of(), null);

    /** The examples, and the board that their columns form, if they form one. */
    public record Selection(Examples examples, Optional<BoardColumns> boards) {}

    public Selection select(Table table, StepCounter steps, Warnings warnings) {
        List<Column> unwanted =
                ignored.stream().flatMap(name -> table.find(name).stream()).toList();
        Column chosen = target(table, unwanted, warnings);
        Column target = ClassColumn.of(chosen, table.lines(), steps, warnings);
        List<Column> others = table.columns().stream()
                .filter(column -> !column.equals(chosen))
                .toList();
        Optional<BoardColumns> boards =
                BoardColumns.among(others, unwanted, target, table.lines(), game, steps, warnings);
        List<Column> named =
                boards.map(board -> others.stream().map(board::asCell).toList()).orElse(others);
        List<Heading> leftOut =
                ignored.stream().map(name -> headingOf(name, table, named)).toList();
        int[] rows = usableRows(table, target, warnings);
        List<Integer> lines = Arrays.stream(rows).mapToObj(table.lines()::get).toList();
        List<Column> inputs = new ArrayList<>();
        for (Column column : named) {
            if (!leftOut.contains(column.heading())) {
                steps.add(rows.length);
                asInput(column.only(rows), lines, steps, warnings).ifPresent(inputs::add);
            }
        }
        if (inputs.isEmpty()) {
            throw new InputException("No column is left to learn from, beside the class " + quote(target.name()) + ".");
        }
        List<Double> weights =
                Arrays.stream(rows).mapToObj(table.weights()::get).toList();
        if (weights.stream().anyMatch(weight -> weight != 1)) {
            warnings.add("Rows count by their weights, which add up to "
                    + Figures.rows(
                            weights.stream().mapToDouble(Double::doubleValue).sum()) + ".");
        }
        return new Selection(new Examples(inputs, target.only(rows), lines, weights), boards);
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
        if (unwanted.contains(target)) {
            throw new InputException("Column " + quote(target.name()) + " cannot be both the class and ignored.");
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

    private static int[] usableRows(Table table, Column target, Warnings warnings) {
        IntPredicate unlabelled = row -> target.code(row) == Column.MISSING;
        IntPredicate weightless = row -> table.weights().get(row) == 0;
        warnings.addRows("Left out for want of a class", linesWhere(unlabelled, table));
        warnings.addRows("Left out for a weight of 0", linesWhere(weightless, table));
        int[] rows = IntStream.range(0, target.rows())
                .filter(unlabelled.or(weightless).negate())
                .toArray();
        if (rows.length == 0) {
            throw new InputException("No row has both a class and a weight above 0.");
        }
        return rows;
    }

    private static List<Integer> linesWhere(IntPredicate test, Table table) {
        return IntStream.range(0, table.lines().size())
                .filter(test)
                .mapToObj(table.lines()::get)
                .toList();
    }

    private static Optional<Column> asInput(Column written, List<Integer> lines, StepCounter steps, Warnings warnings) {
        if (written.heading().use() != Use.INPUT) {
            return leaveOut(written, "the file does not mark it as an input", warnings);
        }
        Column column = Numerals.read(written, lines, steps, warnings);
        if (column.values().isEmpty()) {
            return leaveOut(column, "it is empty", warnings);
        }
        if (column.isNumeric() ? RowIdentifiers.areSerialNumbers(column) : RowIdentifiers.areNearlyUnique(column)) {
            if (column.heading().type() != Heading.Type.NUMBER) {
                return leaveOut(column, "nearly every row has a value of its own", warnings);
            }
            warnings.add("Column " + quote(column.name()) + " is used as declared, but it seems to number the rows,"
                    + " which gives away the class of a sorted file; --ignore leaves it out.");
        }
        return Optional.of(column.sorted());
    }

    private static Optional<Column> leaveOut(Column column, String reason, Warnings warnings) {
        warnings.add("Column " + quote(column.name()) + " is left out, because " + reason + ".");
        return Optional.empty();
    }

    private static InputException noSuchColumn(String name, Table table) {
        List<String> names = table.columns().stream().map(Column::name).toList();
        return new InputException("There is no column " + quote(name)
                + Wording.nearest(name, names)
                        .map(near -> "; did you mean " + quote(near) + "?")
                        .orElse("; give a name from the header, or a number from 1 to " + names.size() + "."));
    }
}
