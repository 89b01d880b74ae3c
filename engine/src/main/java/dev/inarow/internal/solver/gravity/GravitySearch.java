package dev.inarow.internal.solver.gravity;

import dev.inarow.internal.board.Board;
import dev.inarow.internal.board.MoveSequence;
import dev.inarow.internal.board.Start;
import dev.inarow.internal.hash.Hashing;
import dev.inarow.internal.runtime.budget.NodeCounter;
import dev.inarow.internal.solver.core.AbdadaClaims;
import dev.inarow.internal.solver.core.NullWindowSearch;
import dev.inarow.internal.solver.core.TableEntry;
import java.util.Arrays;
import java.util.function.Supplier;

/**
 * The exact search for Connect Four's rules on any board of up to 128 bits: null-window alpha-beta over
 * {@link GravityNode}s. At each node it tries the cheapest ways to a cut-off first:
 *
 * <ol>
 * <li>Only safe moves are made, and a lone one is played without a look at the table.
 * <li>A child with no safe move is lost, and a child's {@link GravityNode#followUpBound} may already reach the target.
 * <li>All the children are looked up in the transposition table before any is searched (enhanced transposition
 *     cut-offs).
 * <li>The rest are searched in the order of their {@link MoveWeights}.
 * </ol>
 *
 * <p>Nodes near the leaves go to a small table of the thread's own, which stays in the processor's cache. The others go
 * to the main table, and threads divide them by {@link AbdadaClaims}.
 *
 * <p>Sides alternate here, so inside this class a score counts moves and not plies, as Pascal Pons' does: a win with
 * the very last stones is 1, and each move sooner adds 1. A mover with {@code n} empty cells who wins at once scores
 * {@code (n + 1) / 2}.
 */
final class GravitySearch implements NullWindowSearch {
    /** A node with fewer plies than this left to look at is quicker to search again than to fetch from main memory. */
    private static final int NEAR_HORIZON = 17;

    /** Threads claim only nodes whose children go to the main table, since only those results reach the others. */
    private static final int CLAIM_HORIZON = NEAR_HORIZON + 1;

    /** With this many plies left to look at, better move ordering saves more than counting open lines costs. */
    private static final int LINES_HORIZON = 16;

    private final BitboardLayout layout;
    private final NodeTable mainTable;
    private final NodeTable nearTable;
    private final AbdadaClaims claims;
    private final SharedPath path;

    /** Indexed by the number of empty cells: the children of the node being searched at that level. */
    private final GravityNode[][] childrenAt;

    private GravityNode root;
    private GravityNode spare;
    private int rootEmpties;
    private int provenBit;

    @SuppressWarnings("NullAway.Init") // Set by every probe.
    private NodeCounter counter;

    GravitySearch(
            BitboardLayout layout,
            Supplier<GravityNode> nodes,
            NodeTable mainTable,
            NodeTable nearTable,
            AbdadaClaims claims) {
        this.layout = layout;
        this.mainTable = mainTable;
        this.nearTable = nearTable;
        this.claims = claims;
        path = new SharedPath(mainTable, layout.cells());

        childrenAt = new GravityNode[layout.cells() + 1][layout.columns()];
        for (GravityNode[] children : childrenAt) {
            Arrays.setAll(children, column -> nodes.get());
        }
        root = nodes.get();
        spare = nodes.get();
    }

    @Override
    public void setUp(MoveSequence moves) {
        root.clear();
        Start start = moves.start();
        // The root treats the sides alike, and takes the one that moves at an even count of stones to be the first.
        int first = Board.X + start.turnShift();
        int mover = first;
        for (int i = 0; i < start.stoneCount(); i++) {
            if (start.sideAt(i) != mover) {
                root.pass();
            }
            addStone(start.cellAt(i), layout.cells() - (start.sideAt(i) == first ? 0 : 1));
            mover = Board.opponent(start.sideAt(i));
        }
        if ((mover == first) != (start.stoneCount() % 2 == 0)) {
            root.pass();
        }
        rootEmpties = layout.cells() - start.stoneCount();
        for (int cell : moves.toArray()) {
            addStone(cell, rootEmpties--);
        }
    }

    /** The parity of {@code empties} tells the key whose stone it is. */
    private void addStone(int cell, int empties) {
        GravityNode parent = root;
        root = spare;
        spare = parent;
        root.become(parent, layout.bitOf(cell), empties);
    }

    @Override
    public int probe(int target, NodeCounter counter) {
        this.counter = counter;
        path.clear();
        int targetInMoves = -rootEmpties;
        while (toPlies(targetInMoves) < target) {
            targetInMoves++;
        }
        return toPlies(searchRoot(targetInMoves));
    }

    @Override
    public int provenMove() {
        return layout.cellOf(provenBit);
    }

    /** The mover's wins come an odd number of plies from now, and its losses an even number. */
    private int toPlies(int score) {
        int parity = rootEmpties & 1;
        return score == 0 ? 0 : score > 0 ? 2 * score - parity : 2 * score + 1 - parity;
    }

    /** Unlike other nodes the root may have a win in one, and must name a move whatever the tables say. */
    private int searchRoot(int target) {
        provenBit = root.winningMove();
        if (provenBit >= 0) {
            return (rootEmpties + 1) / 2;
        }
        if (root.safeMoves == 0) {
            provenBit = root.lastResort();
            return -(rootEmpties / 2);
        }
        root.chooseKey();

        return searchChildren(root, rootEmpties, target);
    }

