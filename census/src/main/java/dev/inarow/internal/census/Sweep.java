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

/** Goes through the positions that follow a start, a ply at a time, holding only that ply and the next. */
public final class Sweep {
    /** Exact chances take ever more words, so past this many positions they are rounded. */
    public static final long MAX_EXACT_POSITIONS = 10_000_000;

    private static final int PULSE_INTERVAL = 1 << 10;
    private static final int POSITIONS_PER_THREAD = 1 << 12;
    private static final int MAX_CELLS_IN_SYMMETRIES = 1 << 20;

    private final Rules rules;
    private final List<int[]> symmetries;
    private final int threads;
    private final BudgetMeter meter;
    private final AtomicLong bytesLeft;
    private PlyLayer layer;

    /** The numbers of legal moves that occur in the ply in hand. */
    private BitSet moveCounts = new BitSet();

    /** A bound on the sequences of moves that reach the ply in hand. */
    private BigInteger mostGames = BigInteger.ONE;

    private long positionsSoFar;
    private volatile boolean stopped;
    private volatile boolean outOfMemory;

    /** With {@code folded}, symmetric twins count as one. The start's own twins then count as reached too. */
    public Sweep(Rules rules, MoveSequence start, boolean folded, Budget budget, BudgetMeter meter) {
        this.rules = rules;
        this.meter = meter;
        threads = budget.threads();
        symmetries = symmetriesOf(rules, folded);
        bytesLeft = new AtomicLong(budget.memory());
        Board board = rules.newBoard();
        board.setUp(start);
        moveCounts.set(board.moveCount());
        layer = new PlyLayer(RecordLayout.first(rules, start.length()), bytesLeft);
        long[] record = layer.layout.recordOf(rules, start, symmetries);
        layer.add(record, Hashing.ofKey(Arrays.copyOf(record, layer.layout.movesAt)));
    }

    static List<int[]> symmetriesOf(Rules rules, boolean folded) {
        return rules.symmetries().subgroup(folded ? mostSymmetries(rules) : 1);
    }

    private static int mostSymmetries(Rules rules) {
        return MAX_CELLS_IN_SYMMETRIES / rules.grid().size();
    }

    /** Tells whether folding takes in all of a game's symmetries. A large cube has too many to list. */
    public static boolean foldsFully(Rules rules) {
        return rules.symmetries().order().compareTo(BigInteger.valueOf(mostSymmetries(rules))) <= 0;
    }

    /** Returns how many positions a sweep gets through for this much work, counted in words of keys made or moves replayed. */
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
     * Counts the ply in hand, shows each of its positions to the visitor, and unless it is the last one wanted makes the
     * next. Several threads call the visitor, which must leave the board as it was.
     *
     * @return nothing if the budget or the memory ran out; the sweep is then of no more use
     */
    public Optional<Tally> advance(boolean isLast, Consumer<Board> visitor) {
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
        Tally tally = expanders.stream().map(Expander::tally).reduce(Tally.NONE, Tally::plus);
        moveOn(tally, next);
        expanders.forEach(expander -> moveCounts.or(expander.moveCounts));
        return Optional.of(tally);
    }

    /** Passes over a ply that an earlier run counted. The next is empty until it is {@link #restore restored}. */
    void skip(PlySummary survey) {
        moveCounts = survey.moveCounts();
        moveOn(survey.tally(), nextLayer());
    }

    /** Takes some records of the ply in hand from an earlier run, and tells whether play can reach them all. */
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
                layer.layout.next(rules, moveCounts, mostGames.multiply(mostMoves()), positionsSoFar), bytesLeft);
    }

    private void moveOn(Tally tally, PlyLayer next) {
        positionsSoFar += tally.all().positions();
        mostGames = tally.pending().games().multiply(mostMoves());
        moveCounts = new BitSet();
        layer = next;
    }

    private BigInteger mostMoves() {
        return BigInteger.valueOf(moveCounts.length() - 1L);
    }

    private void work(Expander expander, AtomicInteger nextShard, Consumer<Board> visitor) {
        NodeCounter pulse = new NodeCounter(meter, Math.max(1, PULSE_INTERVAL / symmetries.size()), () -> stopped);
        try {
            for (int shard = nextShard.getAndIncrement();
                    shard < PlyLayer.SHARDS;
                    shard = nextShard.getAndIncrement()) {
                expander.pass(layer.take(shard), visitor, pulse);
            }
        } catch (Stopped spent) {
            stopped = true;
        } catch (PlyLayer.Full full) {
            outOfMemory = true;
            stopped = true;
        }
        pulse.flush();
    }
}
