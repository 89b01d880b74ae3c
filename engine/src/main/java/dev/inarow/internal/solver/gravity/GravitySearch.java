package dev.inarow.internal.solver.gravity;

import static dev.inarow.internal.solver.gravity.MoveScores.horizon;
import static dev.inarow.internal.solver.gravity.MoveScores.lossIn;
import static dev.inarow.internal.solver.gravity.MoveScores.winIn;

import dev.inarow.internal.board.MoveSequence;
import dev.inarow.internal.runtime.budget.NodeCounter;
import dev.inarow.internal.solver.core.AbdadaClaims;
import dev.inarow.internal.solver.core.NullWindowSearch;
import java.util.function.Supplier;

/**
 * The exact search for Connect Four's rules on any board of up to 128 bits: null-window alpha-beta over
 * {@link GravityNode}s, in {@link MoveScores}. At each node it tries the cheapest ways to a cut-off first:
 *
 * <ol>
 * <li>{@link QuickWins} settles a target that is only a few moves away.
 * <li>Only safe moves are made, and a lone one is played without a look at the table.
 * <li>A child with no safe move is lost, and a child's {@link GravityNode#followUpBound} may already reach the target.
 * <li>All the children are looked up in the transposition table before any is searched (enhanced transposition
 *     cut-offs).
 * <li>The rest are searched in their {@link GravityOrder}.
 * </ol>
 *
 * <p>Nodes near the leaves go to a small table of the thread's own, which stays in the processor's cache. The others go
 * to the main table, and threads divide them by {@link WorkSharing}.
 */
final class GravitySearch implements NullWindowSearch {
    /** A node with fewer plies than this left to look at is quicker to search again than to fetch from main memory. */
    private static final int NEAR_HORIZON = 17;

    /** With fewer plies than this, a node is too small to divide among threads. Its children must be in the main table. */
    private static final int SHARED_HORIZON = NEAR_HORIZON + 2;

    private static final int NOTHING_FOUND = Integer.MIN_VALUE;

    private final BitboardLayout layout;
    private final NodeTable mainTable;
    private final NodeTable nearTable;
    private final GravityOrder order;
    private final WorkSharing sharing;
    private final SharedPath path;
    private final QuickWins quickWins;
    private final GravityRoot root;

    /** Indexed by the number of empty cells: the children of the node being searched at that level. */
    private final GravityNode[][] childrenAt;

    private int provenBit;

    @SuppressWarnings("NullAway.Init") // Set by every probe.
    private NodeCounter counter;

    GravitySearch(
            BitboardLayout layout,
            Supplier<GravityNode> nodes,
            NodeTable mainTable,
            NodeTable nearTable,
            GravityOrder order,
            AbdadaClaims claims) {
        this.layout = layout;
        this.mainTable = mainTable;
        this.nearTable = nearTable;
        this.order = order;
        sharing = new WorkSharing(claims);
        path = new SharedPath(mainTable, layout.cells());
        quickWins = new QuickWins(nodes);
        root = new GravityRoot(layout, nodes);
        childrenAt = GravityNode.levelsOfChildren(layout, nodes);
    }

    @Override
    public void setUp(MoveSequence moves) {
        root.setUp(moves);
    }

    @Override
    public int probe(int target, NodeCounter counter) {
        this.counter = counter;
        path.clear();
        int empties = root.empties();
        order.startProbe();
        return MoveScores.toPlies(searchRoot(root.node(), empties, MoveScores.targetInMoves(target, empties)), empties);
    }

    @Override
    public int provenMove() {
        return layout.cellOf(provenBit);
    }

    /** Unlike other nodes the root may have a win in one, and must name a move whatever the tables say. */
    private int searchRoot(GravityNode node, int empties, int target) {
        provenBit = node.winningMove();
        if (provenBit >= 0) {
            return winIn(1, empties);
        }
        if (node.safeMoves == 0) {
            provenBit = node.lastResort();
            return lossIn(1, empties);
        }
        node.chooseKey();
        return searchChildren(node, empties, target);
    }

    /** Returns a lower bound of at least {@code target} or an upper bound below it. The mover has no win in one. */
    private int search(GravityNode node, int empties, int target) {
        if (node.safeMoves == 0) {
            return lossIn(1, empties);
        }
        if (target > 0 ? target >= winIn(3, empties) : target <= lossIn(3, empties)) {
            return searchQuickEnd(node, empties, target);
        }
        if (node.safeMoves == 1) {
            GravityNode[] children = childrenAt[empties];
            node.expand(children, empties);
            int bound = -children[0].followUpBound(empties - 1);
            return bound >= target ? bound : -search(children[0], empties - 1, 1 - target);
        }
        node.chooseKey();
        int entry = tableFor(empties, target).get(node);
        return ShortEntry.settles(entry, target) ? ShortEntry.score(entry) : searchChildren(node, empties, target);
    }