    /** Returns a lower bound of at least {@code target} or an upper bound below it, for a node with no entry yet. */
    private int search(GravityNode node, int empties, int target) {
        if (node.safeMoves == 0) {
            return -(empties / 2);
        }
        if (bestCase(empties) < target) {
            return bestCase(empties);
        }
        if (worstCase(empties) >= target) {
            return worstCase(empties);
        }
        if (node.safeMoves == 1) {
            GravityNode[] children = childrenAt[empties];
            node.expand(children, empties);
            int bound = -children[0].followUpBound(empties - 1);
            return bound >= target ? bound : -search(children[0], empties - 1, 1 - target);
        }
        node.chooseKey();
        long entry = tableFor(empties, target).get(node);
        if (TableEntry.lower(entry) >= target) {
            return TableEntry.lower(entry);
        }
        if (TableEntry.upper(entry) < target) {
            return TableEntry.upper(entry);
        }

        return searchChildren(node, empties, target);
    }

    /** A mover who has no win in one wins with its second move at best. */
    private static int bestCase(int empties) {
        return (empties - 1) / 2;
    }

    /** A mover who has a safe move loses to the opponent's second move at worst. */
    private static int worstCase(int empties) {
        return -((empties - 2) / 2);
    }

    /** Tries everything cheap on all the children before it searches any of them. */
    private int searchChildren(GravityNode node, int empties, int target) {
        counter.count();
        GravityNode[] children = childrenAt[empties];
        int count = node.safeMoves;
        node.expand(children, empties);
        for (int i = 0; i < count; i++) {
            GravityNode child = children[i];
            if (child.safeMoves == 0) {
                provenBit = child.move;
                return bestCase(empties);
            }
        }
        if (bestCase(empties - 2) < target && target > 0) {
            return Math.max(0, bestCase(empties - 2));
        }
        for (int i = 0; i < count; i++) {
            int bound = -children[i].followUpBound(empties - 1);
            if (bound >= target) {
                provenBit = children[i].move;
                return bound;
            }
        }

        // No look-up waits for another, so their cache misses overlap.
        NodeTable childTable = tableFor(empties - 1, 1 - target);
        for (int i = 0; i < count; i++) {
            children[i].chooseKey();
            children[i].entry = childTable.get(children[i]);
        }
        int best = -empties;
        for (int i = count - 1; i >= 0; i--) {
            GravityNode child = children[i];
            if (-TableEntry.upper(child.entry) >= target) {
                return prove(node, child, empties, target, -TableEntry.upper(child.entry), 1);
            }
            if (-TableEntry.lower(child.entry) < target) {
                best = Math.max(best, -TableEntry.lower(child.entry));
                children[i] = children[--count];
                children[count] = child;
            }
        }
        if (count > 1) {
            node.rank(children, count, empties, horizon(empties, target) >= LINES_HORIZON);
            sort(children, count);
        }
        return claims.isActive() && horizon(empties, target) >= CLAIM_HORIZON
                ? searchShared(node, count, empties, target, best)
                : searchInOrder(node, count, empties, target, best, false);
    }

    /** Searches a node that other threads may be searching too, and leaves it early if one of them settles it. */
    private int searchShared(GravityNode node, int count, int empties, int target, int bestSoFar) {
        path.enter(node, empties, target);
        try {
            path.throwIfSettled(counter.nodes(), rootEmpties);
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
        claims.take(claimOf(child));
        try {
            return search(child, empties, target);
        } finally {
            claims.release(claimOf(child));
        }
    }

    private int searchInOrder(GravityNode node, int count, int empties, int target, int bestSoFar, boolean shared) {
        GravityNode[] children = childrenAt[empties];
        long nodesBefore = counter.nodes();
        int best = bestSoFar;

        for (int i = 0; i < count; i++) {
            if (shared && i > 0) {
                bringUnclaimedTo(i, children, count);
            }
            GravityNode child = children[i];
            int score =
                    shared ? -searchClaimed(child, empties - 1, 1 - target) : -search(child, empties - 1, 1 - target);
            if (score >= target) {
                return prove(node, child, empties, target, score, counter.nodes() - nodesBefore + 1);
            }
            best = Math.max(best, score);
        }
        tableFor(empties, target).put(node, TableEntry.ofUpper(best, counter.nodes() - nodesBefore + 1));
        return best;
    }

    /** Records that the move to {@code child} reaches the target, and returns its score. */
    private int prove(GravityNode node, GravityNode child, int empties, int target, int score, long nodes) {
        provenBit = child.move;
        tableFor(empties, target).put(node, TableEntry.ofLower(score, Board.NONE, nodes));
        return score;
    }

    /** Sorts by rank. A move from the table would order no better, so the tables keep none. */
    private static void sort(GravityNode[] children, int count) {
        for (int i = 1; i < count; i++) {
            GravityNode child = children[i];
            int place = i;
            for (; place > 0 && children[place - 1].rank < child.rank; place--) {
                children[place] = children[place - 1];
            }
            children[place] = child;
        }
    }

    private void bringUnclaimedTo(int place, GravityNode[] children, int count) {
        for (int i = place; i < count; i++) {
            GravityNode child = children[i];
            if (!claims.isTaken(claimOf(child))) {
                System.arraycopy(children, place, children, place + 1, i - place);
                children[place] = child;
                return;
            }
        }
    }

    private static long claimOf(GravityNode node) {
        return Hashing.ofWord(node.keyLow + Long.rotateLeft(node.keyHigh, 32));
    }

    private NodeTable tableFor(int empties, int target) {
        return horizon(empties, target) < NEAR_HORIZON ? nearTable : mainTable;
    }

    /** Returns about how many plies ahead the search for this target has to look. */
    private static int horizon(int empties, int target) {
        return empties - Math.abs(2 * target - 1);
    }
}
