package dev.inarow.cli;

import dev.inarow.input.InputException;
import dev.inarow.internal.board.Rules;
import dev.inarow.internal.heuristic.mcts.Uct;
import dev.inarow.internal.heuristic.playout.PlayoutRate;
import dev.inarow.internal.notation.SpecReader;
import dev.inarow.internal.runtime.budget.BudgetMeter;
import dev.inarow.job.Budget;
import dev.inarow.report.PlayoutReport;
import dev.inarow.terminal.Terminal;
import java.time.Duration;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Measures how many games of some kind one thread plays in a second. */
abstract class RateCommand implements Subcommand {
    @Command(
            description = "Measure how many uniformly random games one thread plays in a second.",
            footerHeading = "%nExamples:%n",
            footer = {
                "  inarow bench playouts connect4",
                "  inarow bench playouts ultimate --games 100k --seed 7 --json"
            })
    static final class Playouts extends RateCommand {
        Playouts(Terminal terminal) {
            super(terminal);
        }

        @Override
        PlayoutReport measure(Rules rules, long seed, Duration time, long games, BudgetMeter meter) {
            return new PlayoutReport("random games", PlayoutRate.measure(rules, seed, time, games, meter));
        }
    }

    @Command(
            description = {
                "Measure how many simulations of plain Monte Carlo tree search one thread runs in a second.",
                "Each search has 10,000 from the start, with one random game each and no proofs."
            },
            footerHeading = "%nExamples:%n",
            footer = {"  inarow bench mcts connect4", "  inarow bench mcts gomoku --games 100k --json"})
    static final class Simulations extends RateCommand {
        Simulations(Terminal terminal) {
            super(terminal);
        }

        @Override
        PlayoutReport measure(Rules rules, long seed, Duration time, long games, BudgetMeter meter) {
            return new PlayoutReport("simulations", Uct.rate(rules, seed, time, games, meter));
        }
    }

    private static final Duration DEFAULT_TIME = Duration.ofSeconds(2);
    private static final Duration NO_LIMIT = Duration.ofNanos(Long.MAX_VALUE);

    @Parameters(paramLabel = "GAME", description = GameNames.HELP, completionCandidates = GameNames.class)
    private String spec = "";

    @Option(
            names = "--time",
            paramLabel = "TIME",
            converter = Quantities.Time.class,
            description = "How long to play (default: 2s).")
    private @Nullable Duration time;

    @Option(
            names = "--games",
            paramLabel = "N",
            converter = Quantities.Count.class,
            description = "Play this many games instead, so that the results repeat.")
    private long games = Long.MAX_VALUE;

    @Option(names = "--seed", paramLabel = "N", description = "Default: 1.")
    private long seed = 1;

    @Mixin
    private final Output output;

    private final Terminal terminal;

    RateCommand(Terminal terminal) {
        this.terminal = terminal;
        output = new Output(terminal);
    }

    abstract PlayoutReport measure(Rules rules, long seed, Duration time, long games, BudgetMeter meter);

    @Override
    public ExitCode run() {
        if (games < 1) {
            throw new InputException("--games must be 1 or more.");
        }
        Duration limit = time != null ? time : games == Long.MAX_VALUE ? DEFAULT_TIME : NO_LIMIT;
        if (limit.isZero()) {
            throw new InputException("The time must be more than zero.");
        }
        BudgetMeter meter = new BudgetMeter(Budget.standard(), terminal.monitor());
        return terminal.finishing(() -> {
            output.print(measure(SpecReader.read(spec), seed, limit, games, meter));
            return ExitCode.ANSWERED;
        });
    }
}
