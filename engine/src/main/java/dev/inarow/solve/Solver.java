package dev.inarow.solve;

import dev.inarow.game.Game;
import dev.inarow.game.Position;
import dev.inarow.game.Status;
import dev.inarow.input.InputException;
import dev.inarow.internal.board.Board;
import dev.inarow.internal.board.MoveSequence;
import dev.inarow.internal.board.Rules;
import dev.inarow.internal.bridge.Bridge;
import dev.inarow.internal.runtime.budget.BudgetMeter;
import dev.inarow.internal.runtime.store.JobFolder;
import dev.inarow.internal.runtime.tasks.WorkerPool;
import dev.inarow.internal.solver.core.ParallelSearch;
import dev.inarow.internal.solver.core.TableCheckpoint;
import dev.inarow.internal.solver.proof.ProofJob;
import dev.inarow.internal.solver.proof.ProofWriter;
import dev.inarow.internal.solver.proof.StoredProof;
import dev.inarow.internal.solver.proof.UltimateGuide;
import dev.inarow.internal.solver.selection.SearchSelector;
import dev.inarow.internal.solver.split.SplitSolve;
import dev.inarow.internal.solver.threats.ThreatAnalysis;
import dev.inarow.job.Budget;
import dev.inarow.job.Monitor;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Set;
import java.util.concurrent.atomic.AtomicReference;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Solves the positions of one game exactly.
 *
 * <pre>{@code
 * Position position = Game.of("connect4").parse("4453");
 * Solution solution = Solver.of(position.game()).solve(position, Detail.DISTANCE);
 * }</pre>
 *
 * <p>Keep a solver for as long as there are positions to solve: its table, which it allocates at the first search,
 * makes related ones cheaper. It is thread-safe, but solves one position at a time. It needs no closing.
 */
public final class Solver {
    /** A search recurses once a move. Up to this many, any thread's stack is deep enough. */
    private static final int CELLS_FOR_ANY_STACK = 256;

    private static final long LEAST_MEMORY_EACH = 1 << 20;

    private final Game game;
    private final Rules rules;
    private final Budget budget;
    private final ParallelSearch search;
    private final SearchSelector searches;
    private final Knowledge knowledge;
    private final @Nullable Book book;
    private final boolean usesBundle;
    private final @Nullable StoredProof bundledProof;
    private final @Nullable Path checkpoint;
    private @Nullable TableCheckpoint savedTables;
    private ThreatAnalysis.@Nullable Workspace threatWorkspace;

    private Solver(
            Game game,
            Budget budget,
            @Nullable Book book,
            boolean usesBundle,
            @Nullable SearchSelector shared,
            @Nullable Path checkpoint) {
        this.checkpoint = checkpoint;
        this.book = book;
        this.game = game;
        this.budget = budget;
        this.usesBundle = usesBundle;
        rules = Bridge.rulesOf(game);
        bundledProof = usesBundle ? Bundle.proof(game, rules).orElse(null) : null;
        searches = shared != null ? shared : new SearchSelector(rules, budget.memory());
        search = new ParallelSearch(searches, budget.threads());
        knowledge = (book == null ? Knowledge.NONE : Knowledge.of(book, rules))
                .or(UltimateGuide.suits(rules) ? Knowledge.of(new UltimateGuide(rules)) : Knowledge.NONE);
    }

    /** Makes a solver with the {@link Budget#standard() standard budget}, and the bundled book or proof if the game has one. */
    public static Solver of(Game game) {
        return builder(game).build();
    }

    /** Starts from the settings that {@link #of} uses. */
    public static Builder builder(Game game) {
        return new Builder(game);
    }

    /**
     * Returns a new solver for each of this one's threads, with one thread each. For many positions, running those side by
     * side is quicker than giving all the threads to one position after another. They share this solver's table where the
     * game's search allows it, and else take as much memory again between them.
     */
    public List<Solver> perThread() {
        Budget each = budget.withThreads(1).withMemory(Math.max(LEAST_MEMORY_EACH, budget.memory() / budget.threads()));
        SearchSelector shared = SearchSelector.canBeShared(rules) ? searches : null;
        return Stream.generate(() -> new Solver(game, each, book, usesBundle, shared, null))
                .limit(budget.threads())
                .toList();
    }

    /** Finds the value and a best move, and any further details. */
    public Solution solve(Position position, Detail... details) {
        return solve(position, Set.copyOf(Arrays.asList(details)), Monitor.NONE);
    }

