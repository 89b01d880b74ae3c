package dev.inarow.cli;

import dev.inarow.batch.Positions;
import dev.inarow.game.Game;
import dev.inarow.game.Position;
import dev.inarow.game.Side;
import dev.inarow.record.GameRecord;
import dev.inarow.report.Judgement;
import dev.inarow.report.RecordReport;
import dev.inarow.report.Report;
import dev.inarow.terminal.Terminal;
import java.nio.file.Path;
import java.util.Optional;
import java.util.OptionalInt;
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
    private final PositionOptions positions;

    @Option(names = "--style", paramLabel = "xo|ab", description = "With ab, print just A, B, Draw or Pending.")
    private Style style = Style.XO;

    @Mixin
    private final Output output;

    private final Terminal terminal;

    JudgeCommand(Terminal terminal) {
        this.terminal = terminal;
        positions = new PositionOptions(terminal);
        output = new Output(terminal);
    }

    @Override
    public ExitCode run() {
        Game game = positions.game();
        Path batch = positions.batch();
        Optional<RecordFile> records = positions.recordFile(game);
        if (records.isPresent()) {
            return judgeEach(records.get());
        }
        if (batch != null) {
            return new Batch(terminal, output, positions.notation().readerOf(game), positions.expect())
                    .run(batch, false, this::judge);
        }
        output.print(judge(positions.position(game), null).report());
        return ExitCode.ANSWERED;
    }

    private ExitCode judgeEach(RecordFile games) {
        OptionalInt picked = positions.gameNumber();
        RecordFile.Question question = (number, saved) -> {
            Position position = positions.positionIn(saved);
            Report judgement =
                    new Judgement(output.json ? Positions.fromEmptyBoard(position) : position, style == Style.AB);
            // The record's result is that of its last position.
            GameRecord shown = position.equals(saved.position())
                    ? saved
                    : GameRecord.of(position).withNames(saved.nameOf(Side.X), saved.nameOf(Side.O));
            Consumer<Report> printer = picked.isEmpty() && games.holdsSeveral() ? output::printLine : output::print;
            printer.accept(new RecordReport(number, shown, judgement, style == Style.AB));
            return ExitCode.ANSWERED;
        };
        return picked.isEmpty()
                ? games.askEach(output, terminal.monitor(), question)
                : question.answer(picked.getAsInt(), games.game(picked.getAsInt()));
    }

    private Batch.Answer judge(Position position, @Nullable Expectation expected) {
        return new Batch.Answer(
                new Judgement(position, style == Style.AB),
                expected == null ? ExitCode.ANSWERED : expected.check(position.status()));
    }
}
