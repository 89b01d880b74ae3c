package dev.inarow.internal.census;

import dev.inarow.internal.board.Board;
import dev.inarow.internal.board.MoveSequence;
import dev.inarow.internal.board.PositionKey;
import dev.inarow.internal.board.Rules;
import dev.inarow.internal.hash.Hashing;
import dev.inarow.internal.runtime.budget.BudgetMeter;
import dev.inarow.internal.runtime.budget.NodeCounter;
import dev.inarow.internal.runtime.budget.Stopped;
import dev.inarow.internal.runtime.tasks.WorkerPool;
import dev.inarow.job.Budget;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;

/** A breadth-first search of all positions that follow a start. It holds only the current ply and the next. */
public final class Sweep {
    /** Exact chances take ever more words, so past this many positions they are rounded. */
    public static final long MAX_EXACT_POSITIONS = 10_000_000;

    /** The budget is checked after so many positions, each counted once for each symmetry, or so many cells. */
    private static final int IMAGES_BETWEEN_CHECKS = 1 << 10;

    private static final int CELLS_BETWEEN_CHECKS = 1 << 16;
    private static final int POSITIONS_PER_THREAD = 1 << 12;
    private static final int MAX_CELLS_IN_SYMMETRIES = 1 << 20;

    private final Rules rules;
    private final List<int[]> symmetries;
    private final int threads;
    private final BudgetMeter meter;
    private final AtomicLong bytesLeft;
    private PlyLayer layer;

    /** The numbers of legal moves that occur in the current ply. */
    private BitSet moveCounts = new BitSet();

    /** A bound on the sequences of moves that reach the current ply. */
    private BigInteger maxGames = BigInteger.ONE;

    private long positionsSoFar;
    private volatile boolean stopped;
    private volatile boolean outOfMemory;

    /** With {@code upToSymmetry}, a position's images count as one, and the start's count as reached too. */
    public Sweep(Rules rules, MoveSequence start, boolean upToSymmetry, Budget budget, BudgetMeter meter) {
        this.rules = rules;
        this.meter = meter;
        threads = budget.threads();
        symmetries = symmetriesOf(rules, upToSymmetry);
        bytesLeft = new AtomicLong(budget.memory());
        Board board = rules.newBoard();
        board.setUp(start);
        moveCounts.set(board.moveCount());
        layer = new PlyLayer(RecordLayout.first(rules, start.length()), bytesLeft);
        long[] record = layer.layout.recordOf(rules, start, symmetries);
        layer.add(record, Hashing.ofKey(Arrays.copyOf(record, layer.layout.movesAt)));
    }

    static List<int[]> symmetriesOf(Rules rules, boolean upToSymmetry) {
        return rules.symmetries().subgroup(upToSymmetry ? maxSymmetries(rules) : 1);
    }

    private static int maxSymmetries(Rules rules) {
        return MAX_CELLS_IN_SYMMETRIES / rules.grid().size();
    }

    /** Tells whether a sweep up to symmetry uses all of a game's symmetries. A large cube has too many to list. */
    public static boolean canUseAllSymmetries(Rules rules) {
        return rules.symmetries().areAtMost(maxSymmetries(rules));
    }

    /** Returns how many positions a sweep can take for this much work: words of keys made, or moves replayed. */
    public static long positionsFor(Rules rules, long work) {
        Board board = rules.newBoard();
        return Math.max(1, work / Math.max(board.moveCount(), rules.grid().size() / 2) / PositionKey.wordsFor(board));
    }

    /** Returns the ply that {@link #advance} takes next. */
    public int ply() {
        return layer.layout.ply;
    }

    PlyLayer layer() {
        return layer;
    }

    BitSet moveCounts() {
        return moveCounts;
    }

    public boolean isDone() {
        return layer.size() == 0;
    }

    public boolean ranOutOfMemory() {
        return outOfMemory;
    }

