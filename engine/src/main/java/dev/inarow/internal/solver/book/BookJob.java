package dev.inarow.internal.solver.book;

import dev.inarow.input.InputException;
import dev.inarow.internal.board.Board;
import dev.inarow.internal.board.MoveSequence;
import dev.inarow.internal.board.Rules;
import dev.inarow.internal.runtime.budget.BudgetMeter;
import dev.inarow.internal.runtime.store.OutputFile;
import dev.inarow.internal.runtime.tasks.TaskExecutor;
import dev.inarow.internal.runtime.tasks.WorkSplitter;
import dev.inarow.internal.runtime.tasks.WorkerPool;
import dev.inarow.internal.solver.core.ExactScore;
import dev.inarow.internal.solver.selection.SolverWorker;
import dev.inarow.internal.text.Wording;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;

/**
 * Builds a book. Only the positions at its last ply are searched, each by one thread, in an order that keeps related
 * ones together in the shared table. The earlier plies follow from them.
 */
public final class BookJob {
    private static final Duration BETWEEN_CHECKPOINTS = Duration.ofSeconds(5);
    /** A large checkpoint is written less often, so that it takes about a fiftieth of the time. */
    private static final int WORK_PER_CHECKPOINT = 50;

    private static final int BYTES_AROUND_A_POSITION = 200;

    private final Rules rules;
    private final int lastPly;
    private final Path file;
    private final Path checkpoint;
    private final BudgetMeter meter;
    private final BookKeys walker;
    private final BookKeys scoredKeys;
    private final NavigableMap<byte[], Integer> scores = ScoreTable.newScores();
    private final List<MoveSequence> unsolved = new ArrayList<>();
    private int toSolve;
    private int solved;
    private Duration nextCheckpoint = BETWEEN_CHECKPOINTS;

    public BookJob(Rules rules, int lastPly, Path file, BudgetMeter meter) {
        if (lastPly < 0 || lastPly > rules.grid().size()) {
            throw new InputException(
                    "A book's ply must be from 0 to " + rules.grid().size() + ", not " + lastPly + ".");
        }
        this.rules = rules;
        this.lastPly = lastPly;
        this.file = file;
        this.meter = meter;
        checkpoint = file.resolveSibling(file.getFileName() + ".part");
        walker = new BookKeys(rules);
        scoredKeys = new BookKeys(rules);
    }

    /** Returns the book once it is written, or nothing if the budget ran out and a checkpoint was written instead. */
    public Optional<ScoreTable> run(long memory, int threads) throws IOException {
        List<SolverWorker> solvers = Stream.generate(SolverWorker.supplier(rules, memory, memory / threads))
                .limit(threads)
                .toList();
        return run(() -> scoreOnThreads(new ScoringTask(rules.spec(), memory), solvers));
    }

    /** Does the same with the searches done by an executor, with so much memory in each of its processes. */
    public Optional<ScoreTable> run(long memory, TaskExecutor executor) throws IOException {
        return run(() -> new WorkSplitter<>(executor, new ScoringTask(rules.spec(), memory), meter)
                .run(unsolved, (score, index) -> enter(unsolved.get(index), score)));
    }

    private Optional<ScoreTable> run(Runnable scoring) throws IOException {
        try (OutputFile output = OutputFile.claim(file, ScoreTable.BOOK)) {
            if (!output.isForced()) {
                protectBookAt(output.path());
            }
            return build(scoring);
        }
    }

    private Optional<ScoreTable> build(Runnable scoring) throws IOException {
        resume();
        meter.note("listing the positions");
        boolean listed = list(new HashSet<>());
        // Also shows, before any work is done, that the folder can be written to.
        saveCheckpoint();
        if (listed) {
            solveAll(scoring);
        }
        if (!listed || solved < toSolve) {
            saveCheckpoint();
            return Optional.empty();
        }
        NavigableMap<byte[], Integer> all = ScoreTable.newScores();
        backUp(all);
        ScoreTable book = ScoreTable.of(rules, lastPly, all);
        book.write(ScoreTable.BOOK, file);
        Files.delete(checkpoint);
        return Optional.of(book);
    }

    /** A book may have taken days, so only one that holds all it does may replace it. */
    private void protectBookAt(Path target) throws IOException {
        if (!Files.exists(target) || Files.size(target) == 0) {
            return;
        }
        ScoreTable old = ScoreTable.unpack(ScoreTable.BOOK, ScoreTable.BOOK.read(target), file.toString());
        if (!old.rules().spec().equals(rules.spec()) || old.ply() > lastPly) {
            throw OutputFile.leftAlone(file + " is a book of " + old.rules().spec() + " to ply " + old.ply());
        }
    }

