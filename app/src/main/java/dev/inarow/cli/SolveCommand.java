package dev.inarow.cli;

import dev.inarow.batch.BatchReader;
import dev.inarow.game.Game;
import dev.inarow.game.Position;
import dev.inarow.input.InputException;
import dev.inarow.internal.cluster.Cluster;
import dev.inarow.internal.runtime.store.Journal;
import dev.inarow.internal.runtime.tasks.ClusterScope;
import dev.inarow.internal.runtime.tasks.LocalExecutor;
import dev.inarow.internal.runtime.tasks.OrderedPipeline;
import dev.inarow.internal.runtime.tasks.TaskExecutor;
import dev.inarow.internal.solver.proof.ProofWriter;
import dev.inarow.job.Budget;
import dev.inarow.report.ProofReport;
import dev.inarow.report.Report;
import dev.inarow.report.ResumableReport;
import dev.inarow.report.SolutionReport;
import dev.inarow.report.SolveQuestion;
import dev.inarow.solve.Detail;
import dev.inarow.solve.Proof;
import dev.inarow.solve.Solution;
import dev.inarow.solve.Solver;
import dev.inarow.solve.SplitSolution;
import dev.inarow.terminal.Terminal;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        description = {
            "Find who wins with perfect play, and a best move.",
            "When a budget runs out, or on Ctrl-C, it prints what is proven so far. In a batch, each position has the whole budget."
        },
        footerHeading = "%nExamples:%n",
        footer = {
            "  inarow solve connect4 4453 --each --distance",
            "  inarow solve mnk:4,3,3 --distance --json",
            "  inarow solve tictactoe b2 b1 --line",
            "  inarow solve gomoku h8 a1 i8 o1 i9 o15 j10 a15 --by threats --distance",
            "  inarow solve mnk:7,7,5 --proof 775.proof",
            "  inarow solve qubic --checkpoint work --proof qubic.proof",
            "  inarow solve gomoku h8 h9 i8 i9 j8 --time 10s",
            "  inarow solve gomoku --record game.sgf --ply 20",
            "  inarow solve connect4 --batch positions.txt --expect --no-book"
        })
final class SolveCommand implements Subcommand {
    @Mixin
    private final PositionOptions positions;

    @Option(names = "--distance", description = "Also find how soon: the winner hurries, the loser delays.")
    private boolean distance;

    @Option(names = "--each", description = "Also evaluate every legal move.")
    private boolean each;

    @Option(names = "--line", description = "Also play the game out, with best play by both sides.")
    private boolean line;

    @Option(
            names = "--by",
            paramLabel = "fours|threats",
            description = "Count only wins by continuous fours (VCF), or by fours and threes (VCT).")
    private @Nullable String by;

    @Option(
            names = "--proof",
            paramLabel = "FILE",
            description = "Also write a proof of the value, for verify to check.")
    private @Nullable Path proofFile;

    @Option(names = "--book", paramLabel = "FILE", description = "Use this opening book in place of the bundled one.")
    private @Nullable Path bookFile;

    @Option(names = "--no-book", description = "Use nothing stored.")
    private boolean noBook;

    @Option(
            names = "--checkpoint",
            paramLabel = "FOLDER",
            description = "Save the work here now and then. After any stop, the same command goes on from there.")
    private @Nullable String checkpoint;

    @Mixin
    private final SparkOptions spark = new SparkOptions();

    @Mixin
    private final BudgetOptions budget = new BudgetOptions();

    @Mixin
    private final ForceOption force = new ForceOption();

    @Mixin
    private final Output output;

    private final Terminal terminal;

    SolveCommand(Terminal terminal) {
        this.terminal = terminal;
        positions = new PositionOptions(terminal);
        output = new Output(terminal);
    }

    @Override
    public ExitCode run() {
        Game game = positions.game();
        Path batch = positions.batch();
        refuseContradictions(batch != null);
        SolveTask task = new SolveTask(new SolveQuestion(distance, each, line, SolveQuestion.threatsOf(by)), noBook);
        Solver solver = task.solverFor(game, budget.budget(), bookFile);
        if (batch != null) {
            Batch lines = new Batch(terminal, output, positions.notation().readerOf(game), positions.expect());
            return keepsWork() ? runAsTasks(lines, batch, game, task) : runHere(lines, batch, solver, task);
        }
        Position position = positions.position(game);
        return terminal.finishing(() -> {
            Batch.Answer answer = answer(task, solver, position);
            output.print(answer.report());
            return answer.code();
        });
    }

    private void refuseContradictions(boolean isBatch) {
        if (noBook && bookFile != null) {
            throw new InputException("--book and --no-book contradict each other.");
        }
        if (isBatch && proofFile != null) {
            throw new InputException("--proof is for one position, so it does not go with --batch.");
        }
        if (by != null && (proofFile != null || bookFile != null || (!isBatch && keepsWork()))) {
            throw new InputException("--by is a search of its own, which writes no proof, reads no book and keeps"
                    + " no work. Leave out --by, or "
                    + (proofFile != null
                            ? "--proof"
                            : bookFile != null ? "--book" : checkpoint != null ? "--checkpoint" : "--spark")
                    + ".");
        }
        if (!isBatch && keepsWork() && (distance || each || line || bookFile != null)) {
            throw new InputException("With " + (checkpoint != null ? "--checkpoint" : "--spark")
                    + ", one position is solved for its value and a best move alone. Leave out "
                    + (distance ? "--distance" : each ? "--each" : line ? "--line" : "--book") + ", or use --batch.");
        }
    }

