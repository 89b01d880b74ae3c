package dev.inarow.cli;

import dev.inarow.agent.Agent;
import dev.inarow.agent.ForfeitException;
import dev.inarow.game.Game;
import dev.inarow.game.Position;
import dev.inarow.game.Status;
import dev.inarow.input.InputException;
import dev.inarow.internal.text.Wording;
import dev.inarow.job.Budget;
import dev.inarow.play.Agents;
import dev.inarow.report.MoveReport;
import dev.inarow.terminal.Terminal;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        description = {
            "Ask an agent for one move, with its line of play.",
            "The evaluation says whether it is proven or estimated."
        },
        footerHeading = "%nExamples:%n",
        footer = {
            "  inarow move gomoku h8 i9 h9",
            "  inarow move gomoku h8 i9 h9 --top 3",
            "  inarow move connect4 4453 --agent perfect --json",
            "  inarow move ultimate --batch positions.txt --agent mcts,sims=1000"
        })
final class MoveCommand implements Subcommand {
    @Mixin
    private final PositionOptions positions;

    @Option(
            names = "--agent",
            paramLabel = "AGENT",
            completionCandidates = AgentNames.class,
            description = "One of ${COMPLETION-CANDIDATES}, with any settings, as in engine,level=3 (default: engine).")
    private String spec = "engine";

    @Option(
            names = "--top",
            paramLabel = "N",
            description = "Also list the N best moves, each with its evaluation and line.")
    private @Nullable Integer top;

    @Mixin
    private final TurnOptions turn = TurnOptions.onAllProcessors();

    @Mixin
    private final Output output;

    private final Terminal terminal;

    MoveCommand(Terminal terminal) {
        this.terminal = terminal;
        positions = new PositionOptions(terminal);
        output = new Output(terminal);
    }

    @Override
    public ExitCode run() {
        Game game = positions.game();
        Path batch = positions.batch();
        Budget budget = turn.budget();
        try (Agent agent = Agents.of(spec, game, turn.seed())) {
            if (batch != null) {
                agent.newGame();
                return new Batch(terminal, output, positions.notation().readerOf(game), positions.expect())
                        .run(batch, true, (position, expected) -> ask(agent, position, budget, expected));
            }
            Position position = positions.position(game);
            agent.newGame();
            return terminal.finishing(() -> {
                Batch.Answer answer = ask(agent, position, budget, null);
                output.print(answer.report());
                return answer.code();
            });
        }
    }

    private Batch.Answer ask(Agent agent, Position position, Budget budget, @Nullable Expectation expected) {
        if (expected != null && (expected.score() != null || expected.status() == Status.PENDING)) {
            throw new InputException("The line ends in " + Wording.quote(expected.word())
                    + ", but an agent's answer is a winner or a value.");
        }
        try {
            MoveReport report = MoveReport.ask(agent, position, top, budget, terminal.monitor());
            return new Batch.Answer(
                    report,
                    expected == null
                            ? ExitCode.answeredIf(report.choice().move().isPresent())
                            : expected.check(report.choice().value(), position.toMove()));
        } catch (ForfeitException forfeit) {
            throw new InputException(String.valueOf(forfeit.getMessage()), forfeit);
        }
    }
}