    private void resume() throws IOException {
        if (!Files.exists(checkpoint)) {
            return;
        }
        ScoreTable saved =
                ScoreTable.unpack(ScoreTable.CHECKPOINT, ScoreTable.CHECKPOINT.read(checkpoint), checkpoint.toString());
        if (!saved.rules().spec().equals(rules.spec()) || saved.ply() != lastPly) {
            throw new InputException(
                    checkpoint + " holds an unfinished book of " + saved.rules().spec() + " to ply " + saved.ply()
                            + ". Finish that one, delete the file, or choose another name.");
        }
        saved.copyInto(scores);
    }

    /** Collects the unsolved positions at the last ply, and tells whether the budget allowed it. */
    private boolean list(Set<ByteBuffer> seen) {
        Board board = walker.board();
        byte[] key = walker.key();
        if (board.status() != Board.PENDING || !seen.add(ByteBuffer.wrap(key))) {
            return true;
        }
        checkRoom(seen.size(), key.length);
        if (board.ply() == lastPly) {
            toSolve++;
            if (scores.containsKey(key)) {
                solved++;
            } else {
                unsolved.add(board.sequence());
            }
            return true;
        }
        boolean whole = true;
        for (int cell = board.nextMove(Board.NONE); whole && cell != Board.NONE; cell = board.nextMove(cell)) {
            walker.play(cell);
            whole = !meter.isSpent() && list(seen);
            walker.undo();
        }
        return whole;
    }

    private void checkRoom(int positions, int keyLength) {
        long each = BYTES_AROUND_A_POSITION + 4L * keyLength + (long) Integer.BYTES * lastPly;
        if (positions * each > Math.min(Integer.MAX_VALUE, Runtime.getRuntime().maxMemory() / 4)) {
            throw new InputException("A book of " + rules.spec() + " to ply " + lastPly + " has over "
                    + Wording.count(positions, "position") + ", too many for the memory. Try a lower ply.");
        }
    }

    private void solveAll(Runnable scoring) throws IOException {
        try {
            scoring.run();
        } catch (UncheckedIOException failure) {
            throw failure.getCause();
        } catch (InputException refusal) {
            saveCheckpoint();
            throw refusal;
        }
    }

    private void scoreOnThreads(ScoringTask scoring, List<SolverWorker> solvers) {
        WorkerPool workers = new WorkerPool(meter);
        AtomicInteger next = new AtomicInteger();
        for (SolverWorker worker : solvers) {
            workers.start(() -> scoreSome(scoring, worker, next));
        }
        workers.join();
    }

    private void scoreSome(ScoringTask scoring, SolverWorker worker, AtomicInteger next) {
        for (int i = next.getAndIncrement(); i < unsolved.size(); i = next.getAndIncrement()) {
            Optional<Integer> score = scoring.apply(worker, unsolved.get(i), meter);
            if (score.isEmpty()) {
                return;
            }
            enter(unsolved.get(i), score.get());
        }
    }

    private synchronized void enter(MoveSequence moves, int score) {
        scoredKeys.setUp(moves);
        scores.put(scoredKeys.key(), score);
        meter.note(String.format(Locale.ROOT, "%,d of %,d positions solved", ++solved, toSolve));
        Duration before = meter.elapsed();
        if (before.compareTo(nextCheckpoint) > 0) {
            try {
                saveCheckpoint();
            } catch (IOException failure) {
                throw new UncheckedIOException(failure);
            }
            Duration taken = meter.elapsed().minus(before);
            nextCheckpoint = before.plus(BETWEEN_CHECKPOINTS).plus(taken.multipliedBy(WORK_PER_CHECKPOINT));
        }
    }

    private void saveCheckpoint() throws IOException {
        ScoreTable.of(rules, lastPly, scores).write(ScoreTable.CHECKPOINT, checkpoint);
    }

    /** Returns the score of the walker's unfinished position, and enters it and all that follow it in {@code all}. */
    private int backUp(NavigableMap<byte[], Integer> all) {
        Board board = walker.board();
        byte[] key = walker.key();
        Integer known = board.ply() == lastPly ? scores.get(key) : all.get(key);
        int best = known != null ? known : Integer.MIN_VALUE;
        int side = board.toMove();
        for (int cell = board.nextMove(Board.NONE); known == null && cell != Board.NONE; cell = board.nextMove(cell)) {
            walker.play(cell);
            int sign = board.toMove() == side ? 1 : -1;
            best = Math.max(
                    best, board.status() == Board.PENDING ? sign * backUp(all) : ExactScore.ofFinished(board, side));
            walker.undo();
        }
        all.put(key, best);
        return best;
    }
}
