package dev.inarow.internal.heuristic.mcts;

import dev.inarow.internal.board.Board;
import dev.inarow.internal.board.MoveSequence;
import dev.inarow.internal.board.Rules;
import dev.inarow.internal.heuristic.playout.Playout;
import dev.inarow.internal.heuristic.playout.PlayoutRate;
import dev.inarow.internal.runtime.budget.BudgetMeter;
import dev.inarow.internal.runtime.random.FastRandom;
import dev.inarow.job.Budget;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;

/**
 * Monte Carlo tree search with the UCT rule (upper confidence bounds applied to trees), for one thread. It needs no
 * knowledge of the game. Each simulation has four steps:
 *
 * <ol>
 * <li>Selection: from the root, take the child with the highest {@code mean + c * sqrt(ln(parent's visits) / visits)},
 *     which weighs how well a move has done against how little it has been tried.
 * <li>Expansion: give a leaf its children, if it has been visited before.
 * <li>Playout: finish the game with random moves.
 * <li>Backpropagation: add the result to every node on the path.
 * </ol>
 *
 * <p>With {@code proves} it is an MCTS-Solver, which also backs up exact results by minimax: a node is proven as soon
 * as one move is proven to win, or once all its moves are proven. A move that is proven to lose is not selected again.
 */
public final class Uct {
    /** The {@code c} of the UCT rule, for results from 0 to 1. */
    private static final float EXPLORATION = 0.7f;

    private static final int SIMULATIONS_WHEN_MEASURED = 10_000;

    /** Keeps the half points, of which a visit adds up to two, within an int. */
    private static final int MAX_VISITS = 1 << 30;

    private final Rules rules;
    private final boolean proves;
    private final UctTree nodes;
    /** The nodes of the current simulation, by depth. */
    private final int[] path;

    private Playout playout;
    private MoveSequence rootMoves = MoveSequence.EMPTY_BOARD;

    public Uct(Rules rules, long bytes, boolean proves) {
        this.rules = rules;
        this.proves = proves;
        int cells = rules.grid().size();
        nodes = new UctTree((int) Math.max(cells + 1, Math.min(MAX_VISITS, bytes / UctTree.BYTES_EACH)));
        path = new int[cells + 1];
        playout = Playout.from(rules.newBoard());
    }

    /** Measures the simulations a second of plain UCT from the empty board, starting a new tree at fixed intervals. */
    public static PlayoutRate rate(Rules rules, long seed, Duration time, long games, BudgetMeter meter) {
        Uct search = new Uct(rules, Budget.standard().memory(), false);
        ToIntFunction<FastRandom> game = random -> {
            if (search.nodes.visits[UctTree.ROOT] == SIMULATIONS_WHEN_MEASURED) {
                search.nodes.clear();
            }
            return search.simulate(random);
        };
        return PlayoutRate.measure(search.playout, game, seed, time, games, meter);
    }

    /** Makes this position the root. If it follows from the last root, its subtree is kept (tree reuse). */
    public void setUp(MoveSequence moves) {
        int known = rootMoves.length();
        if (!moves.startsWith(rootMoves)) {
            Board start = rules.newBoard();
            start.setUp(MoveSequence.from(moves.start()));
            playout = Playout.from(start);
            nodes.clear();
            known = 0;
        }
        playout.reset();
        int node = UctTree.ROOT;
        for (int ply = known; ply < moves.length(); ply++) {
            int choice = 0;
            while (playout.cellOf(choice) != moves.moveAt(ply)) {
                choice++;
            }
            playout.take(choice);
            node = node < 0 || nodes.children[node] == 0 ? -1 : nodes.firstChild[node] + choice;
        }
        playout.restart();
        rootMoves = moves;
        if (node < 0) {
            nodes.clear();
        } else if (node != UctTree.ROOT) {
            nodes.keepBranch(node);
        }
    }

    /** Tells whether the root is proven, or has as many visits as can be counted. */
    public boolean isDone() {
        return nodes.proven[UctTree.ROOT] != Board.PENDING || nodes.visits[UctTree.ROOT] >= MAX_VISITS - 1;
    }

    /** Runs one simulation, and returns how its game ended as a {@link Board} status. */
    public int simulate(FastRandom random) {
        playout.reset();
        int depth = 0;
        int node = UctTree.ROOT;
        int status = Board.PENDING;
        while (status == Board.PENDING && hasChildren(node)) {
            int choice = select(node, random);
            node = nodes.firstChild[node] + choice;
            path[++depth] = node;
            status = playout.take(choice);
            status = status == Board.PENDING ? nodes.proven[node] : status;
        }
        boolean certain = proves && status != Board.PENDING;
        status = status == Board.PENDING ? playout.finish(random) : status;
        backUp(depth, status);
        if (certain) {
            backUpProof(depth, status);
        }
        return status;
    }

