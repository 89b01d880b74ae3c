package dev.inarow.cli;

import dev.inarow.atlas.Atlas;
import dev.inarow.atlas.AtlasCheck;
import dev.inarow.atlas.AtlasEntry;
import dev.inarow.game.Game;
import dev.inarow.input.InputException;
import dev.inarow.job.Budget;
import dev.inarow.report.AtlasCheckReport;
import dev.inarow.report.AtlasPicture;
import dev.inarow.report.EntryReport;
import dev.inarow.terminal.Terminal;
import java.io.IOException;
import java.time.Duration;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        description = {
            "Print the known values of games, or explain one: proved, derived, cited or open.",
            "A game that is not listed gets a short search, of 5 s unless --time or --nodes says otherwise."
        },
        footerHeading = "%nExamples:%n",
        footer = {
            "  inarow atlas",
            "  inarow atlas mnk:8,5,6",
            "  inarow atlas mnk:5,5,4,misere --time 1m",
            "  inarow atlas --prove --quick"
        })
final class AtlasCommand implements Subcommand {
    private static final Duration SHORT_SEARCH = Duration.ofSeconds(5);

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
                if (!prove) {
                    return show(game);
                }
                return game == null ? proveAll() : prove(game);
            } catch (IOException failure) {
                throw FileProblems.cannot("use", "the temporary folder", failure);
            }
        });
    }

    private ExitCode show(@Nullable Game game) throws IOException {
        if (game != null) {
            output.print(new EntryReport(explain(game)));
        } else if (output.json) {
            Atlas.entries().forEach(entry -> output.print(new EntryReport(entry)));
        } else {
            terminal.println(AtlasPicture.draw(output.palette()));
        }
        return ExitCode.ANSWERED;
    }

    private AtlasEntry explain(Game game) throws IOException {
        Budget asked = budget.budget();
        if (asked.time().isPresent() || asked.nodes().isPresent()) {
            return Atlas.search(game, asked, terminal.monitor());
        }
        AtlasEntry known = Atlas.lookUp(game);
        return known.result().isPresent()
                        || Atlas.entries().stream()
                                .anyMatch(listed -> listed.game().equals(game))
                ? known
                : Atlas.search(game, asked.withTime(SHORT_SEARCH), terminal.monitor());
    }

    private ExitCode proveAll() throws IOException {
        ExitCode worst = ExitCode.ANSWERED;
        for (Game game : quick ? Atlas.quicklyProvedGames() : Atlas.provedGames()) {
            if (terminal.monitor().isCancelled()) {
                terminal.tell("The work stopped before " + game.spec() + ".");
                return worst.worseOf(ExitCode.OUT_OF_BUDGET);
            }
            worst = worst.worseOf(prove(game));
        }
        return worst;
    }

    private ExitCode prove(Game game) throws IOException {
        AtlasCheck check = Atlas.check(game, budget.budget(), terminal.monitor());
        output.print(new AtlasCheckReport(check));
        terminal.flush();
        if (!check.isComplete()) {
            return ExitCode.OUT_OF_BUDGET;
        }
        return check.failure().isEmpty() ? ExitCode.ANSWERED : ExitCode.CHECK_FAILED;
    }
}
