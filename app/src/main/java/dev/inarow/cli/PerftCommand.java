package dev.inarow.cli;

import dev.inarow.batch.Positions;
import dev.inarow.game.Game;
import dev.inarow.game.Position;
import dev.inarow.input.InputException;
import dev.inarow.job.Budget;
import dev.inarow.report.PerftReport;
import dev.inarow.solve.Perft;
import dev.inarow.terminal.Terminal;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        description = "Count the move sequences of each length, to test another referee against.",
        footerHeading = "%nExamples:%n",
        footer = {"  inarow perft connect4 8", "  inarow perft ultimate 4 e5 e4 --json"})
final class PerftCommand implements Subcommand {
    private static final int MAX_DEPTH = 65_536;

    @Parameters(index = "0", paramLabel = "GAME", description = GameNames.HELP, completionCandidates = GameNames.class)
    private String spec = "";

    @Parameters(index = "1", paramLabel = "DEPTH", description = "The greatest length.")
    private int depth;

    @Parameters(index = "2..*", paramLabel = "MOVES", description = "Count from the position after these moves.")
    private List<String> moves = new ArrayList<>();

    @Option(names = "--board", paramLabel = "BOARD", description = "Start from this board, rows from the top.")
    private @Nullable String diagram;

    @Mixin
    private final NotationOptions notation = new NotationOptions();

    @Mixin
    private final LimitOptions limits = new LimitOptions();

    @Mixin
    private final Output output;

    private final Terminal terminal;

    PerftCommand(Terminal terminal) {
        this.terminal = terminal;
        output = new Output(terminal);
    }

    @Override
    public ExitCode run() {
        Game game = Game.of(spec);
        if (depth < 1 || depth > MAX_DEPTH) {
            throw new InputException("The depth must be from 1 to " + MAX_DEPTH + ", not " + depth + ".");
        }
        Position position = Positions.read(notation.readerOf(game), diagram, String.join(" ", moves));
        Budget budget = limits.budget();
        return terminal.finishing(() -> {
            long start = System.nanoTime();
            List<Long> counts = Perft.counts(position, depth, budget, terminal.monitor());
            PerftReport report = new PerftReport(counts, depth, Duration.ofNanos(System.nanoTime() - start));
            output.print(report);
            return ExitCode.answeredIf(report.isComplete());
        });
    }
}