    /** Expands the node if that is due. It is at its second visit, since most nodes never get one. */
    private boolean hasChildren(int node) {
        return nodes.children[node] > 0
                || ((node == UctTree.ROOT || nodes.visits[node] > 0) && nodes.expand(node, playout.choices()));
    }

    /**
     * Returns a random unvisited child while there is one, and then the child with the highest upper confidence bound.
     */
    private int select(int node, FastRandom random) {
        int first = nodes.firstChild[node];
        int count = nodes.children[node];
        if (nodes.visits[node] <= count) {
            for (int tries = 0, choice = random.below(count);
                    tries < count;
                    tries++, choice = choice + 1 == count ? 0 : choice + 1) {
                if (nodes.visits[first + choice] == 0) {
                    return choice;
                }
            }
        }
        float[] means = nodes.means;
        float[] uncertainties = nodes.uncertainties;
        float exploration = EXPLORATION * (float) Math.sqrt(Math.log(nodes.visits[node]));
        int best = first;
        float bestBound = Float.NEGATIVE_INFINITY;
        for (int child = first; child < first + count; child++) {
            float bound = means[child] + exploration * uncertainties[child];
            if (bound > bestBound) {
                best = child;
                bestBound = bound;
            }
        }
        return best - first;
    }

    private void backUp(int depth, int status) {
        nodes.visits[UctTree.ROOT]++;
        for (int i = 1; i <= depth; i++) {
            int node = path[i];
            float perVisit = 1f / ++nodes.visits[node];
            nodes.halfPoints[node] += halfPoints(status, moverAt(i - 1));
            nodes.means[node] = nodes.halfPoints[node] * perVisit / 2;
            nodes.uncertainties[node] = (float) Math.sqrt(perVisit);
        }
    }

    /** Marks the last node of the path as proven, and then each ancestor that this decides. */
    private void backUpProof(int depth, int result) {
        int status = result;
        for (int i = depth; i > 0 && status != Board.PENDING; i--) {
            int mover = moverAt(i - 1);
            nodes.proven[path[i]] = (byte) status;
            nodes.means[path[i]] =
                    status == Board.opponent(mover) ? Float.NEGATIVE_INFINITY : halfPoints(status, mover) / 2f;
            status = status == mover ? mover : settled(path[i - 1], mover);
        }
        nodes.proven[UctTree.ROOT] = (byte) status;
    }

    /** Returns the result of a node where no move is known to win, if all its moves are proven. */
    private int settled(int node, int mover) {
        int status = Board.opponent(mover);
        for (int child = nodes.firstChild[node]; child < nodes.firstChild[node] + nodes.children[node]; child++) {
            if (nodes.proven[child] == Board.PENDING) {
                return Board.PENDING;
            }
            status = nodes.proven[child] == Board.DRAW ? Board.DRAW : status;
        }
        return status;
    }

    private int moverAt(int depth) {
        return rules.sideAt(rootMoves.turnPly() + depth);
    }

    private static int halfPoints(int status, int side) {
        return status == side ? 2 : status == Board.DRAW ? 1 : 0;
    }

    /** Lists what is known of each move from the root, after at least one simulation. */
    public List<MoveStatistics> rootStatistics() {
        playout.reset();
        return IntStream.range(0, nodes.children[UctTree.ROOT])
                .mapToObj(choice -> branch(UctTree.ROOT, choice))
                .toList();
    }

    /** Returns the cells of this move and of the best move at each node below, as far as all moves have been tried. */
    public List<Integer> principalVariation(int firstChoice) {
        playout.reset();
        List<Integer> line = new ArrayList<>();
        for (int node = UctTree.ROOT, choice = firstChoice; ; ) {
            line.add(playout.cellOf(choice));
            playout.take(choice);
            int reached = nodes.firstChild[node] + choice;
            if (nodes.children[reached] == 0
                    || (nodes.visits[reached] <= nodes.children[reached] && nodes.proven[reached] == Board.PENDING)) {
                return line;
            }
            node = reached;
            choice = MoveStatistics.best(
                            IntStream.range(0, nodes.children[reached])
                                    .mapToObj(next -> branch(reached, next))
                                    .toList(),
                            rules.sideAt(playout.ply()))
                    .choice();
        }
    }

    private MoveStatistics branch(int node, int choice) {
        int child = nodes.firstChild[node] + choice;
        return new MoveStatistics(choice, nodes.visits[child], nodes.halfPoints[child], nodes.proven[child]);
    }
}
