package dev.inarow.internal.learning.model;

import dev.inarow.internal.board.Board;
import dev.inarow.internal.runtime.random.FastRandom;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;

/**
 * PUCT, the Monte Carlo tree search of AlphaZero. A simulation descends to the child with the best mean value plus a bonus, which grows with
 * the model's prior for the move and fades with its visits. The model values the new position; nothing is played out.
 *
 * <p>A node is <em>solved</em> once its subtree proves its result, as in MCTS-Solver. Its mean is then that result.
 */
public final class Puct {
    private static final float EXPLORATION = 1.5f;

    /** Turns the values of moves into priors, for a model with no policy. */
    private static final float TEMPERATURE = 0.3f;

    /** First-play urgency: under a policy, an unvisited move is taken to be this much worse than its position. */
    private static final float FIRST_PLAY_REDUCTION = 0.2f;

    /** Puts a solved win above every estimate, and a solved loss below. */
    private static final float SOLVED_WEIGHT = 1e12f;

    private static final float NOISE_SHARE = 0.25f;
    private static final int BYTES_PER_NODE = 2 * (6 * Integer.BYTES + 1);
    private static final int ROOT = 0;
    private static final int[] NO_PATH = {};

    /** What a node held before a virtual loss. */
    private record Statistics(int node, int visits, float mean) {}

    private final ModelEvaluator evaluator;
    private final Board board;
    private final boolean ratesByValue;
    private final RatedMoves moves;
    private final int capacity;

    // The tree, as parallel arrays by node. A node's children are adjacent. A mean value is for the side that moved
    // into the node, and starts as the model's estimate.
    private int[] cells = {0};
    private int[] visits = {0};
    private int[] firstChild = {0};
    private int[] children = {0};
    private float[] priors = {0};
    private float[] means = {0};
    private boolean[] solved = {false};
    private int size;

    public Puct(Model model, ModelEvaluator evaluator, long bytes) {
        this(evaluator, model.ratesByValue(), bytes);
    }

    /** The evaluator's ratings are the values of the moves if {@code ratesByValue}, and else the logits of a policy. */
    public Puct(ModelEvaluator evaluator, boolean ratesByValue, long bytes) {
        this.evaluator = evaluator;
        board = evaluator.board();
        this.ratesByValue = ratesByValue;
        moves = new RatedMoves(board.rules());
        capacity = (int) Math.max(moves.cells.length + 1, Math.min(1 << 30, bytes / BYTES_PER_NODE));
    }

    /** Starts a new tree on the evaluator's position, where the game must go on. */
    public void begin() {
        size = 1;
        visits[ROOT] = 1;
        children[ROOT] = 0;
        expand(ROOT);
    }

    /** Moves a share of the root's priors to three random moves, to explore. It is a cheap form of Dirichlet noise. */
    public void addNoise(FastRandom random) {
        int first = firstChild[ROOT];
        for (int child = first; child < first + children[ROOT]; child++) {
            priors[child] *= 1 - NOISE_SHARE;
        }
        for (int boost = 0; boost < 3; boost++) {
            priors[first + random.below(children[ROOT])] += NOISE_SHARE / 3;
        }
    }

    public void simulate() {
        simulate(NO_PATH);
    }

    /** Runs a simulation that was chosen by {@link #selectPaths}. */
    public void simulate(int[] path) {
        descend(ROOT, path, 0);
        visits[ROOT]++;
    }

    /**
     * Chooses up to so many simulations at once, so that their leaves can be evaluated in one batch. Each is a path of
     * nodes below the root. While the others are chosen it counts as a loss for every move on it, which steers them
     * elsewhere: a <em>virtual loss</em>. One that still meets a leaf that awaits its evaluation is dropped.
     */
    public List<int[]> selectPaths(int count) {
        List<int[]> paths = new ArrayList<>();
        Set<Integer> leaves = new HashSet<>();
        Deque<Statistics> changed = new ArrayDeque<>();
        for (int tries = 0; tries < count; tries++) {
            IntStream.Builder path = IntStream.builder();
            int node = ROOT;
            do {
                node = select(node);
                path.add(node);
            } while (!solved[node] && children[node] > 0);
            int[] nodes = path.build().toArray();
            if (solved[node] || leaves.add(node)) {
                paths.add(nodes);
            }
            addVirtualLoss(ROOT, changed);
            Arrays.stream(nodes).forEach(each -> addVirtualLoss(each, changed));
        }
        for (Statistics before : changed) {
            visits[before.node()] = before.visits();
            means[before.node()] = before.mean();
        }
        return paths;
    }

    private void addVirtualLoss(int node, Deque<Statistics> changed) {
        changed.push(new Statistics(node, visits[node], means[node]));
        visits[node]++;
        means[node] += solved[node] ? 0 : (-1 - means[node]) / visits[node];
    }

    /** Returns the move that leads to a node. */
    public int moveTo(int node) {
        return cells[node];
    }

    public boolean isSolved(int node) {
        return solved[node];
    }

    /** Follows the path as far as it goes, and then selects. Returns the value for X that the simulation found. */
    private float descend(int node, int[] path, int depth) {
        evaluator.stopCheck().beforeWork(children[node]);
        int child = depth < path.length ? path[depth] : select(node);
        int sign = ModelEvaluator.sign(board.toMove());
        visits[child]++;
        if (solved[child]) {
            return sign * means[child];
        }
        evaluator.play(cells[child]);
        float forX = board.status() != Board.PENDING
                ? 0
                : children[child] == 0 ? expand(child) : descend(child, path, depth + 1);
        float result = resultForX(child);
        evaluator.undo();
        if (Float.isNaN(result)) {
            means[child] += (sign * forX - means[child]) / visits[child];
            return forX;
        }
        solved[child] = true;
        means[child] = sign * result;
        return result;
    }