    /** Searches for a target that only an end within three moves can decide. A win that comes too late is a draw. */
    private int searchQuickEnd(GravityNode node, int empties, int target) {
        if (target <= 0) {
            int worst = Math.min(0, lossIn(2, empties));
            return worst >= target || quickWins.losesInTwo(node, empties) ? worst : target;
        }
        int best = Math.max(0, winIn(2, empties));
        if (best < target) {
            return best;
        }
        boolean wins = best == target ? quickWins.winsInTwo(node, empties) : quickWins.winsInThree(node, empties);
        return wins ? target : target - 1;
    }

    /** Tries everything cheap on all the children before it searches any of them. */
    private int searchChildren(GravityNode node, int empties, int target) {
        counter.count();
        GravityNode[] children = childrenAt[empties];
        int count = node.safeMoves;
        node.expand(children, empties);
        int bound = boundWithoutSearch(children, count, empties, target);
        if (bound != NOTHING_FOUND) {
            return bound;
        }
        tableFor(empties - 1, 1 - target).lookUp(children, count);
        int best = -empties;
        for (int i = count - 1; i >= 0; i--) {
            GravityNode child = children[i];
            if (ShortEntry.settles(child.entry, 1 - target)) {
                int score = -ShortEntry.score(child.entry);
                if (score >= target) {
                    return prove(node, child, empties, target, score, 1);
                }
                best = Math.max(best, score);
                children[i] = children[--count];
                children[count] = child;
            }
        }
        if (count > 1) {
            order.sort(node, children, count, empties, target);
        }
        return sharing.isActive() && isShared(empties, target)
                ? searchShared(node, count, empties, target, best)
                : searchInOrder(node, count, empties, target, best, false);
    }

    /** Returns the score of a win in two, which is the best there is, or a follow-up bound that reaches the target. */
    private int boundWithoutSearch(GravityNode[] children, int count, int empties, int target) {
        for (int i = 0; i < count; i++) {
            if (children[i].safeMoves == 0) {
                provenBit = children[i].move;
                return winIn(2, empties);
            }
        }
        for (int i = 0; i < count; i++) {
            int bound = -children[i].followUpBound(empties - 1);
            if (bound >= target) {
                provenBit = children[i].move;
                return bound;
            }
        }
        return NOTHING_FOUND;
    }

    private static boolean isShared(int empties, int target) {
        return horizon(empties, target) >= SHARED_HORIZON;
    }

    /** Searches a node that other threads may be searching too, and leaves it early if one of them settles it. */
    private int searchShared(GravityNode node, int count, int empties, int target, int bestSoFar) {
        path.enter(node, empties, target);
        try {
            path.throwIfSettled(counter.nodes(), root.empties());
            return searchInOrder(node, count, empties, target, bestSoFar, true);
        } catch (SharedPath.Settled settled) {
            if (settled.empties != empties) {
                throw settled;
            }
            return settled.bound;
        } finally {
            path.leave();
        }
    }

    private int searchClaimed(GravityNode child, int empties, int target) {
        sharing.claim(child, isShared(empties, target));
        try {
            return search(child, empties, target);
        } finally {
            sharing.release(child);
        }
    }

    private int searchInOrder(GravityNode node, int count, int empties, int target, int bestSoFar, boolean shared) {
        GravityNode[] children = childrenAt[empties];
        long nodesBefore = counter.nodes();
        int best = bestSoFar;
        boolean hasOdds = shared && order.looksAhead(empties, target);
        for (int i = 0; i < count; i++) {
            if (shared) {
                sharing.chooseNext(children, i, count, hasOdds, i > 0 || count < node.safeMoves);
            }
            GravityNode child = children[i];
            int score =
                    shared ? -searchClaimed(child, empties - 1, 1 - target) : -search(child, empties - 1, 1 - target);
            if (score >= target) {
                if (i > 0) {
                    order.learn(children, i, empties);
                }
                return prove(node, child, empties, target, score, counter.nodes() - nodesBefore + 1);
            }
            best = Math.max(best, score);
        }
        tableFor(empties, target).put(node, ShortEntry.ofUpper(best, counter.nodes() - nodesBefore + 1));
        return best;
    }

    /** Records that the move to {@code child} reaches the target, and returns its score. */
    private int prove(GravityNode node, GravityNode child, int empties, int target, int score, long nodes) {
        provenBit = child.move;
        tableFor(empties, target).put(node, ShortEntry.ofLower(score, nodes));
        return score;
    }

    private NodeTable tableFor(int empties, int target) {
        return horizon(empties, target) < NEAR_HORIZON ? nearTable : mainTable;
    }
}
