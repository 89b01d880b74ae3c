package dev.inarow.internal.mining.analysis;

import static dev.inarow.internal.text.Wording.count;

import dev.inarow.game.Cell;
import dev.inarow.game.Game;
import dev.inarow.input.InputException;
import dev.inarow.internal.mining.table.Column;
import dev.inarow.internal.mining.table.Warnings;
import dev.inarow.internal.notation.NamedGames;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A table's rows seen as boards of a game. The columns are in the order of the game's cells, and named for them. */
public record Boards(Game game, List<Column> cells) {
    static final String EMPTY = "b";

    private static final Set<String> STONES = Set.of("x", "o");
    private static final Set<String> EMPTIES = Set.of(EMPTY, ".", "_", "-", "blank", "empty");
    private static final Pattern CELL_NAME = Pattern.compile("(?i)[a-z]{1,2}\\d[\\d.]*");
    private static final int FEWEST_CELLS = 9;

    /** Tries the game asked for, or else each named game, and warns of the rows that break its rules. */
    static Optional<Boards> among(
            List<Column> columns,
            List<Column> ignored,
            Column target,
            List<Integer> lines,
            @Nullable Game asked,
            Warnings warnings) {
        List<Column> marks = columns.stream().filter(Boards::holdsMarks).toList();
        if (asked == null && marks.size() < FEWEST_CELLS) {
            return Optional.empty();
        }
        List<Column> wanted = marks.stream()
                .filter(column -> !ignored.contains(column) && !column.values().isEmpty())
                .toList();
        for (Game game : asked != null
                ? List.of(asked)
                : Game.names().stream().map(Game::of).toList()) {
            Optional<Boards> boards =
                    byName(game, marks).or(() -> byPlace(game, marks)).or(() -> byPlace(game, wanted));
            if (boards.isPresent() && (asked != null || game.boards().isEmpty())) {
                Audit audit = new Audit(boards.get(), target, lines);
                if (asked != null || audit.isPlausible()) {
                    audit.report(warnings);
                    return boards;
                }
            }
        }
        if (asked != null) {
            throw new InputException(
                    asked.spec() + " has " + count(asked.cells().size(), "cell") + ", but the table has "
                            + count(marks.size(), "column") + " of x, o and b beside the class.");
        }
        warnings.add(
                marks.size() + " columns look like a board, but not that of a named game; --game says which it is.");
        return Optional.empty();
    }

    /** Names the game as people do, where it has a name. */
    public String name() {
        return NamedGames.nameOf(game.spec());
    }

    /** Returns the column under its cell's name, or as it is if it is no cell. */
    Column asCell(Column column) {
        return cells.stream()
                .filter(cell -> cell.heading().equals(column.heading()))
                .findFirst()
                .orElse(column);
    }

    /** A slip here and there does not make a column any less a cell. */
    private static boolean holdsMarks(Column column) {
        int[] counts = column.counts();
        int strays = IntStream.range(0, counts.length)
                .filter(code -> !STONES.contains(lower(column.values().get(code))))
                .filter(code -> !EMPTIES.contains(lower(column.values().get(code))))
                .map(code -> counts[code])
                .sum();
        return 10L * strays <= IntStream.of(counts).sum();
    }

    /** A larger board has all the names of a smaller one, so none may be left over. */
    private static Optional<Boards> byName(Game game, List<Column> marks) {
        if (marks.stream()
                        .filter(column -> CELL_NAME.matcher(column.name()).matches())
                        .count()
                != game.cells().size()) {
            return Optional.empty();
        }
        List<Column> cells = game.cells().stream()
                .flatMap(cell -> marks.stream()
                        .filter(column -> column.name().equalsIgnoreCase(cell.toString()))
                        .limit(1))
                .toList();
        return cells.size() == game.cells().size() ? Optional.of(named(game, cells)) : Optional.empty();
    }

    /** UCI's order: column by column from the bottom under gravity, and otherwise as one reads, layer by layer. */
    private static Optional<Boards> byPlace(Game game, List<Column> marks) {
        if (marks.size() != game.cells().size()) {
            return Optional.empty();
        }
        int layer = game.shape().get(0) * game.shape().get(1);
        Comparator<Cell> order = game.hasGravity()
                ? Comparator.comparingInt(Cell::column)
                : Comparator.<Cell>comparingInt(cell -> cell.index() / layer).thenComparingInt(cell -> -cell.row());
        List<Cell> listed = game.cells().stream().sorted(order).toList();
        return Optional.of(named(
                game,
                IntStream.range(0, marks.size())
                        .boxed()
                        .sorted(Comparator.comparingInt(
                                place -> listed.get(place).index()))
                        .map(marks::get)
                        .toList()));
    }

    /** Where a table has no mark for an empty cell, it leaves the cell blank. */
    private static Boards named(Game game, List<Column> cells) {
        boolean marksEmpties = cells.stream()
                .flatMap(cell -> cell.values().stream())
                .anyMatch(value -> EMPTIES.contains(lower(value)));
        return new Boards(
                game,
                game.cells().stream()
                        .map(cell -> cells.get(cell.index())
                                .respelled(
                                        cell.toString(),
                                        value -> (value.isEmpty() ? !marksEmpties : EMPTIES.contains(lower(value)))
                                                ? EMPTY
                                                : lower(value)))
                        .toList());
    }

    private static String lower(String text) {
        return text.toLowerCase(Locale.ROOT);
    }
}
