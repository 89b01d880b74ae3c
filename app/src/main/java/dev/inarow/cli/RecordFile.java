package dev.inarow.cli;

import com.fasterxml.jackson.core.JsonGenerator;
import dev.inarow.batch.TextFile;
import dev.inarow.game.Game;
import dev.inarow.input.InputException;
import dev.inarow.internal.record.GameRecord;
import dev.inarow.internal.record.RecordReader;
import dev.inarow.internal.text.Wording;
import dev.inarow.job.Monitor;
import dev.inarow.report.Palette;
import dev.inarow.report.Report;
import dev.inarow.terminal.Terminal;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Supplier;

/** The games of a .sgf or .psq file, whose errors name the file and the game. */
final class RecordFile {
    private static final int MAX_LETTERS = 256 << 20;

    interface Question {
        ExitCode answer(int number, GameRecord record);
    }

    private final Path file;
    private final List<Supplier<GameRecord>> games;

    RecordFile(Path file, Game game, Terminal terminal) {
        this.file = file;
        try (InputStream in = terminal.open(file)) {
            games = RecordReader.read(game, new TextFile(in).rest(MAX_LETTERS));
        } catch (IOException failure) {
            throw FileProblems.cannot("read", file, failure);
        } catch (InputException refusal) {
            throw new InputException(file + ": " + refusal.getMessage(), refusal);
        }
    }

    int size() {
        return games.size();
    }

    /** Counts from 1. */
    GameRecord game(int number) {
        if (number < 1 || number > size()) {
            throw new InputException(
                    file + " holds " + Wording.count(size(), "game") + ", so there is no game " + number + ".");
        }
        try {
            return games.get(number - 1).get();
        } catch (InputException refusal) {
            throw new InputException(
                    file + (size() > 1 ? ", game " + number : "") + ": " + refusal.getMessage(), refusal);
        }
    }

    /** Asks about each game. Where there are several, a bad one gets an error in its place and the rest go on. */
    ExitCode askEach(Output output, Monitor monitor, Question question) {
        ExitCode worst = ExitCode.ANSWERED;
        for (int number = 1; number <= size() && !monitor.isCancelled(); number++) {
            try {
                worst = worst.worseOf(question.answer(number, game(number)));
            } catch (InputException refusal) {
                if (size() == 1) {
                    throw refusal;
                }
                output.printLine(new BadGame(number, String.valueOf(refusal.getMessage())));
                worst = ExitCode.BAD_INPUT;
            }
        }
        return worst;
    }

    private record BadGame(int number, String error) implements Report {
        @Override
        public void writeFields(JsonGenerator json) throws IOException {
            json.writeStringField("error", error);
            json.writeNumberField("gameNumber", number);
        }

        @Override
        public String text(Palette palette) {
            return "Error in " + error;
        }
    }
}
