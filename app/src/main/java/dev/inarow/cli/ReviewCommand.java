package dev.inarow.cli;

import dev.inarow.agent.Agent;
import dev.inarow.batch.Positions;
import dev.inarow.game.Game;
import dev.inarow.game.Position;
import dev.inarow.input.InputException;
import dev.inarow.play.Agents;
import dev.inarow.report.RecordReport;
import dev.inarow.report.Report;
import dev.inarow.report.ReviewReport;
import dev.inarow.review.Review;
import dev.inarow.review.Reviewer;
import dev.inarow.terminal.Terminal;
import java.nio.file.Path;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        description = {
            "Mark the moves of a game that threw a result away, and give the better move.",
            "The solver and then the agent look at each position, for --time in all (default: 400ms)."
        },
        footerHeading = "%nExamples:%n",
        footer = {
            "  inarow review tictactoe b2 b1 a1 c3 a3 a2 c1",
            "  inarow review gomoku --record games.sgf --game-number 2 --time 2s"
        })
final class ReviewCommand implements Subcommand {
    @Mixin
    private final StartOptions start = new StartOptions();

    @Option(names = "--record", paramLabel = "FILE", description = "Review the saved games of this file.")
    private @Nullable Path file;

    @Option(names = "--game-number", paramLabel = "N", description = "Only this game of the file, counted from 1.")
    private @Nullable Integer number;

    @Option(
            names = "--agent",
            paramLabel = "AGENT",
            description = "Who estimates what the solver cannot prove (default: engine).")
    private String spec = "engine";

    @Mixin
    private final TurnOptions turn = TurnOptions.onAllProcessors();

    @Mixin
    private final Output output;

    private final Terminal terminal;

    ReviewCommand(Terminal terminal) {
        this.terminal = terminal;
        output = new Output(terminal);
    }

    @Override
    public ExitCode run() {
        Game game = start.game();
        try (Agent agent = Agents.of(spec, game, turn.seed())) {
            Reviewer reviewer = Reviewer.of(game, agent, turn.budget());
            if (file == null) {
                return reviewMoves(reviewer, start.position(game));
            }
            start.refuseBeside("--record");
            RecordFile games = new RecordFile(file, game, terminal);
            RecordFile.Question question = (at, record) -> {
                Position end = Positions.fromEmptyBoard(record.position());
                int setUpPlies = end.ply() - record.position().ply();
                return review(reviewer, end, setUpPlies, report -> new RecordReport(at, record, report, false));
            };
            return number == null
                    ? games.askEach(output, terminal.monitor(), question)
                    : question.answer(number, games.game(number));
        }
    }

    private ExitCode reviewMoves(Reviewer reviewer, Position end) {
        if (number != null) {
            throw new InputException("--game-number picks a game of a file, so it needs --record FILE.");
        }
        if (end.ply() == start.setUpPlies(end.game())) {
            throw new InputException("There is no move to review. Give the moves, or --record FILE.");
        }
        return review(reviewer, end, start.setUpPlies(end.game()), report -> report);
    }

    private ExitCode review(Reviewer reviewer, Position end, int setUpPlies, UnaryOperator<Report> frame) {
        return terminal.finishing(() -> {
            Review review = reviewer.review(end, setUpPlies, terminal.monitor());
            output.print(frame.apply(new ReviewReport(review)));
            return ExitCode.answeredIf(review.isComplete());
        });
    }
}
