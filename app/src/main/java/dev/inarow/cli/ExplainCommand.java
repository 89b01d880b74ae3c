package dev.inarow.cli;

import dev.inarow.checker.Verdict;
import dev.inarow.game.Game;
import dev.inarow.game.Position;
import dev.inarow.game.Side;
import dev.inarow.input.InputException;
import dev.inarow.report.ExplanationReport;
import dev.inarow.report.NoProofReport;
import dev.inarow.report.VerdictReport;
import dev.inarow.solve.Explanation;
import dev.inarow.solve.Proof;
import dev.inarow.solve.Solver;
import dev.inarow.terminal.Terminal;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        description = {
            "Show why a position is won or drawn, by walking through its proof.",
            "It takes the proof that ships for the game, or makes one. On a terminal it then lets you try the replies."
        },
        footerHeading = "%nExamples:%n",
        footer = {
            "  inarow explain tictactoe b2 b1",
            "  inarow explain gomoku h8 i9",
            "  inarow explain mnk:20,20,9",
            "  inarow explain mnk:7,7,5 d4 --proof 775.proof"
        })
final class ExplainCommand implements Subcommand {
    @Mixin
    private final StartOptions start = new StartOptions();

    @Option(names = "--proof", paramLabel = "FILE", description = "Explain this proof, once it is verified.")
    private @Nullable Path file;

    @Option(names = "--no-verify", description = "With --proof: trust the file, which was verified before.")
    private boolean noVerify;

    @Option(
            names = "--side",
            paramLabel = "x|o",
            description = "In a draw, whose strategy to show. The default is the side that waits.")
    private @Nullable Side side;

    @Option(
            names = "--interactive",
            negatable = true,
            description = "Go on with moves from standard input. The default on a terminal.")
    private @Nullable Boolean interactive;

    @Mixin
    private final BudgetOptions budget = new BudgetOptions();

    @Mixin
    private final Output output;

    private final Terminal terminal;

    ExplainCommand(Terminal terminal) {
        this.terminal = terminal;
        output = new Output(terminal);
    }

    @Override
    public ExitCode run() {
        Game game = start.game();
        Position asked = start.position(game);
        if (file != null && !noVerify) {
            Verdict verdict = VerifyCommand.check(terminal, file);
            if (!verdict.isValid()) {
                output.print(new VerdictReport(verdict, Duration.ZERO, null));
                return ExitCode.CHECK_FAILED;
            }
        }
        Proof proof = file != null ? read(file, game) : terminal.finishing(() -> find(asked));
        if (proof == null) {
            return ExitCode.OUT_OF_BUDGET;
        }
        // With no moves given, a file's proof is taken up where it begins.
        Position position = asked.equals(game.start()) ? proof.position() : asked;
        Explanation first = side == null ? proof.explain(position) : proof.explain(position, side);
        ExplanationReport report = new ExplanationReport(first);
        if (!output.json) {
            terminal.println(report.claim(output.palette()) + "\n");
        }
        output.print(report);
        boolean goesOn = interactive != null ? interactive : terminal.canPrompt() && !output.json;
        return goesOn ? new ExplainSession(terminal, output, first).run() : ExitCode.ANSWERED;
    }

    private @Nullable Proof find(Position position) {
        try {
            Proof bundled = Proof.bundled(position.game()).orElse(null);
            if (bundled != null) {
                bundled.explain(position);
                return bundled;
            }
        } catch (InputException leftIt) {
            terminal.tell("The proof that ships does not serve, so this searches for another. " + leftIt.getMessage());
        }
        Solver solver = Solver.builder(position.game()).budget(budget.budget()).build();
        Proof proof = solver.findProof(position, terminal.monitor()).orElse(null);
        if (proof == null) {
            output.print(new NoProofReport());
        }
        return proof;
    }

    private static Proof read(Path file, Game game) {
        try {
            Proof proof = Proof.read(file);
            if (!proof.position().game().equals(game)) {
                throw new InputException(
                        file + " is a proof for " + proof.position().game() + ", not for " + game + ".");
            }
            return proof;
        } catch (IOException failure) {
            throw FileProblems.cannot("read", file, failure);
        }
    }
}
