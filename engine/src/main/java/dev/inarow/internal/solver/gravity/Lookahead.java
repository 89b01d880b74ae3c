package dev.inarow.internal.solver.gravity;

import java.util.function.Supplier;

/**
 * Estimates a position by a shallow alpha-beta search over an {@link Evaluator}. It takes in whatever is certain: forced
 * moves, which cost no depth, the {@link GravityNode#followUpBound}, and the exact search's table.
 */
final class Lookahead {
    static final int INFINITY = Short.MAX_VALUE;

    private static final int FIRST = 10_000;

    private final Evaluator evaluator;
    private final NodeTable exact;
    private final GravityNode[][] childrenAt;
    private final EstimateCache cache = new EstimateCache();

    Lookahead(Evaluator evaluator, NodeTable exact, BitboardLayout layout, Supplier<GravityNode> nodes) {
        this.evaluator = evaluator;
        this.exact = exact;
        childrenAt = GravityNode.levelsOfChildren(layout, nodes);
    }

    /** Returns an estimate for the mover, who has no win in one; or a bound on it, if that is outside the window. */
    int estimate(GravityNode node, int empties, int depth, int alpha, int beta) {
        if (node.safeMoves == 0) {
            return Estimates.ofScore(MoveScores.lossIn(1, empties));
        }
        int ceiling = Estimates.ofScore(Math.min(node.followUpBound(empties), MoveScores.winIn(2, empties)));
        if (ceiling <= alpha || empties <= 2) {
            return ceiling;
        }
        if (node.safeMoves == 1) {
            node.expand(childrenAt[empties], empties);
            return -estimate(childrenAt[empties][0], empties - 1, depth, -beta, -alpha);
        }
        node.chooseKey();
        return Math.min(ceiling, withinExactBounds(node, lookUpOrSearch(node, empties, depth, alpha, beta)));
    }

    private int withinExactBounds(GravityNode node, int estimate) {
        int entry = exact.get(node);
        int score = ShortEntry.score(entry);
        int atLeast = ShortEntry.settles(entry, score) ? Estimates.ofScore(score) : -INFINITY;
        int atMost = ShortEntry.settles(entry, score + 1) ? Estimates.ofScore(score) : INFINITY;
        return Math.max(atLeast, Math.min(atMost, estimate));
    }

    private int lookUpOrSearch(GravityNode node, int empties, int depth, int alpha, int beta) {
        long cached = cache.get(node);
        if (EstimateCache.answers(cached, depth, alpha, beta)) {
            return EstimateCache.estimate(cached);
        }
        if (depth == 0) {
            int estimate = evaluator.evaluate(node, empties);
            cache.put(node, 0, -INFINITY, INFINITY, estimate, -1);
            return estimate;
        }
        GravityNode[] children = sortedChildren(node, empties, EstimateCache.move(cached));
        int best = -INFINITY;
        int bestMove = -1;
        for (int i = 0; i < node.safeMoves && best < beta; i++) {
            int estimate = -estimate(children[i], empties - 1, depth - 1, -beta, -Math.max(alpha, best));
            if (estimate > best) {
                best = estimate;
                bestMove = children[i].move;
            }
        }
        cache.put(node, depth, alpha, beta, best, bestMove);
        return best;
    }

    private GravityNode[] sortedChildren(GravityNode node, int empties, int firstMove) {
        GravityNode[] children = childrenAt[empties];
        node.expand(children, empties);
        node.rank(children, node.safeMoves, empties, true);
        for (int i = 0; i < node.safeMoves; i++) {
            children[i].rank += children[i].move == firstMove || children[i].safeMoves == 0 ? FIRST : 0;
        }
        GravityNode.sortByRank(children, node.safeMoves);
        return children;
    }
}
