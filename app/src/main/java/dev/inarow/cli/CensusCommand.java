package dev.inarow.cli;

import dev.inarow.input.InputException;
import dev.inarow.internal.board.MoveSequence;
import dev.inarow.internal.board.Rules;
import dev.inarow.internal.census.Census;
import dev.inarow.internal.census.CensusFolder;
import dev.inarow.internal.census.StoredSweep;
import dev.inarow.internal.notation.SpecReader;
import dev.inarow.internal.runtime.budget.BudgetMeter;
import dev.inarow.job.Budget;
import dev.inarow.report.CensusReport;
import dev.inarow.terminal.Terminal;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        description = "Count a game's positions and games, and give the odds under random play, in all and by ply.",
        footerHeading = "%nExamples:%n",
        footer = {
            "  inarow census tictactoe",
            "  inarow census connect4 --max-ply 10 --json",
            "  inarow census mnk:4,4,4 --checkpoint counts",
            "  inarow census connect4 --max-ply 14 --spark 'local[*]' --checkpoint plies"
        })
final class CensusCommand implements Subcommand {
    @Parameters(paramLabel = "GAME", description = GameNames.HELP, completionCandidates = GameNames.class)
    private String spec = "";

    @Option(names = "--max-ply", paramLabel = "N", description = "Count only positions of up to N moves.")
    private int lastPly = Integer.MAX_VALUE;

    @Mixin
    private final PlyOptions spark = new PlyOptions();

    @Mixin
    private final BudgetOptions budget = new BudgetOptions();

    @Mixin
    private final Output output;

    private final Terminal terminal;

    CensusCommand(Terminal terminal) {
        this.terminal = terminal;
        output = new Output(terminal);
    }

    @Override
    public ExitCode run() {
        if (lastPly < 0) {
            throw new InputException("--max-ply must be 0 or more, not " + lastPly + ".");
        }
        Rules rules = SpecReader.read(spec);
        return terminal.finishing(() -> spark.isGiven() ? countOnSpark(rules) : count(rules));
    }

    private ExitCode count(Rules rules) {
        Budget limits = budget.budgetForCounting();
        BudgetMeter meter = new BudgetMeter(limits, terminal.monitor());
        Census census = spark.checkpoint() == null
                ? Census.take(rules, MoveSequence.EMPTY_BOARD, lastPly, limits, meter)
                : Checkpoints.with(
                        spark.checkpoint(),
                        rules.spec(),
                        CensusFolder.JOB_NAME,
                        folder -> new CensusFolder(rules, folder, limits, meter).take(lastPly));
        return print(census, meter);
    }

    private ExitCode countOnSpark(Rules rules) {
        Budget limits = budget.budget();
        return spark.run(terminal, rules.spec(), true, (cluster, plies) -> {
            BudgetMeter meter = new BudgetMeter(limits, terminal.monitor());
            StoredSweep sweep = new StoredSweep(rules, true, cluster.plies(), plies, limits.memory(), meter);
            return print(Census.take(rules, sweep, lastPly), meter);
        });
    }

    private ExitCode print(Census census, BudgetMeter meter) {
        output.print(new CensusReport(census, meter.elapsed()));
        return ExitCode.answeredIf(census.complete());
    }
}
