package dev.inarow.cli;

import dev.inarow.game.Game;
import dev.inarow.input.InputException;
import dev.inarow.odds.Odds;
import dev.inarow.report.OddsPicture;
import dev.inarow.report.OddsReport;
import dev.inarow.terminal.Terminal;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        description = "Say how likely X is to win, under each thing that this can mean.",
        footerHeading = "%nExamples:%n",
        footer = {
            "  inarow odds tictactoe --x-at-least 0.6",
            "  inarow odds tictactoe --agents perfect random",
            "  inarow odds connect4 --samples 1m"
        })
final class OddsCommand implements Subcommand {
    @Parameters(paramLabel = "GAME", description = GameNames.HELP, completionCandidates = GameNames.class)
    private String spec = "";

    @Option(
            names = "--x-at-least",
            paramLabel = "SHARE",
            converter = Quantities.Share.class,
            description = "Say under each whether X wins this often, such as 0.6 or 60%%.")
    private @Nullable BigDecimal bound;

    @Option(
            names = "--agents",
            arity = "2",
            paramLabel = "AGENT",
            description = "Also between these agents, as X and O, such as perfect and random.")
    private List<String> agents = new ArrayList<>();

    @Option(
            names = "--samples",
            paramLabel = "N",
            converter = Quantities.Count.class,
            description = "Draws for what cannot be counted (default: 200k).")
    private @Nullable Long samples;

    @Option(names = "--seed", paramLabel = "N", description = "Default: 1.")
    private long seed = 1;

    @Mixin
    private final BudgetOptions budget = new BudgetOptions();

    @Mixin
    private final Output output;

    private final Terminal terminal;

    OddsCommand(Terminal terminal) {
        this.terminal = terminal;
        output = new Output(terminal);
    }

    @Override
    public ExitCode run() {
        if (samples != null && (samples < 1 || samples > 1_000_000_000)) {
            throw new InputException("--samples must be from 1 to 1g.");
        }
        if (agents.size() > 2) {
            throw new InputException("--agents may be given once.");
        }
        Game game = Game.of(spec);
        Odds.Builder builder = Odds.builder(game).seed(seed).budget(budget.budgetForCounting());
        if (samples != null) {
            builder.samples(samples.intValue());
        }
        if (!agents.isEmpty()) {
            builder.agents(agents.get(0), agents.get(1));
        }
        return terminal.finishing(() -> {
            Odds odds = builder.compute(terminal.monitor());
            if (output.json) {
                OddsReport.ofEachModel(odds, bound).forEach(output::print);
            } else {
                terminal.println(OddsPicture.draw(odds, bound, output.palette()));
            }
            return ExitCode.answeredIf(odds.isComplete());
        });
    }
}