    /** Returns how the game ends from the evaluator's position, whose node this is, or NaN if the tree does not show it. */
    private float resultForX(int node) {
        if (board.status() != Board.PENDING) {
            return ModelEvaluator.resultForX(board.status());
        }
        float best = -1;
        boolean allSolved = children[node] > 0;
        for (int child = firstChild[node], end = child + children[node]; child < end; child++) {
            allSolved &= solved[child];
            best = solved[child] ? Math.max(best, means[child]) : best;
        }
        return allSolved || best == 1 ? ModelEvaluator.sign(board.toMove()) * best : Float.NaN;
    }

    private int select(int node) {
        float exploration = EXPLORATION * (float) Math.sqrt(visits[node]);
        int best = firstChild[node];
        float bestBound = Float.NEGATIVE_INFINITY;
        for (int child = firstChild[node], end = child + children[node]; child < end; child++) {
            float bound = means[child]
                    + (solved[child]
                            ? SOLVED_WEIGHT * means[child]
                            : exploration * priors[child] / (1 + visits[child]));
            if (bound > bestBound) {
                best = child;
                bestBound = bound;
            }
        }
        return best;
    }

    /** Returns the model's value for X. In a full tree the node stays a leaf. */
    private float expand(int node) {
        float value = evaluator.evaluate(moves);
        if (moves.count <= capacity - size) {
            makeRoom(size + moves.count);
            moves.softmax(ratesByValue ? TEMPERATURE : 1);
            firstChild[node] = size;
            children[node] = moves.count;
            for (int choice = 0; choice < moves.count; choice++, size++) {
                cells[size] = moves.cells[choice];
                visits[size] = 0;
                children[size] = 0;
                solved[size] = false;
                priors[size] = moves.probabilities[choice];
                means[size] = ratesByValue ? moves.ratings[choice] : value - FIRST_PLAY_REDUCTION;
            }
            if (!ratesByValue) {
                solveDecisiveMoves(node);
            }
        }
        return ModelEvaluator.sign(board.toMove()) * value;
    }

    /** Solves a move that wins at once, or else those that ignore such a threat. A policy alone would not see them for certain. */
    private void solveDecisiveMoves(int node) {
        int mover = board.toMove();
        int end = firstChild[node] + children[node];
        int threat = Board.NONE;
        for (int child = firstChild[node]; child < end; child++) {
            if (winsAtOnce(cells[child], mover)) {
                solved[child] = true;
                means[child] = 1;
                return;
            }
            threat = board.completesLine(cells[child], Board.opponent(mover)) ? cells[child] : threat;
        }
        for (int child = firstChild[node]; threat != Board.NONE && child < end; child++) {
            board.play(cells[child]);
            if (board.isLegal(threat) && winsAtOnce(threat, Board.opponent(mover))) {
                solved[child] = true;
                means[child] = -1;
            }
            board.undo();
        }
    }

    /** The move is played on the board alone, since only the rules know whether its line wins. */
    private boolean winsAtOnce(int cell, int side) {
        if (board.toMove() != side || !board.completesLine(cell, side)) {
            return false;
        }
        board.play(cell);
        boolean wins = board.status() == side;
        board.undo();
        return wins;
    }

    private void makeRoom(int nodes) {
        if (nodes > cells.length) {
            int length = (int) Math.min(capacity, 2L * nodes);
            cells = Arrays.copyOf(cells, length);
            visits = Arrays.copyOf(visits, length);
            firstChild = Arrays.copyOf(firstChild, length);
            children = Arrays.copyOf(children, length);
            priors = Arrays.copyOf(priors, length);
            means = Arrays.copyOf(means, length);
            solved = Arrays.copyOf(solved, length);
        }
    }

    /** Lists the root's moves, each with its share of the simulations as its probability. There must have been one. */
    public void visitShares(RatedMoves result) {
        result.count = children[ROOT];
        for (int choice = 0; choice < result.count; choice++) {
            result.cells[choice] = cells[firstChild[ROOT] + choice];
            result.probabilities[choice] = visits[firstChild[ROOT] + choice] / (visits[ROOT] - 1f);
        }
    }

    /** Returns the mean value of the most visited move, for the mover. */
    public float value() {
        return means[mostVisited(ROOT)];
    }

    /** Returns the most visited move, the most visited reply, and so on. */
    public List<Integer> line() {
        List<Integer> line = new ArrayList<>();
        int node = ROOT;
        do {
            node = mostVisited(node);
            line.add(cells[node]);
        } while (children[node] > 0 && visits[node] > 1);
        return line;
    }

    private int mostVisited(int node) {
        int best = firstChild[node];
        for (int child = best + 1; child < firstChild[node] + children[node]; child++) {
            best = rank(child) > rank(best) ? child : best;
        }
        return best;
    }

    /** The visits, unless the move is known to win or lose. The mean breaks ties. */
    private double rank(int node) {
        return visits[node] + means[node] * (solved[node] ? SOLVED_WEIGHT : 0.25);
    }
}
