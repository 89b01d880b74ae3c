package dev.inarow.internal.solver.core;

import dev.inarow.internal.board.Board;
import dev.inarow.internal.board.MoveSequence;
import dev.inarow.internal.runtime.budget.BudgetMeter;
import dev.inarow.internal.runtime.budget.Stopped;
import java.util.function.IntSupplier;
import java.util.function.Supplier;

/**
 * Proven bounds on one position's {@link ExactScore score}, and the choice of null-window probes that narrow them, much
 * as in MTD(f). The bounds hold at every moment, so they are what a stopped solve reports.
 *
 * <p>Two kinds of probe take turns:
 *
 * <pre>
 *   loss now ........ late loss   draw   late win ........ win now
 *   scans -->               &lt;-- deciding -->             &lt;-- scans
 * </pre>
 *
 * <p><em>Scans</em> ask whether the game ends within 1, 2, 3 plies and so on, which is iterative deepening: they find a
 * quick win on a board far too large to solve. <em>Deciding</em> probes work outwards from a draw, and settle the value
 * and then the distance. Each turn gets twice the nodes of the one before. A probe that runs out is asked again, and
 * the transposition table makes up most of what it had done.
 */
public final class ScoreNarrowing {
    private static final long FIRST_TURN_NODES = 1024;
    private static final long NODES_TO_PLAY_NATURALLY = 1 << 14;

    /** In a lost position, the best move is to last about this many plies if any can. */
    private static final int RESISTANCE_PLIES = 8;

    private final Supplier<MoveSequence> moves;
    private final int stones;
    private final int quickestWin;
    private final boolean needsDistance;
    private int lower;
    private int upper;
    private int move = Board.NONE;
    /** What {@link #move} is proven to achieve. A book may know a higher lower bound. */
    private int moveLower = -TableEntry.LIMIT;

    private long turnNodes = FIRST_TURN_NODES;

    /**
     * Starts from the position on the board, which it does not keep. Without distance, only the sign is sought.
     *
     * @param moves gives the moves that lead there; only when asked, as thousands of siblings should not each hold a copy
     */
    public ScoreNarrowing(Board board, Supplier<MoveSequence> moves, boolean needsDistance) {
        this.needsDistance = needsDistance;
        this.moves = moves;
        stones = board.stoneCount();
        quickestWin = ExactScore.winAt(board.rules().grid().size(), stones + 1);
        boolean finished = board.status() != Board.PENDING;
        boolean cannotLose = board.stoneCount() == 0 && board.rules().allowsStrategyStealing();
        lower = finished ? ExactScore.ofFinished(board, board.toMove()) : cannotLose ? 0 : -quickestWin;
        upper = finished ? lower : quickestWin;
    }

    public int lower() {
        return lower;
    }

    public int upper() {
        return upper;
    }

    /** Returns a move that is as good as was asked for, or {@link Board#NONE} if none is known. */
    public int bestMove() {
        boolean keepsValue = Integer.signum(moveLower) == Integer.signum(upper);
        return isSettled() && (needsDistance ? moveLower == upper : keepsValue) ? move : Board.NONE;
    }

    /** Returns the score that the {@link #bestMove} is proven to achieve. */
    public int provenLower() {
        return moveLower;
    }

    /** Takes in bounds that are known from elsewhere. */
    public void restrict(int atLeast, int atMost) {
        lower = Math.max(lower, atLeast);
        upper = Math.min(upper, atMost);
    }

    /** Takes in a move that is known to score at least this, and keeps it if it is the best so far. */
    public void offer(int cell, int atLeast) {
        if (atLeast > moveLower) {
            move = cell;
            moveLower = atLeast;
            lower = Math.max(lower, atLeast);
        }
    }

    /** Tells whether the score is known, or its sign where the distance is not wanted. */
    public boolean isSettled() {
        return lower == upper || (!needsDistance && (lower > 0 || upper < 0));
    }

    /** Probes until the score is settled or the budget is spent. */
    public void finish(ParallelSearch parallelSearch, BudgetMeter meter) {
        while (advance(parallelSearch, meter)) {}
    }

    /** Takes a turn of each kind, and tells whether there is work left and budget to do it with. */
    public boolean advance(ParallelSearch parallelSearch, BudgetMeter meter) {
        if (!isSettled() && !meter.isSpent()) {
            long headStart = turnNodes == FIRST_TURN_NODES ? parallelSearch.headStartOfScans(stones) : 0;
            takeTurn(parallelSearch, meter, turnNodes + headStart, this::scanTarget);
            takeTurn(parallelSearch, meter, turnNodes * parallelSearch.nodesPerScanNode(), this::decidingTarget);
            turnNodes *= 2;
        }
        return !isSettled() && !meter.isSpent();
    }

    /** Finds a best move where the score was settled without one, as by a book. */
    public void findMove(ParallelSearch parallelSearch, BudgetMeter meter) {
        if (!isSettled()) {
            return;
        }
        // Where every move loses, one that holds out for a while is cheap to find and makes more sense to people.
        int modest = lower < 0 ? Math.min(lower, RESISTANCE_PLIES - quickestWin) : Math.min(lower, 1);
        int target = needsDistance ? lower : modest;
        if (moveLower < target && !meter.isSpent()) {
            parallelSearch
                    .probe(moves.get(), target, Long.MAX_VALUE, meter)
                    .ifPresent(answer -> offer(answer.move(), answer.bound()));
        }
    }

    /**
     * As {@link #findMove}, for a line that people are to follow. Where the distance is not wanted, a short scan first
     * makes the winner take a quick win and the loser avoid a quick loss.
     *
     * @throws Stopped if the budget runs out
     */
    public void findNaturalMove(ParallelSearch parallelSearch, int cells, BudgetMeter meter) {
        for (long end = meter.nodes() + NODES_TO_PLAY_NATURALLY; lower < upper && hasNodesUntil(end, meter); ) {
            probe(parallelSearch, scanTarget(), end - meter.nodes(), meter);
        }
        if (!needsDistance && lower > 0 && moveLower <= 0) {
            offer(parallelSearch.quickMove(moves.get(), cells, 1, meter), 1);
        } else {
            findMove(parallelSearch, meter);
        }
    }

    private void takeTurn(ParallelSearch parallelSearch, BudgetMeter meter, long allowance, IntSupplier targets) {
        for (long end = meter.nodes() + allowance; !isSettled() && hasNodesUntil(end, meter); ) {
            probe(parallelSearch, targets.getAsInt(), end - meter.nodes(), meter);
        }
    }

    private static boolean hasNodesUntil(long end, BudgetMeter meter) {
        return meter.nodes() < end && !meter.isSpent();
    }

    private void probe(ParallelSearch parallelSearch, int target, long allowance, BudgetMeter meter) {
        parallelSearch.probe(moves.get(), target, allowance, meter).ifPresent(answer -> {
            if (answer.bound() >= target) {
                offer(answer.move(), answer.bound());
            } else {
                upper = answer.bound();
            }
        });
    }

    /** Tests whichever end of the range is the quicker result. */
    private int scanTarget() {
        return upper >= -lower ? upper : lower + 1;
    }

    /** Asks first whether the mover wins, then whether it draws, and then for ever quicker wins or losses. */
    private int decidingTarget() {
        return upper > 0 ? Math.max(1, lower + 1) : upper;
    }
}