    /**
     * Counts the current ply, shows each of its positions to the visitor, and unless it is the last one wanted makes the
     * next. Several threads call the visitor, which must leave the board as it was.
     *
     * @return nothing if the budget or the memory ran out; the sweep is then of no more use
     */
    public Optional<StatusCounts> advance(boolean isLast, Consumer<Board> visitor) {
        // A ply of few positions ends before its counter would check the budget, and there may be 65,536 such plies.
        if (meter.isSpent()) {
            return Optional.empty();
        }
        meter.note(String.format(Locale.ROOT, "ply %d, %,d positions before it", ply(), positionsSoFar));
        PlyLayer next = nextLayer();
        List<Expander> expanders = new ArrayList<>();
        AtomicInteger nextShard = new AtomicInteger();
        WorkerPool workers = new WorkerPool(meter);
        for (long left = Math.min(threads, 1 + layer.size() / POSITIONS_PER_THREAD); left > 0; left--) {
            expanders.add(new Expander(rules, symmetries, layer.layout, isLast ? null : next.layout, next::add));
        }
        expanders.forEach(expander -> workers.start(() -> work(expander, nextShard, visitor)));
        workers.join();
        if (stopped) {
            return Optional.empty();
        }
        StatusCounts tally = expanders.stream().map(Expander::tally).reduce(StatusCounts.NONE, StatusCounts::plus);
        startNextPly(tally, next);
        expanders.forEach(expander -> moveCounts.or(expander.moveCounts));
        return Optional.of(tally);
    }

    /** Passes over a ply that an earlier run counted. The next is empty until it is {@link #restore restored}. */
    void skip(PlySummary summary) {
        moveCounts = summary.moveCounts();
        startNextPly(summary.tally(), nextLayer());
    }

    /** Takes some records of the current ply from an earlier run, and tells whether play can reach them all. */
    boolean restore(int shard, long[] records) {
        Board board = rules.newBoard();
        MoveCode code = new MoveCode(rules);
        int[] moves = new int[ply()];
        try {
            for (int at = layer.layout.movesAt; at < records.length; at += layer.layout.length) {
                code.read(records, at, moves);
                for (int shared = board.movesSharedWith(MoveSequence.fromEmptyBoard(moves)); board.ply() > shared; ) {
                    board.undo();
                }
                while (board.ply() < moves.length) {
                    if (!board.isLegal(moves[board.ply()])) {
                        return false;
                    }
                    board.play(moves[board.ply()]);
                }
                moveCounts.set(board.moveCount());
            }
        } catch (IndexOutOfBoundsException offTheBoard) {
            return false;
        }
        layer.put(shard, records);
        return true;
    }

    private PlyLayer nextLayer() {
        return new PlyLayer(
                layer.layout.next(rules, moveCounts, maxGames.multiply(maxMoves()), positionsSoFar), bytesLeft);
    }

    private void startNextPly(StatusCounts tally, PlyLayer next) {
        positionsSoFar += tally.positions();
        maxGames = tally.pending().games().multiply(maxMoves());
        moveCounts = new BitSet();
        layer = next;
    }

    private BigInteger maxMoves() {
        return BigInteger.valueOf(moveCounts.length() - 1L);
    }

    private void work(Expander expander, AtomicInteger nextShard, Consumer<Board> visitor) {
        int interval = Math.min(
                IMAGES_BETWEEN_CHECKS / symmetries.size(),
                CELLS_BETWEEN_CHECKS / rules.grid().size());
        NodeCounter nodes = new NodeCounter(meter, Math.max(1, interval), () -> stopped);
        try {
            for (int shard = nextShard.getAndIncrement();
                    shard < PlyLayer.SHARDS;
                    shard = nextShard.getAndIncrement()) {
                expander.pass(layer.take(shard), visitor, nodes, this::checkBudget);
            }
        } catch (Stopped spent) {
            stopped = true;
        } catch (PlyLayer.Full full) {
            outOfMemory = true;
            stopped = true;
        }
        nodes.flush();
    }

    private void checkBudget() {
        if (stopped || meter.isSpent()) {
            throw new Stopped();
        }
    }
}
