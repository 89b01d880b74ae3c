package dev.inarow.cli;

import dev.inarow.game.Game;
import dev.inarow.game.Position;
import dev.inarow.input.InputException;
import dev.inarow.report.Judgement;
import dev.inarow.report.RecordReport;
import dev.inarow.report.Report;
import dev.inarow.terminal.Terminal;
import java.nio.file.Path;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        description = "Say who has won and with which line, or whose move it is.",
        footerHeading = "%nExamples:%n",
        footer = {
            "  inarow judge gomoku h8 i9 h9",
            "  inarow judge tictactoe '[[0,0],[2,0],[1,1],[2,1],[2,2]]' --style ab",
            "  inarow judge tictactoe --board '.xo/xxo/o..' --json",
            "  inarow judge gomoku --record games.sgf",
            "  inarow judge connect4 --batch games.txt --expect"
        })
final class JudgeCommand implements Subcommand {
    enum Style {
        XO,
        AB
    }

    @Mixin
    private final PositionOptions positions = new PositionOptions();

    @Option(
            names = "--record",
            paramLabel = "FILE",
            description = "Judge each game of this .sgf or .psq file; - is standard input.")
    private @Nullable Path record;

    @Option(names = "--style", paramLabel = "xo|ab", description = "With ab, print just A, B, Draw or Pending.")
    private Style style = Style.XO;

    @Mixin
    private final Output output;

    private final Terminal terminal;

    JudgeCommand(Terminal terminal) {
        this.terminal = terminal;
        output = new Output(terminal);
    }

    @Override
    public ExitCode run() {
        Game game = positions.game();
        Path batch = positions.batch();
        if (batch != null && record != null) {
            throw new InputException("--batch and --record each name the file to judge, so give one.");
        }
        if (record != null) {
            return judgeRecords(game, record);
        }
        if (batch != null) {
            return new Batch(terminal, output, game, positions.expect()).run(batch, false, this::judge);
        }
        output.print(judge(positions.position(game), null).report());
        return ExitCode.ANSWERED;
    }

    private ExitCode judgeRecords(Game game, Path file) {
        positions.refuseBeside("--record");
        RecordFile games = new RecordFile(file, game, terminal);
        return games.askEach(output, terminal.monitor(), (number, saved) -> {
            Consumer<Report> printer = games.holdsSeveral() ? output::printLine : output::print;
            printer.accept(new RecordReport(
                    number, saved, judge(saved.position(), null).report(), style == Style.AB));
            return ExitCode.ANSWERED;
        });
    }

    private Batch.Answer judge(Position position, @Nullable Expectation expected) {
        return new Batch.Answer(
                new Judgement(position, style == Style.AB),
                expected == null ? ExitCode.ANSWERED : expected.check(position.status()));
    }
}
