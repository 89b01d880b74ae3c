package dev.inarow.internal.solver.core;

import dev.inarow.internal.board.Board;
import dev.inarow.internal.board.MoveSequence;
import dev.inarow.internal.runtime.budget.BudgetMeter;
import dev.inarow.internal.runtime.budget.NodeCounter;
import dev.inarow.internal.runtime.budget.Stopped;
import dev.inarow.internal.runtime.tasks.WarmUp;
import dev.inarow.internal.runtime.tasks.WorkerPool;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Supplier;

/**
 * Runs probes on one or more threads. All search the same position with the same target; the shared table and the
 * {@link AbdadaClaims} divide the work, and the first to finish answers for all. The calling thread is the
 * <em>leader</em>, and starts the <em>helpers</em> only once a probe has proved not to be trivial, and the
 * {@link WarmUp} is over.
 */
public final class ParallelSearch {
    /** Waking the helpers is not worth it for a probe that ends before the leader has checked its budget this often. */
    private static final int CHECKS_ALONE = 4;

    private static final int FIRST_ALLOWANCE = 32;

    /** A probe's result: the bound, and the move that achieves it if it is a lower one. */
    record Answer(int bound, int move) {}

    private final Supplier<SearchFactory> searchFactory;
    private final int threads;
    private final AbdadaClaims claims = new AbdadaClaims();
    private final List<NullWindowSearch> searches = new ArrayList<>();

    /** The factory, and so its table, is first asked for when there is something to search. */
    public ParallelSearch(Supplier<SearchFactory> searchFactory, int threads) {
        this.searchFactory = searchFactory;
        this.threads = threads;
    }

    long headStartOfScans(int stones) {
        return searchFactory.get().headStartOfScans(stones);
    }

    int nodesPerScanNode() {
        return searchFactory.get().nodesPerScanNode();
    }

    /** Returns nothing if about {@code allowance} nodes, or the job's budget, were not enough. */
    Optional<Answer> probe(MoveSequence moves, int target, long allowance, BudgetMeter meter) {
        return new Probe(moves, target, allowance, meter).run();
    }

    /**
     * Tells whether the unfinished position scores at least {@code target}.
     *
     * @throws Stopped if the budget runs out
     */
    public boolean reaches(MoveSequence moves, int target, BudgetMeter meter) {
        return probe(moves, target, Long.MAX_VALUE, meter)
                        .orElseThrow(Stopped::new)
                        .bound()
                >= target;
    }

    /**
     * Returns a move that scores at least {@code target}, which the position is known to. Like a
     * {@link ScoreNarrowing}, it takes turns between that target and a scan for a quick win, since on a large board
     * nothing else can be found.
     *
     * @throws Stopped if the budget runs out
     */
    public int quickMove(MoveSequence moves, int cells, int target, BudgetMeter meter) {
        int quick = ExactScore.winAt(cells, moves.stoneCount() + 1);
        for (long allowance = FIRST_ALLOWANCE; !meter.isSpent(); allowance *= 2) {
            for (long end = meter.nodes() + allowance; quick > target && meter.nodes() < end && !meter.isSpent(); ) {
                Optional<Answer> answer = probe(moves, quick, end - meter.nodes(), meter);
                if (answer.isPresent() && answer.get().bound() >= quick) {
                    return answer.get().move();
                }
                quick = answer.map(Answer::bound).orElse(quick);
            }
            Optional<Answer> answer = probe(moves, target, allowance * nodesPerScanNode(), meter);
            if (answer.isPresent() && answer.get().bound() < target) {
                throw new IllegalStateException("The search contradicts itself.");
            }
            if (answer.isPresent()) {
                return answer.get().move();
            }
        }
        throw new Stopped();
    }

    private NullWindowSearch search(int index) {
        if (index == searches.size()) {
            searches.add(searchFactory.get().newSearch(claims));
        }
        return searches.get(index);
    }

    private final class Probe {
        private final MoveSequence moves;
        private final int target;
        private final long allowance;
        private final BudgetMeter meter;
        private final long nodesBefore;
        private final int interval = searchFactory.get().checkInterval();
        private final WorkerPool helpers;
        private final AtomicReference<Answer> answer = new AtomicReference<>();
        private volatile boolean over;
        private boolean helpersWait = threads > 1;
        private int checks;

        Probe(MoveSequence moves, int target, long allowance, BudgetMeter meter) {
            this.moves = moves;
            this.target = target;
            this.allowance = allowance;
            this.meter = meter;
            nodesBefore = meter.nodes();
            helpers = new WorkerPool(meter);
        }

        Optional<Answer> run() {
            // The leader's first moves are the top of the tree, so it claims them though it may stay alone.
            if (threads > 1 && (searchFactory.get().claimsAreCheap() || WarmUp.isOver())) {
                claims.activate();
            }
            try {
                work(search(0), new NodeCounter(meter, interval, this::leaderShouldStop));
            } finally {
                helpers.join();
                claims.deactivate();
            }
            searchFactory.get().probeTook(meter.nodes() - nodesBefore);
            return Optional.ofNullable(answer.get());
        }

        private boolean leaderShouldStop() {
            if (over || meter.nodes() - nodesBefore >= allowance) {
                return true;
            }
            if (helpersWait && ++checks >= CHECKS_ALONE && WarmUp.isOver()) {
                helpersWait = false;
                claims.activate();
                for (int index = 1; index < threads; index++) {
                    NullWindowSearch search = search(index);
                    helpers.start(() -> work(search, new NodeCounter(meter, interval, () -> over)));
                }
            }
            return false;
        }

        private void work(NullWindowSearch search, NodeCounter counter) {
            try {
                search.setUp(moves);
                int bound = search.probe(target, counter);
                answer.compareAndSet(null, new Answer(bound, bound >= target ? search.provenMove() : Board.NONE));
            } catch (Stopped expected) {
                // Another thread has the answer, or there is none to be had within the allowance.
            } finally {
                over = true;
                counter.flush();
            }
        }
    }
}
