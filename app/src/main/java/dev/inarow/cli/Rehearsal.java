package dev.inarow.cli;

import dev.inarow.terminal.Terminal;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;

/**
 * Runs the commands whose start-up users feel most. The launcher has the JVM watch it once, and archive what it loads and
 * learns, from which later processes start.
 */
final class Rehearsal {
    private static final String POSITIONS = """
            4453 -2
            44455 -18
            44444333 0
            3344556 -17
            """;

    private Rehearsal() {}

    /** Takes a folder to write in. */
    public static void main(String[] args) throws IOException {
        run("", "games");
        run("", "judge tictactoe b2 a1 c3");
        run("", "judge connect4 4453 --json");
        run("", "judge gomoku h8 i9 h9");
        run("", "solve tictactoe b2 --each --json");
        run("", "solve connect4 4453 --each --distance");
        run("", "move connect4 4453");
        Path batch = Files.writeString(Path.of(args[0], "positions"), POSITIONS.repeat(250));
        run("", "solve connect4 --no-book --expect --nodes 1k --batch", batch.toString());
        run("-1 -1\n2\n4 4\n0 0\n", "brain --protocol codingame --nodes 1k");
        Main.main(new String[] {"judge", "tictactoe"});
    }

    private static void run(String input, String command, String... more) {
        PrintStream err = new PrintStream(OutputStream.nullOutputStream(), false, StandardCharsets.UTF_8);
        ByteArrayInputStream in = new ByteArrayInputStream(input.getBytes(StandardCharsets.UTF_8));
        Main.run(
                new Terminal(in, OutputStream.nullOutputStream(), err, false, false),
                Stream.concat(Stream.of(command.split(" ", -1)), Stream.of(more))
                        .toArray(String[]::new));
    }
}
