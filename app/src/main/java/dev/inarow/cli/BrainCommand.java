package dev.inarow.cli;

import dev.inarow.game.Game;
import dev.inarow.play.Agents;
import dev.inarow.play.Brain;
import dev.inarow.terminal.Terminal;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.time.Duration;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        description = {
            "Be an engine that another program runs, on standard input and output.",
            "It keeps to the protocol's clock. Under Gomocup --time can only shorten a turn; under CodinGame it replaces the 100 ms."
        },
        footerHeading = "%nExamples:%n",
        footer = {
            "  printf 'START 15\\nINFO timeout_turn 300\\nBEGIN\\nEND\\n' | inarow brain",
            "  inarow brain --protocol codingame",
            "  inarow brain --protocol connect6 --agent engine,level=5 --time 2s"
        })
final class BrainCommand implements Subcommand {
    /** The launcher runs before the JVM's own clock starts. */
    private static final Duration LAUNCHER = Duration.ofMillis(100);

    @Option(names = "--protocol", paramLabel = "gomocup|codingame|connect6", description = "Default: gomocup.")
    private Brain.Protocol protocol = Brain.Protocol.GOMOCUP;

    @Option(names = "--agent", paramLabel = "AGENT", description = "Who plays (default: engine).")
    private String agent = "engine";

    @Mixin
    private final TurnOptions turn = TurnOptions.onOneThread();

    private final Terminal terminal;

    BrainCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public ExitCode run() {
        // A mistake in the spec belongs on the command line, and not in the protocol.
        Agents.of(agent, usualGame()).close();
        // A manager that starts us afresh for each game should not meet the same one every time.
        long seed = turn.seedOr(System.nanoTime());
        Brain brain = Brain.of(protocol, game -> Agents.of(agent, game, seed))
                .withBudget(turn.budget())
                .withName("inarow", Main.version())
                .withStartUpTime(
                        LAUNCHER.plusMillis(ManagementFactory.getRuntimeMXBean().getUptime()));
        try {
            brain.serve(terminal.in(), terminal.out());
        } catch (IOException failure) {
            throw new Terminal.OutputFailure(failure);
        }
        return ExitCode.ANSWERED;
    }

    private Game usualGame() {
        return Game.of(
                switch (protocol) {
                    case GOMOCUP -> "gomoku";
                    case CODINGAME -> "ultimate,tiebreak";
                    case CONNECT6 -> "connect6";
                });
    }
}
