package dev.inarow.internal.solver.gravity;

import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Puts one thread's moves in order. The further a node is from the leaves, the more is spent on it:
 *
 * <ol>
 * <li>{@link MoveWeights} favour moves that are cheap to prove. They choose alike in like positions, which makes for many
 *     transpositions, so the rest only amends them.
 * <li>Near the leaves, the history heuristic favours a cell that has lately cut off where others failed. Further up it
 *     would make a probe that is asked again, or another thread, choose anew.
 * <li>Further up, the table is asked about each move's replies, since a move is cheap if some are refuted already.
 * <li>A {@link Lookahead} brings forward a move that it finds clearly better, since a first move that fails can waste most of a search.
 * </ol>
 */
final class GravityOrder {
    /** With this many plies left to look at, better move ordering saves more than counting open lines costs. */
    private static final int LINES_HORIZON = 16;

    /** Looking ahead starts so many plies past the {@link FarHorizon}. */
    private static final int LOOKAHEAD_PLIES = 3;

    /** Every so many plies beyond that, the look-ahead goes one deeper. */
    private static final int PLIES_PER_DEPTH = 2;

    // What these add to a rank.
    private static final int BEST_HISTORY = 100;
    private static final int REFUTED_REPLY = 60;
    private static final int CERTAIN = 5000;

    // An estimate this far above the threshold is beyond doubt, and one this far below it as doubtful as any.
    private static final int SAFE_MARGIN = 300;
    private static final int HOPELESS_MARGIN = 300;

    /** A smaller lead in estimate is mostly noise, and following it would cost transpositions. */
    private static final int CLEARLY_BETTER = 80;

    /** Estimates that differ by this make the odds of a cut-off e times as good. */
    private static final float POINTS_PER_LOGIT = 100;

    private static final int HISTORY_BITS = 10;
    private static final int BITS = 2 * Long.SIZE;

    private final FarHorizon far = new FarHorizon();
    private final NodeTable table;
    private final GravityNode[] replies;
    private final Supplier<@Nullable Lookahead> lookaheads;

    /** For each side and bit, a moving average of 1 for a cut-off and -1 for a failure, in fixed point. */
    private final int[] history = new int[2 * BITS];

    private @Nullable Lookahead lookahead;

    /** The supplier of look-aheads is asked before each probe, until it gives one. */
    GravityOrder(NodeTable table, GravityNode[] replies, Supplier<@Nullable Lookahead> lookaheads) {
        this.table = table;
        this.replies = replies;
        this.lookaheads = lookaheads;
    }

    void startProbe() {
        if (lookahead == null) {
            lookahead = lookaheads.get();
        }
    }

    /**
     * Tells whether {@link #sort} looks ahead, and so sets the children's odds. It does not where a draw will do, since the
     * move that is estimated best plays for more, and is harder to prove.
     */
    boolean looksAhead(int empties, int target) {
        return lookahead != null && target != 0 && far.excessOf(MoveScores.horizon(empties, target)) >= LOOKAHEAD_PLIES;
    }

    /** A move from the table would order no better, so the tables keep none. */
    void sort(GravityNode node, GravityNode[] children, int count, int empties, int target) {
        int horizon = MoveScores.horizon(empties, target);
        node.rank(children, count, empties, horizon >= LINES_HORIZON);
        boolean isFar = far.excessOf(horizon) >= 0;
        far.count(isFar);
        if (isFar) {
            amendFarFromLeaves(children, count, empties, target);
        } else {
            for (int i = 0; i < count; i++) {
                children[i].rank += (history[historyOf(children[i], empties)] * BEST_HISTORY) >> HISTORY_BITS;
            }
        }
        GravityNode.sortByRank(children, count);
    }

    /** Hears that the children before this one failed, and that it cut off. */
    void learn(GravityNode[] children, int cutOff, int empties) {
        for (int i = 0; i < cutOff; i++) {
            int failed = historyOf(children[i], empties);
            history[failed] += (-(1 << HISTORY_BITS) - history[failed]) >> 4;
        }
        int succeeded = historyOf(children[cutOff], empties);
        history[succeeded] += ((1 << HISTORY_BITS) - history[succeeded]) >> 3;
    }

    private static int historyOf(GravityNode child, int empties) {
        return (empties & 1) * BITS + child.move;
    }

    private void amendFarFromLeaves(GravityNode[] children, int count, int empties, int target) {
        for (int i = 0; i < count; i++) {
            children[i].rank += weighReplies(children[i], empties - 1, target);
        }
        if (lookahead != null && looksAhead(empties, target)) {
            GravityNode.sortByRank(children, count);
            promoteClearlyBetter(lookahead, children, count, empties, target);
        }
    }

    private int weighReplies(GravityNode child, int empties, int target) {
        child.expand(replies, empties);
        table.lookUp(replies, child.safeMoves);
        int refuted = 0;
        for (int i = 0; i < child.safeMoves; i++) {
            if (ShortEntry.settles(replies[i].entry, target)) {
                if (ShortEntry.score(replies[i].entry) < target) {
                    return -CERTAIN;
                }
                refuted++;
            }
        }
        return refuted == child.safeMoves ? CERTAIN : refuted * REFUTED_REPLY;
    }

    private void promoteClearlyBetter(Lookahead lookahead, GravityNode[] children, int count, int empties, int target) {
        int depth = (far.excessOf(MoveScores.horizon(empties, target)) - LOOKAHEAD_PLIES) / PLIES_PER_DEPTH;
        int threshold = Estimates.thresholdOf(target);
        int safe = threshold + SAFE_MARGIN;
        int hopeless = threshold - HOPELESS_MARGIN;
        int needed = hopeless;
        int topRank = children[0].rank;
        for (int i = 0; i < count; i++) {
            GravityNode child = children[i];
            int estimate = needed >= safe ? hopeless : -lookahead.estimate(child, empties - 1, depth, -safe, -needed);
            estimate = Math.max(hopeless, Math.min(safe, estimate));
            child.cutOffOdds = (estimate - threshold) / POINTS_PER_LOGIT;
            if (i == 0 || estimate > needed) {
                child.rank = ++topRank;
                needed = estimate + CLEARLY_BETTER;
            }
        }
    }
}
