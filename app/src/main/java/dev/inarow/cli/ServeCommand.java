package dev.inarow.cli;

import com.fasterxml.jackson.core.JsonGenerator;
import dev.inarow.input.InputException;
import dev.inarow.report.Palette;
import dev.inarow.report.Report;
import dev.inarow.server.Server;
import dev.inarow.terminal.Terminal;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        description = "Serve the analysis board and the laboratory to a browser, and their API. Ctrl-C stops it.",
        footerHeading = "%nExamples:%n",
        footer = {"  inarow serve", "  inarow serve --port 0", "  inarow serve --host 0.0.0.0 --name classroom.example"
        })
final class ServeCommand implements Subcommand {
    private static final int HIGHEST_PORT = 65_535;

    @Option(names = "--port", paramLabel = "N", description = "Default: ${DEFAULT-VALUE}; 0 takes any that is free.")
    private int port = 4545;

    @Option(
            names = "--host",
            paramLabel = "ADDRESS",
            description = "Listen here (default: ${DEFAULT-VALUE}). There is no log-in, so others can then use it.")
    private String host = "127.0.0.1";

    @Option(names = "--name", paramLabel = "NAME", description = "A further name by which browsers may call it.")
    private List<String> names = new ArrayList<>();

    @Mixin
    private final Output output;

    private final Terminal terminal;

    ServeCommand(Terminal terminal) {
        this.terminal = terminal;
        output = new Output(terminal);
    }

    @Override
    public ExitCode run() {
        if (port < 0 || port > HIGHEST_PORT) {
            throw new InputException("--port must be from 0 to " + HIGHEST_PORT + ", not " + port + ".");
        }
        try (Server server =
                Server.start(host, port, names, fault -> terminal.tell("A request met a fault in inarow: " + fault))) {
            output.print(new Listening(server.address()));
            terminal.flush();
            while (!terminal.monitor().isCancelled()) {
                LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(200));
            }
        }
        return ExitCode.ANSWERED;
    }

    private record Listening(String address) implements Report {
        @Override
        public void writeFields(JsonGenerator json) throws IOException {
            json.writeStringField("address", address);
        }

        @Override
        public String text(Palette palette) {
            return "Open " + address + " in a browser. Ctrl-C stops the server.";
        }
    }
}
