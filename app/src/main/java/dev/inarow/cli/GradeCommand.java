package dev.inarow.cli;

import dev.inarow.batch.BatchReader;
import dev.inarow.batch.Positions;
import dev.inarow.game.Game;
import dev.inarow.game.Position;
import dev.inarow.grade.Grade;
import dev.inarow.grade.Grader;
import dev.inarow.input.InputException;
import dev.inarow.report.GradeReport;
import dev.inarow.terminal.Terminal;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        description = {
            "Grade an agent against perfect play.",
            "In a small game the grade is exact. Else it comes from positions that the solver labels, and from matches."
        },
        footerHeading = "%nExamples:%n",
        footer = {
            "  inarow grade tictactoe --agent model:q.model",
            "  inarow grade tictactoe --agent alphabeta,depth=2",
            "  inarow grade connect4 --agent model,sims=600:c4.model --positions list.txt"
        })
final class GradeCommand implements Subcommand {
    @Parameters(paramLabel = "GAME", description = GameNames.HELP, completionCandidates = GameNames.class)
    private String spec = "";

    @Option(
            names = "--agent",
            required = true,
            paramLabel = "AGENT",
            description = "It searches 20,000 nodes a move, unless it sets its own nodes or time.")
    private String agentSpec = "";

    @Option(
            names = "--positions",
            paramLabel = "FILE",
            description = "Grade on just these, one a line. A value or score after the moves is passed over.")
    private @Nullable Path positionsFile;

    @Option(names = "--sample", paramLabel = "N", description = "Positions to label in a large game (default: 300).")
    private int sample = 300;

    @Option(names = "--games", paramLabel = "N", description = "Games of each match in a large game (default: 40).")
    private int games = 40;

    @Option(names = "--seed", paramLabel = "N", description = "Default: 1.")
    private long seed = 1;

    @Option(
            names = "--checkpoint",
            paramLabel = "FOLDER",
            description = "Keep the work here. After any stop, the same command goes on from there.")
    private @Nullable String checkpoint;

    @Mixin
    private final BudgetOptions budget = new BudgetOptions();

    @Mixin
    private final Output output;

    private final Terminal terminal;

    GradeCommand(Terminal terminal) {
        this.terminal = terminal;
        output = new Output(terminal);
    }

    @Override
    public ExitCode run() {
        Game game = Game.of(spec);
        Grader.Builder grader = Grader.builder(game)
                .sampleSize(sample)
                .games(games)
                .seed(seed)
                .budget(budget.budgetWithUsualMemory(2L << 30));
        if (positionsFile != null) {
            grader.positions(read(game, positionsFile));
        }
        CheckpointPlace place = new CheckpointPlace(checkpoint);
        if (place.isUri()) {
            throw new InputException("grade keeps its work on this machine, so --checkpoint must name a folder, not "
                    + checkpoint + ".");
        }
        Optional.ofNullable(place.folder()).ifPresent(grader::checkpoint);
        return terminal.finishing(() -> {
            Grade grade = place.explainFailures(() -> grader.build().grade(agentSpec, terminal.monitor()));
            if (!grade.isComplete()) {
                terminal.tell("The grading was stopped before it was done. "
                        + (checkpoint == null
                                ? "Give it more --time, or a --checkpoint to go on from."
                                : "The same command goes on."));
                return ExitCode.OUT_OF_BUDGET;
            }
            output.print(new GradeReport(grade));
            return ExitCode.answeredIf(positionsFile == null || grade.mistakes().undecided() == 0);
        });
    }

    private List<Position> read(Game game, Path file) {
        return PositionFile.read(
                terminal,
                file,
                line -> unfinished(
                        Positions.read(game, endsInAnswer(game, line) ? line.beforeLastWord() : line.whole())));
    }

    /** A last number is a score and not a column where it cannot be a move, or follows cells or a run of columns. */
    private static boolean endsInAnswer(Game game, BatchReader.Line line) {
        String last = line.lastWord().toLowerCase(Locale.ROOT);
        String runOfColumns = game.shape().get(0) <= 9 ? "[0-9]{2,}|" : "";
        return last.matches("win|draw|loss|0|[+-][0-9]+")
                || (last.matches("[0-9]{1,3}")
                        && line.beforeLastWord().matches("(" + runOfColumns + ".*[a-zA-Z][0-9.]+)[\\s,;\"]+"));
    }

    private static Position unfinished(Position position) {
        if (position.isOver()) {
            throw new InputException("The game is over, so there is no move to grade.");
        }
        return position;
    }
}