    /**
     * Solves under a monitor. If that cancels, or the budget runs out, the solution holds what is proven by then.
     *
     * @throws InputException if the position is of another game, or the table does not fit in the heap
     */
    public Solution solve(Position position, Set<Detail> details, Monitor monitor) {
        return solve(position, details, budget, monitor);
    }

    /** Solves with the time and the nodes of another budget. The memory and the threads stay the solver's. */
    public synchronized Solution solve(Position position, Set<Detail> details, Budget limits, Monitor monitor) {
        Board board = boardOf(position);
        if (checkpoint == null || position.isOver()) {
            return analyse(position, details, limits, monitor).solution(0);
        }
        try (JobFolder folder =
                JobFolder.claim(checkpoint, rules.spec(), SplitSolve.jobName(rules, board.sequence()))) {
            if (savedTables == null) {
                savedTables = new TableCheckpoint(
                        folder, rules.spec(), budget.memory(), searches.get().tables());
            }
            long earlierNodes = savedTables.savedNodes();
            Solution solution = analyse(position, details, limits, savedTables.savingFor(monitor))
                    .solution(earlierNodes);
            savedTables.save(solution.nodes());
            return solution;
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    private Analysis analyse(Position position, Set<Detail> details, Budget limits, Monitor monitor) {
        Board board = boardOf(position);
        ProofLookups proof = new ProofLookups(bundledProof, board.sequence());
        BudgetMeter meter = new BudgetMeter(limits, monitor);
        Analysis analysis = new Analysis(position, board, details, knowledge, proof, search, meter);
        withDeepStack(meter, analysis::run);
        return analysis;
    }

    /**
     * Solves a puzzle: finds a win for the side to move in which each of its moves leaves a threat on the board, with its
     * line. The other side may answer anywhere, also with threats of its own. This search runs on one thread, uses
     * nothing stored, and has a table of its own.
     *
     * @throws InputException if the game is over; or unless it has one stone a turn, any empty cell may be played, and
     *     the first line wins
     */
    public ThreatSolution solveBy(Position position, Threats threats, Detail... details) {
        return solveBy(position, threats, Set.copyOf(Arrays.asList(details)), budget, Monitor.NONE);
    }

    /** Solves a puzzle under a monitor, with the time and the nodes of another budget. */
    public synchronized ThreatSolution solveBy(
            Position position, Threats threats, Set<Detail> details, Budget limits, Monitor monitor) {
        Board board = boardOf(position);
        ThreatAnalysis.objectionTo(rules).ifPresent(reason -> {
            throw new InputException("Cannot look for a win by threats in " + game + ": " + reason + ".");
        });
        if (position.isOver()) {
            throw new InputException("The game is over, so there is no win by threats to look for.");
        }
        BudgetMeter meter = new BudgetMeter(limits, monitor);
        if (threatWorkspace == null) {
            threatWorkspace = new ThreatAnalysis.Workspace(rules, budget.memory());
        }
        boolean distance = details.contains(Detail.DISTANCE);
        ThreatAnalysis.Question question = new ThreatAnalysis.Question(
                threats == Threats.FOURS_AND_THREES, distance, details.contains(Detail.EACH_MOVE));
        ThreatAnalysis analysis = new ThreatAnalysis(threatWorkspace, board, question, meter);
        withDeepStack(meter, analysis::run);
        return new ThreatSolution(position, threats, distance, analysis.findings(), meter);
    }

    /**
     * Proves the value that a solution found, though not its distance. The budget's time and nodes are granted anew, and
     * the proof grows on the heap, beside the budget's memory. It is quickest straight after the solve.
     *
     * @return nothing if the value is unknown, or if the budget ran out or the monitor cancelled
     * @throws InputException if the solution is of another game, or the proof does not fit in the heap
     */
    public synchronized Optional<Proof> prove(Solution solution, Monitor monitor) {
        MoveSequence moves = boardOf(solution.position()).sequence();
        BudgetMeter meter = new BudgetMeter(budget, monitor);
        AtomicReference<byte[]> body = new AtomicReference<>(
                moves.equals(MoveSequence.EMPTY_BOARD) && bundledProof != null ? bundledProof.body() : null);
        if (body.get() == null && solution.result().isPresent()) {
            Status result = solution.result().get();
            int winner = result == Status.DRAW ? Board.DRAW : result == Status.X_WINS ? Board.X : Board.O;
            withDeepStack(
                    meter,
                    () -> new ProofJob(rules, searches, search, meter)
                            .run(moves, winner)
                            .ifPresent(body::set));
        }
        return Optional.ofNullable(body.get())
                .map(bytes -> new Proof(game, ProofWriter.formatOf(moves), bytes, meter.elapsed()));
    }

    /**
     * Returns a proof that can {@linkplain Proof#explain explain} the position: the one that ships for the game, if the moves
     * have kept to it, or else a new one. The budget is granted once to solve, and once more to prove.
     *
     * @return nothing if the budget ran out or the monitor cancelled
     */
    public Optional<Proof> findProof(Position position, Monitor monitor) {
        return (usesBundle ? Proof.bundled(game) : Optional.<Proof>empty())
                .filter(proof -> proof.covers(position))
                .or(() -> prove(solve(position, Set.of(), monitor), monitor));
    }

    /**
     * Finds the value and a best move in parts, each of which is kept in the folder once it is solved. After any stop, a
     * call with the same position and folder goes on from there. It uses no book. It is for spreading a solve over a cluster:
     * on one machine it costs about three times as much as one with a {@linkplain Builder#checkpoint checkpoint}.
     *
     * @param folder null for a temporary one, which is deleted afterwards
     * @throws InputException if the folder holds other work, or is in use
     */
    public SplitSolution solveInParts(Position position, @Nullable Path folder, Monitor monitor) throws IOException {
        return boardOf(position).status() == Board.PENDING
                ? SplitSolution.search(position, folder, false, budget, monitor)
                : new SplitSolution(solve(position), 0, null);
    }

    /** As {@link #solveInParts}, and joins the parts into a proof at the end, for which the time is granted anew. */
    public SplitSolution proveInParts(Position position, @Nullable Path folder, Monitor monitor) throws IOException {
        if (boardOf(position).status() == Board.PENDING) {
            return SplitSolution.search(position, folder, true, budget, monitor);
        }
        Solution over = solve(position);
        return new SplitSolution(over, 0, prove(over, monitor).orElse(null));
    }

    /** Tells whether its solutions have Pascal Pons' {@link Evaluation#score() score}, as where gravity is the only option. */
    public boolean hasScores() {
        return rules.isPlainGravity();
    }

    private Board boardOf(Position position) {
        if (!position.game().equals(game)) {
            throw new InputException(
                    "This solver is for " + game + ", but the position is of " + position.game() + ".");
        }
        return Bridge.boardOf(position);
    }

    private void withDeepStack(BudgetMeter meter, Runnable job) {
        if (rules.grid().size() <= CELLS_FOR_ANY_STACK) {
            job.run();
        } else {
            WorkerPool deepStack = new WorkerPool(meter);
            deepStack.start(job);
            deepStack.join();
        }
    }

    /** Chooses a solver's budget and book. */
    public static final class Builder {
        private final Game game;
        private Budget budget = Budget.standard();
        private @Nullable Book book;
        private boolean usesBundle = true;
        private @Nullable Path checkpoint;
        private OptionalLong savedMemory = OptionalLong.empty();

        private Builder(Game game) {
            this.game = game;
        }

        /** The memory and the threads are the solver's; the time and the nodes are granted anew to each position. */
        public Builder budget(Budget budget) {
            this.budget = budget;
            return this;
        }

        /**
         * Uses this book in place of the bundled one.
         *
         * @throws InputException if it is for another game
         */
        public Builder book(Book book) {
            if (!book.game().equals(game)) {
                throw new InputException("The book is for " + book.game() + ", not for " + game + ".");
            }
            this.book = book;
            return this;
        }

        /** Uses nothing stored: every answer comes from search. */
        public Builder noBook() {
            book = null;
            usesBundle = false;
            return this;
        }

        /**
         * Makes {@link Solver#solve solve} save its tables in this folder now and then, and when it ends. After any stop, a
         * solver with the same folder goes on from there, with the memory that the first one had. A folder is for one position.
         * A solve throws {@link UncheckedIOException} if it cannot write there, and {@link InputException} if the folder
         * holds other work or is in use.
         *
         * @throws InputException if what the folder holds is damaged
         */
        public Builder checkpoint(Path folder) throws IOException {
            savedMemory = TableCheckpoint.memoryIn(folder);
            checkpoint = folder;
            return this;
        }

        public Solver build() {
            return new Solver(
                    game,
                    budget.withMemory(savedMemory.orElse(budget.memory())),
                    book == null && usesBundle ? Book.bundled(game).orElse(null) : book,
                    usesBundle,
                    null,
                    checkpoint);
        }
    }
}
