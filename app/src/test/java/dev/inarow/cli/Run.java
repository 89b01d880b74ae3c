package dev.inarow.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.inarow.terminal.Terminal;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.util.List;

/** One run of the command line, inside the test's process. Arguments are apart by spaces. */
public record Run(int code, String out, String err) {
    private static final ObjectMapper JSON = new ObjectMapper().enable(DeserializationFeature.FAIL_ON_TRAILING_TOKENS);

    public static Run of(String arguments) {
        return of(arguments, "");
    }

    static Run of(String arguments, String input) {
        return of(arguments, input.getBytes(UTF_8), false);
    }

    static Run of(String arguments, byte[] input, boolean colour) {
        return of(arguments.split(" +", -1), input, colour);
    }

    static Run of(String[] arguments, byte[] input, boolean colour) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        ByteArrayOutputStream err = new ByteArrayOutputStream();
        Terminal terminal =
                new Terminal(new ByteArrayInputStream(input), out, new PrintStream(err, true, UTF_8), colour, false);
        int code = Main.run(terminal, arguments);
        return new Run(code, out.toString(UTF_8), err.toString(UTF_8));
    }

    /** Runs it as if whoever was to read the output had gone. */
    static Run intoClosedPipe(String[] arguments, String input) {
        OutputStream closed = new OutputStream() {
            @Override
            public void write(int letter) throws IOException {
                throw new IOException("Broken pipe");
            }
        };
        ByteArrayOutputStream err = new ByteArrayOutputStream();
        Terminal terminal = new Terminal(
                new ByteArrayInputStream(input.getBytes(UTF_8)),
                closed,
                new PrintStream(err, true, UTF_8),
                false,
                false);
        return new Run(Main.run(terminal, arguments), "", err.toString(UTF_8));
    }

    List<JsonNode> objects() {
        return out.lines().map(Run::parse).toList();
    }

    public JsonNode object() {
        assertThat(objects()).as(err).hasSize(1);
        return objects().get(0);
    }

    /** Returns the one line of JSON, with single quotes and without the fields that differ from run to run. */
    String stableJson() {
        return object().toString()
                .replaceAll(",\"(seconds|nodes)\":[0-9.E-]+", "")
                .replace('"', '\'');
    }

    private static JsonNode parse(String line) {
        try {
            return JSON.readTree(line);
        } catch (JsonProcessingException notJson) {
            throw new AssertionError(line, notJson);
        }
    }
}
