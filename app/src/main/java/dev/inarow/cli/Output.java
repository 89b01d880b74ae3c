package dev.inarow.cli;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import dev.inarow.report.Palette;
import dev.inarow.report.Report;
import dev.inarow.terminal.Terminal;
import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** Prints reports, for people or as JSON. */
final class Output {
    @Option(names = "--json", description = "Print one JSON object a line, and nothing else.")
    boolean json;

    private final Terminal terminal;
    private @Nullable JsonGenerator generator;

    Output(Terminal terminal) {
        this.terminal = terminal;
    }

    void print(Report report) {
        if (json) {
            printJson(report);
        } else {
            terminal.println(report.text(palette()));
        }
    }

    Palette palette() {
        return terminal.hasColour() ? Palette.ANSI : Palette.PLAIN;
    }

    void printLine(Report report) {
        if (json) {
            printJson(report);
        } else {
            terminal.println(report.line());
        }
    }

    /** Returns what {@link #printLine} would print, for a process that has no terminal. */
    static String lineOf(Report report, boolean json) {
        if (!json) {
            return report.line();
        }
        StringWriter line = new StringWriter();
        try (JsonGenerator generator = new JsonFactory().createGenerator(line)) {
            report.writeObject(generator);
        } catch (IOException impossible) {
            throw new UncheckedIOException(impossible);
        }
        return line.toString();
    }

    private void printJson(Report report) {
        terminal.eraseProgress();
        try {
            if (generator == null) {
                generator = new JsonFactory()
                        .createGenerator(terminal.out())
                        .disable(JsonGenerator.Feature.FLUSH_PASSED_TO_STREAM);
                generator.setRootValueSeparator(null);
            }
            report.writeObject(generator);
            generator.writeRaw('\n');
            generator.flush();
        } catch (IOException failure) {
            throw new Terminal.OutputFailure(failure);
        }
    }
}