    private boolean keepsWork() {
        return checkpoint != null || spark.isGiven();
    }

    private ExitCode runHere(Batch lines, Path file, Solver solver, SolveTask task) {
        Budget limits = budget.budget();
        Function<Solver, Batch.Question> questionFor =
                one -> (position, expected) -> task.ask(one, position, expected, limits, terminal.monitor());
        return lines.run(
                file,
                questionFor.apply(solver),
                limits.threads(),
                () -> solver.perThread().stream().map(questionFor).toList());
    }

    private ExitCode runAsTasks(Batch lines, Path file, Game game, SolveTask task) {
        if (checkpoint == null) {
            return runAsTasks(lines, file, game, task, OrderedPipeline.Memo.none());
        }
        // Answers are kept as they are printed, so the job's name has all that changes those lines.
        String job = "a batch with "
                + Stream.of(
                                distance ? "--distance" : "",
                                each ? "--each" : "",
                                line ? "--line" : "",
                                by == null ? "" : "--by " + by,
                                positions.expect() ? "--expect" : "",
                                output.json ? "--json" : "",
                                positions.notation().asArguments())
                        .filter(option -> !option.isEmpty())
                        .collect(Collectors.joining(" "));
        return new CheckpointPlace(checkpoint).lend(spark, game.spec(), job, store -> {
            try (Journal journal = new Journal(store, game.spec())) {
                terminal.atExit(journal::save);
                return runAsTasks(lines, file, game, task, new KeptAnswers(journal));
            }
        });
    }

    private ExitCode runAsTasks(
            Batch lines,
            Path file,
            Game game,
            SolveTask task,
            OrderedPipeline.Memo<BatchReader.Line, Batch.Printed> kept) {
        try (InputStream in = terminal.open(file);
                TaskExecutor executor = openExecutor()) {
            LineSolving.Limits limits = new LineSolving.Limits(budget.budget());
            return lines.run(
                    in,
                    executor,
                    new LineSolving(
                            game.spec(),
                            positions.notation(),
                            task,
                            shareBook(executor),
                            limits,
                            positions.expect(),
                            output.json),
                    kept);
        } catch (IOException failure) {
            throw FileProblems.cannot("read", file, failure);
        }
    }

    private TaskExecutor openExecutor() {
        return spark.isGiven()
                ? spark.connect(terminal)
                : new LocalExecutor(budget.budget().threads());
    }

    private Cluster.@Nullable SharedFile shareBook(TaskExecutor executor) {
        Path book = bookFile;
        return book == null ? null : executor instanceof Cluster cluster ? cluster.share(book) : () -> book;
    }

    private Batch.Answer answer(SolveTask task, Solver solver, Position position) {
        try (ForceOption.Claims claims = force.claims()) {
            if (proofFile != null) {
                claims.add(proofFile, ProofWriter.FORMAT);
            }
            if (keepsWork() && !position.isOver()) {
                CheckpointPlace place = new CheckpointPlace(checkpoint);
                return spark.isGiven() || place.holdsParts()
                        ? solveInParts(solver, position, place)
                        : solveWithCheckpoint(position, place);
            }
            return proofFile == null
                    ? task.ask(solver, position, null, budget.budget(), terminal.monitor())
                    : prove(solver, position, task.question().details(), proofFile);
        } catch (IOException failure) {
            throw FileProblems.cannot("write", String.valueOf(proofFile), failure);
        }
    }

    private Batch.Answer solveWithCheckpoint(Position position, CheckpointPlace place) throws IOException {
        Solver.Builder builder =
                Solver.builder(position.game()).budget(budget.budget()).noBook();
        Solver solver = place.explainFailures(
                () -> builder.checkpoint(Objects.requireNonNull(place.folder())).build());
        Solution solution = place.explainFailures(() -> solver.solve(position, Set.of(), terminal.monitor()));
        return resumable(solution, OptionalInt.empty(), () -> solver.prove(solution, terminal.monitor()));
    }

    private Batch.Answer solveInParts(Solver solver, Position position, CheckpointPlace place) throws IOException {
        SplitSolution split = place.explainFailures(() -> ClusterScope.run(
                this::openExecutor,
                (spec, job) -> place.claim(spark, spec, job),
                () -> proofFile == null
                        ? solver.solveInParts(position, null, terminal.monitor())
                        : solver.proveInParts(position, null, terminal.monitor())));
        return resumable(split.solution(), OptionalInt.of(split.parts()), split::proof);
    }

    private Batch.Answer resumable(Solution solution, OptionalInt parts, Supplier<Optional<Proof>> proof)
            throws IOException {
        Report report = new ResumableReport(solution, parts, checkpoint);
        return proofFile == null
                ? new Batch.Answer(report, ExitCode.answeredIf(solution.isComplete()))
                : withProof(report, solution, proof.get().orElse(null), proofFile);
    }

    private Batch.Answer prove(Solver solver, Position position, Set<Detail> details, Path file) throws IOException {
        Solution solution = solver.solve(position, details, terminal.monitor());
        Proof proof = solver.prove(solution, terminal.monitor()).orElse(null);
        return withProof(new SolutionReport(solution, details), solution, proof, file);
    }

    private static Batch.Answer withProof(Report report, Solution solution, @Nullable Proof proof, Path file)
            throws IOException {
        if (proof != null) {
            proof.write(file);
        }
        return new Batch.Answer(
                new ProofReport(report, proof, file), ExitCode.answeredIf(solution.isComplete() && proof != null));
    }
}
