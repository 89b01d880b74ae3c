package dev.inarow.cli;

import com.fasterxml.jackson.core.JsonGenerator;
import dev.inarow.game.Game;
import dev.inarow.input.InputException;
import dev.inarow.internal.text.Wording;
import dev.inarow.job.Monitor;
import dev.inarow.record.GameRecord;
import dev.inarow.record.RecordReader;
import dev.inarow.report.Palette;
import dev.inarow.report.Report;
import dev.inarow.terminal.Terminal;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.Objects;
import java.util.function.Function;

/** The games of a file of records, whose errors name the file and the game. Each call reads the file from its start. */
final class RecordFile {
    interface Question {
        ExitCode answer(int number, GameRecord record);
    }

    private final Path file;
    private final Game game;
    private final Terminal terminal;
    private boolean holdsSeveral;

    RecordFile(Path file, Game game, Terminal terminal) {
        this.file = file;
        this.game = game;
        this.terminal = terminal;
    }

    /** Tells whether the file has more than one game. That is known once a game has been read. */
    boolean holdsSeveral() {
        return holdsSeveral;
    }

    int count() {
        return reading(games -> skip(games, Integer.MAX_VALUE));
    }

    /** Returns the game with this number, counted from 1. */
    GameRecord game(int number) {
        return reading(games -> {
            int skipped = skip(games, number < 1 ? Integer.MAX_VALUE : number - 1);
            if (!games.hasNext()) {
                throw new InputException(
                        file + " holds " + Wording.count(skipped, "game") + ", so there is no game " + number + ".");
            }
            return next(games, number);
        });
    }

    /** Returns the file's game, and refuses a file that has several. */
    GameRecord onlyGame() {
        GameRecord first = game(1);
        if (holdsSeveral) {
            throw new InputException(file + " holds several games, so pick one with --game-number N.");
        }
        return first;
    }

    /** Asks about each game. Where there are several, a bad one gets an error in its place and the rest go on. */
    ExitCode askEach(Output output, Monitor monitor, Question question) {
        return reading(games -> {
            ExitCode worst = ExitCode.ANSWERED;
            for (int number = 1; games.hasNext() && !monitor.isCancelled(); number++) {
                try {
                    worst = worst.worseOf(question.answer(number, next(games, number)));
                } catch (InputException refusal) {
                    if (!holdsSeveral) {
                        throw refusal;
                    }
                    output.printLine(new BadGame(number, String.valueOf(refusal.getMessage())));
                    worst = ExitCode.BAD_INPUT;
                }
            }
            return worst;
        });
    }

    private <T> T reading(Function<RecordReader, T> use) {
        try (InputStream in = terminal.open(file)) {
            return use.apply(readerOf(in));
        } catch (IOException failure) {
            throw FileProblems.cannot("read", file, failure);
        } catch (UncheckedIOException failure) {
            throw FileProblems.cannot("read", file, Objects.requireNonNull(failure.getCause()));
        }
    }

    private RecordReader readerOf(InputStream in) throws IOException {
        try {
            return RecordReader.of(game, in);
        } catch (InputException refusal) {
            throw new InputException(file + ": " + refusal.getMessage(), refusal);
        }
    }

    /** Returns how many games there were to skip. */
    private static int skip(RecordReader games, int wanted) {
        int skipped = 0;
        for (; skipped < wanted && games.hasNext(); skipped++) {
            games.skip();
        }
        return skipped;
    }

    private GameRecord next(RecordReader games, int number) {
        try {
            GameRecord record = games.next();
            holdsSeveral = number > 1 || games.hasNext();
            return record;
        } catch (InputException refusal) {
            holdsSeveral = number > 1 || games.hasNext();
            throw new InputException(
                    file + (holdsSeveral ? ", game " + number : "") + ": " + refusal.getMessage(), refusal);
        }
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
