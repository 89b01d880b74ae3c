package dev.inarow.cli;

import dev.inarow.checker.Checker;
import dev.inarow.checker.Verdict;
import dev.inarow.game.BoardDiagram;
import dev.inarow.input.InputException;
import dev.inarow.report.VerdictReport;
import dev.inarow.solve.Explanation;
import dev.inarow.solve.Proof;
import dev.inarow.terminal.Terminal;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Command(
        description = "Check a proof, with a checker that shares no code with the solver.",
        footerHeading = "%nExamples:%n",
        footer = {"  inarow solve mnk:6,5,4 --proof 654.proof", "  inarow verify 654.proof"})
final class VerifyCommand implements Subcommand {
    /** For each side: BLOCK, PAIRS and END. */
    private static final int MAX_STEPS_OF_A_PAIRING = 6;

    @Parameters(paramLabel = "FILE", description = "What solve --proof wrote.")
    private Path file = Path.of("");

    @Mixin
    private final Output output;

    private final Terminal terminal;

    VerifyCommand(Terminal terminal) {
        this.terminal = terminal;
        output = new Output(terminal);
    }

    @Override
    public ExitCode run() {
        long start = System.nanoTime();
        Verdict verdict = check(terminal, file);
        Duration time = Duration.ofNanos(System.nanoTime() - start);
        output.print(new VerdictReport(verdict, time, output.json ? null : pairingOf(verdict)));
        return verdict.isValid() ? ExitCode.ANSWERED : ExitCode.CHECK_FAILED;
    }

    /** A proof that is just one pairing can be seen whole, so it is drawn. */
    private @Nullable Explanation pairingOf(Verdict verdict) {
        if (!verdict.isValid() || verdict.steps() > MAX_STEPS_OF_A_PAIRING || !Files.isRegularFile(file)) {
            return null;
        }
        try {
            Proof proof = Proof.read(file);
            Explanation first = proof.explain(proof.position());
            return first.step() == Explanation.Step.PAIRING
                            && BoardDiagram.fits(first.position().game())
                    ? first
                    : null;
        } catch (IOException | InputException beyondTheSolver) {
            // The checker takes games and files that the rest of inarow does not, and its verdict stands.
            return null;
        }
    }

    static Verdict check(Terminal terminal, Path file) {
        return terminal.ticking("checking", () -> {
            try {
                return Checker.check(file);
            } catch (IOException failure) {
                throw FileProblems.cannot("check", file, failure);
            }
        });
    }
}
