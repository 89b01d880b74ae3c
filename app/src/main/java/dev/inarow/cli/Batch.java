package dev.inarow.cli;

import com.fasterxml.jackson.core.JsonGenerator;
import dev.inarow.batch.BatchReader;
import dev.inarow.batch.Positions;
import dev.inarow.game.Game;
import dev.inarow.game.Position;
import dev.inarow.input.InputException;
import dev.inarow.internal.notation.Wording;
import dev.inarow.report.Palette;
import dev.inarow.report.Report;
import dev.inarow.terminal.Terminal;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.EnumMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Puts one question to every line of a file, as a stream. */
final class Batch {
    /** An answer, and whether it was whole and as expected. */
    record Answer(Report report, ExitCode code) {}

    interface Question {
        Answer ask(Position position, @Nullable Expectation expected);
    }

    private final Terminal terminal;
    private final Output output;
    private final Game game;
    private final boolean expect;
    private final Question question;
    /** A slow answer is sent at once; quick ones wait for each other until the input has to be read again. */
    private final boolean slow;

    private final Map<ExitCode, Long> tally = new EnumMap<>(ExitCode.class);

    Batch(Terminal terminal, Output output, Game game, boolean expect, boolean slow, Question question) {
        this.terminal = terminal;
        this.output = output;
        this.game = game;
        this.expect = expect;
        this.slow = slow;
        this.question = question;
    }

    ExitCode run(Path file) {
        try (InputStream in = terminal.open(file)) {
            BatchReader lines = new BatchReader(in, terminal::flush);
            while (!terminal.monitor().isCancelled()) {
                BatchReader.Line line = lines.next();
                if (line == null) {
                    break;
                }
                tally.merge(slow ? terminal.finishing(() -> answer(line)) : answer(line), 1L, Long::sum);
            }
        } catch (IOException failure) {
            throw FileProblems.cannot("read", file, failure);
        }
        terminal.flush();
        ExitCode worst = tally.keySet().stream().reduce(ExitCode.ANSWERED, ExitCode::worseOf);
        if (expect || worst != ExitCode.ANSWERED) {
            terminal.tell(summary());
        }
        return worst;
    }

    private ExitCode answer(BatchReader.Line line) {
        Expectation expected;
        Answer answer;
        try {
            expected = expect ? Expectation.of(line.lastWord()) : null;
            answer = question.ask(Positions.read(game, expect ? line.beforeLastWord() : line.whole()), expected);
        } catch (InputException refusal) {
            output.printLine(new BadLine(line.number(), String.valueOf(refusal.getMessage())));
            return ExitCode.BAD_INPUT;
        }
        output.printLine(new AnsweredLine(line.number(), answer, expected));
        return answer.code();
    }

    private String summary() {
        long lines = tally.values().stream().mapToLong(Long::longValue).sum();
        return Wording.count(lines, "position") + ": " + tally.getOrDefault(ExitCode.ANSWERED, 0L)
                + (expect ? " as expected" : " answered")
                + some(ExitCode.CHECK_FAILED, "not as expected")
                + some(ExitCode.OUT_OF_BUDGET, "out of budget")
                + some(ExitCode.BAD_INPUT, "refused") + ".";
    }

    private String some(ExitCode code, String words) {
        return tally.containsKey(code) ? ", " + tally.get(code) + " " + words : "";
    }

    private record BadLine(long number, String error) implements Report {
        @Override
        public void writeFields(JsonGenerator json) throws IOException {
            json.writeStringField("error", error);
            json.writeNumberField("inputLine", number);
        }

        @Override
        public String text(Palette palette) {
            return "Error on line " + number + ": " + error;
        }
    }

    private record AnsweredLine(
            long number, Answer answer, @Nullable Expectation expected) implements Report {
        @Override
        public void writeFields(JsonGenerator json) throws IOException {
            answer.report().writeFields(json);
            json.writeNumberField("inputLine", number);
            if (expected != null) {
                json.writeStringField("expected", expected.word());
                if (answer.code() == ExitCode.OUT_OF_BUDGET) {
                    json.writeNullField("matches");
                } else {
                    json.writeBooleanField("matches", answer.code() == ExitCode.ANSWERED);
                }
            }
        }

        @Override
        public String text(Palette palette) {
            String line = answer.report().line();
            return expected != null && answer.code() == ExitCode.CHECK_FAILED
                    ? line + "  <- line " + number + " expects " + expected.word()
                    : line;
        }
    }
}
