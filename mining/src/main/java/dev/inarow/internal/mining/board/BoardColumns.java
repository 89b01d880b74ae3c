package dev.inarow.internal.mining.board;

import static dev.inarow.internal.text.Wording.count;

import dev.inarow.game.Cell;
import dev.inarow.game.Game;
import dev.inarow.input.InputException;
import dev.inarow.internal.mining.table.Column;
import dev.inarow.internal.mining.table.StepCounter;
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
public record BoardColumns(Game game, List<Column> cells) {
    static final String EMPTY = "b";

    private static final Set<String> STONES = Set.of("x", "o");
    private static final Set<String> EMPTIES = Set.of(EMPTY, ".", "_", "-", "blank", "empty");
    private static final Pattern CELL_NAME = Pattern.compile("(?i)[a-z]{1,2}\\d[\\d.]*");
    private static final int MIN_CELLS = 9;

    /** Tries the game asked for, or else each named game, and warns of the rows that break its rules. */
    public static Optional<BoardColumns> among(
            List<Column> columns,
            List<Column> ignored,
            Column target,
            List<Integer> lines,
            @Nullable Game asked,
            StepCounter steps,
            Warnings warnings) {
        List<Column> marks = columns.stream().filter(BoardColumns::holdsMarks).toList();
        if (asked == null && (marks.size() < MIN_CELLS || marks.stream().noneMatch(BoardColumns::holdsStone))) {
            return Optional.empty();
        }
        List<Column> wanted = marks.stream()
                .filter(column -> !ignored.contains(column) && !column.values().isEmpty())
                .toList();
        for (Game game : asked != null
                ? List.of(asked)
                : Game.names().stream().map(Game::of).toList()) {
            Optional<BoardColumns> boards =
                    byName(game, marks).or(() -> byPlace(game, marks)).or(() -> byPlace(game, wanted));
            if (boards.isPresent() && (asked != null || game.boards().isEmpty())) {
                BoardAudit audit = new BoardAudit(boards.get(), target, lines, steps);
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
    public Column asCell(Column column) {
        return cells.stream()
                .filter(cell -> cell.heading().equals(column.heading()))
                .findFirst()
                .orElse(column);
    }

    private static boolean holdsStone(Column column) {
        return column.values().stream().anyMatch(value -> STONES.contains(lower(value)));
    }

    /** Tells whether at least nine in ten of the values are stones or marks for an empty cell. */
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
    private static Optional<BoardColumns> byName(Game game, List<Column> marks) {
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
    private static Optional<BoardColumns> byPlace(Game game, List<Column> marks) {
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
    private static BoardColumns named(Game game, List<Column> cells) {
        boolean marksEmpties = cells.stream()
                .flatMap(cell -> cell.values().stream())
                .anyMatch(value -> EMPTIES.contains(lower(value)));
        return new BoardColumns(
                game,
                game.cells().stream()
                        .map(cell -> withCellName(cells.get(cell.index()), cell, marksEmpties))
                        .toList());
    }

    private static Column withCellName(Column column, Cell cell, boolean marksEmpties) {
        return column.respelled(cell.toString(), code -> {
            if (code == Column.MISSING) {
                return marksEmpties ? null : EMPTY;
            }
            String value = lower(column.values().get(code));
            return EMPTIES.contains(value) ? EMPTY : value;
        });
    }

    private static String lower(String text) {
        return text.toLowerCase(Locale.ROOT);
    }
}
