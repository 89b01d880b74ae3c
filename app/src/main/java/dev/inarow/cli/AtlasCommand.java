package dev.inarow.cli;

import dev.inarow.game.Game;
import dev.inarow.input.InputException;
import dev.inarow.internal.atlas.Atlas;
import dev.inarow.internal.atlas.AtlasChart;
import dev.inarow.internal.atlas.AtlasCheck;
import dev.inarow.internal.atlas.AtlasRow;
import dev.inarow.internal.atlas.AtlasSources;
import dev.inarow.job.Budget;
import dev.inarow.report.AtlasPicture;
import dev.inarow.report.EntryReport;
import dev.inarow.report.TrialReport;
import dev.inarow.terminal.Terminal;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        description = {
            "Print the known values of games, or explain one: proved, derived, cited or open.",
            "A game that is not listed gets a short search, of 3 s unless --time or --nodes says otherwise."
        },
        footerHeading = "%nExamples:%n",
        footer = {
            "  inarow atlas",
            "  inarow atlas mnk:8,5,6",
            "  inarow atlas mnk:5,5,4,misere --time 1m",
            "  inarow atlas --prove --quick"
        })
final class AtlasCommand implements Subcommand {
    private static final Duration SHORT_SEARCH = Duration.ofSeconds(3);

    @Parameters(
            arity = "0..1",
            paramLabel = "GAME",
            description = GameNames.HELP,
            completionCandidates = GameNames.class)
    private @Nullable String spec;

    @Option(names = "--prove", description = "Solve every proved entry again, or just GAME, and check each proof.")
    private boolean prove;

    @Option(names = "--quick", description = "With --prove: leave out those that take more than a few seconds.")
    private boolean quick;

    @Mixin
    private final BudgetOptions budget = new BudgetOptions();

    @Mixin
    private final Output output;

    private final Terminal terminal;

    AtlasCommand(Terminal terminal) {
        this.terminal = terminal;
        output = new Output(terminal);
    }

    @Override
    public ExitCode run() {
        if (quick && (!prove || spec != null)) {
            throw new InputException("--quick goes with --prove and no game.");
        }
        Game game = spec == null ? null : Game.of(spec);
        return terminal.finishing(() -> {
            try {
                return prove ? prove(game) : show(game);
            } catch (IOException failure) {
                throw FileProblems.cannot("use", "the temporary folder", failure);
            }
        });
    }

    private ExitCode show(@Nullable Game game) throws IOException {
        if (game != null) {
            output.print(new EntryReport(explain(game)));
        } else if (output.json) {
            AtlasChart.listedSpecs().forEach(listed -> output.print(new EntryReport(Atlas.lookUp(listed))));
        } else {
            terminal.println(AtlasPicture.draw(output.palette()));
        }
        return ExitCode.ANSWERED;
    }

    private AtlasRow explain(Game game) throws IOException {
        Budget asked = budget.budget();
        if (asked.time().isPresent() || asked.nodes().isPresent()) {
            return Atlas.explain(game, asked, terminal.monitor());
        }
        return AtlasChart.listedSpecs().contains(game.spec())
                ? Atlas.lookUp(game.spec())
                : Atlas.explain(game, asked.withTime(SHORT_SEARCH), terminal.monitor());
    }

    private ExitCode prove(@Nullable Game only) throws IOException {
        List<String> specs = only != null
                ? List.of(only.spec())
                : AtlasSources.PROVED.stream()
                        .filter(record -> record.quick() || !quick)
                        .map(AtlasSources.Proved::spec)
                        .toList();
        ExitCode worst = ExitCode.ANSWERED;
        for (int i = 0; i < specs.size() && !terminal.monitor().isCancelled(); i++) {
            AtlasCheck trial = AtlasCheck.of(Game.of(specs.get(i)), budget.budget(), terminal.monitor());
            boolean agrees = trial.isVerified()
                    && AtlasSources.PROVED.stream()
                            .filter(record -> record.spec().equals(trial.spec()))
                            .allMatch(trial::bearsOut);
            output.print(new TrialReport(trial, agrees));
            terminal.flush();
            worst = worst.worseOf(
                    agrees
                            ? ExitCode.ANSWERED
                            : trial.verdict() == null ? ExitCode.OUT_OF_BUDGET : ExitCode.CHECK_FAILED);
        }
        return worst;
    }
}
