package dev.inarow.cli;

import dev.inarow.game.Game;
import dev.inarow.internal.solver.book.ScoreTable;
import dev.inarow.report.BookReport;
import dev.inarow.solve.Book;
import dev.inarow.terminal.Terminal;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Optional;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        description = {
            "Solve every opening up to some ply, and store the answers.",
            "The work is saved in FILE.part as it goes. After any stop, the same command goes on from there."
        },
        footerHeading = "%nExamples:%n",
        footer = {
            "  inarow book mnk:6,5,4,gravity --ply 4 --out 6x5.book",
            "  inarow solve mnk:6,5,4,gravity 33 --book 6x5.book"
        })
final class BookCommand implements Subcommand {
    @Parameters(paramLabel = "GAME", description = GameNames.HELP, completionCandidates = GameNames.class)
    private String spec = "";

    @Option(names = "--ply", required = true, paramLabel = "N", description = "Cover positions of up to N moves.")
    private int ply;

    @Option(names = "--out", required = true, paramLabel = "FILE", description = "Where to write the book.")
    private Path file = Path.of("");

    @Mixin
    private final SparkOptions spark = new SparkOptions();

    @Mixin
    private final BudgetOptions budget = new BudgetOptions();

    @Mixin
    private final ForceOption force = new ForceOption();

    @Mixin
    private final Output output;

    private final Terminal terminal;

    BookCommand(Terminal terminal) {
        this.terminal = terminal;
        output = new Output(terminal);
    }

    @Override
    public ExitCode run() {
        return terminal.finishing(() -> {
            long start = System.nanoTime();
            try (ForceOption.Claims claims = force.claims()) {
                claims.add(file, ScoreTable.BOOK);
                Optional<Book> book = spark.run(
                        terminal, () -> Book.build(Game.of(spec), ply, file, budget.budget(), terminal.monitor()));
                output.print(new BookReport(book.orElse(null), file, Duration.ofNanos(System.nanoTime() - start)));
                return ExitCode.answeredIf(book.isPresent());
            } catch (IOException failure) {
                throw FileProblems.cannot("write", file, failure);
            }
        });
    }
}
