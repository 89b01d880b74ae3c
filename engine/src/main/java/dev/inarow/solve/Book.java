package dev.inarow.solve;

import dev.inarow.game.Game;
import dev.inarow.input.InputException;
import dev.inarow.internal.bridge.Bridge;
import dev.inarow.internal.runtime.budget.BudgetMeter;
import dev.inarow.internal.runtime.tasks.ClusterScope;
import dev.inarow.internal.runtime.tasks.TaskExecutor;
import dev.inarow.internal.solver.book.BookJob;
import dev.inarow.internal.solver.book.ScoreTable;
import dev.inarow.job.Budget;
import dev.inarow.job.Monitor;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;

/** The exact value and distance of every position of a game up to some ply. Immutable and thread-safe. */
public final class Book {
    private static final Map<String, Book> BUNDLED = new ConcurrentHashMap<>();

    private final ScoreTable table;

    private Book(ScoreTable table) {
        this.table = table;
    }

    /**
     * Opens a file that {@link #build} wrote.
     *
     * @throws InputException if it is not a book, or is damaged
     */
    public static Book read(Path file) throws IOException {
        return new Book(ScoreTable.unpack(ScoreTable.BOOK, ScoreTable.BOOK.read(file), file.toString()));
    }

    /**
     * Solves every position up to {@code ply} and writes the book to {@code file}. Meanwhile the work is saved every few
     * seconds under that name plus {@code .part}, and a later call goes on from there.
     *
     * @return the book, or nothing if the job was cancelled or its budget ran out
     * @throws InputException if the book would be too large, or would replace anything but a book of this game that goes no deeper
     */
    public static Optional<Book> build(Game game, int ply, Path file, Budget budget, Monitor monitor)
            throws IOException {
        try (TaskExecutor cluster = ClusterScope.connect().orElse(null)) {
            BookJob job = new BookJob(Bridge.rulesOf(game), ply, file, new BudgetMeter(budget, monitor));
            return (cluster == null ? job.run(budget.memory(), budget.threads()) : job.run(budget.memory(), cluster))
                    .map(Book::new);
        }
    }

    /** Returns the book that ships in the jar for this game, if one does. */
    static Optional<Book> bundled(Game game) {
        return Optional.ofNullable(BUNDLED.computeIfAbsent(
                game.spec(),
                spec -> Bundle.open(game, ScoreTable.BOOK)
                        .map(contents -> new Book(ScoreTable.unpack(ScoreTable.BOOK, contents, spec)))
                        .orElse(null)));
    }

    public Game game() {
        return Game.of(table.rules().spec());
    }

    /** Returns the last ply that the book covers. */
    public int ply() {
        return table.ply();
    }

    /** Counts the unfinished positions in the book, symmetric twins as one. */
    public int positionCount() {
        return table.count();
    }

    ScoreTable table() {
        return table;
    }
}
