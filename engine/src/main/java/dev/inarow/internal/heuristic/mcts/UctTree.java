package dev.inarow.internal.heuristic.mcts;

import dev.inarow.internal.board.Board;
import java.util.Arrays;

/**
 * The nodes of a {@link Uct} search, in parallel arrays so that a node costs no allocation. A node is an index, and the
 * root is 0. A node's children lie side by side, in the order of the playout's choices. Its points are those of the
 * side that moved into it.
 */
final class UctTree {
    static final int ROOT = 0;

    /** The memory of a node, counting the copy that is made when the tree grows or is cut down to a subtree. */
    static final int BYTES_EACH = 2 * (6 * Integer.BYTES + 1);

    private static final int FIRST_SIZE = 1 << 10;

    int[] visits = {};
    int[] halfPoints = {};

    /** The index of a node's first child, or 0 for a leaf. */
    int[] firstChild = {};

    /** The number of a node's children. */
    int[] children = {};

    // The two terms of the UCT rule, kept so that selection need not divide: the mean result, and 1 / sqrt(visits).
    float[] means = {};
    float[] uncertainties = {};

    /** The result under perfect play, or {@link Board#PENDING}. */
    byte[] proven = {};

    private final int capacity;
    private int size = 1;

    UctTree(int capacity) {
        this.capacity = capacity;
        resize(Math.min(capacity, FIRST_SIZE));
    }

    void clear() {
        size = 0;
        append(1);
    }

    /** Gives a leaf {@code count} children, or returns false if the tree is full. */
    boolean expand(int node, int count) {
        if (count > capacity - size) {
            return false;
        }
        int first = append(count);
        firstChild[node] = first;
        children[node] = count;
        return true;
    }

    private int append(int count) {
        int first = size;
        size += count;
        if (size > visits.length) {
            resize((int) Math.min(capacity, 2L * size));
        }
        Arrays.fill(visits, first, size, 0);
        Arrays.fill(halfPoints, first, size, 0);
        Arrays.fill(firstChild, first, size, 0);
        Arrays.fill(children, first, size, 0);
        Arrays.fill(means, first, size, Float.POSITIVE_INFINITY);
        Arrays.fill(proven, first, size, (byte) Board.PENDING);
        return first;
    }

    private void resize(int length) {
        visits = Arrays.copyOf(visits, length);
        halfPoints = Arrays.copyOf(halfPoints, length);
        firstChild = Arrays.copyOf(firstChild, length);
        children = Arrays.copyOf(children, length);
        means = Arrays.copyOf(means, length);
        uncertainties = Arrays.copyOf(uncertainties, length);
        proven = Arrays.copyOf(proven, length);
    }

    /**
     * Makes this node the root, and moves its subtree to the front of the arrays. Children always lie after their
     * parent, so one pass from the front meets each group of siblings after it has learned where their parent went.
     */
    void keepBranch(int node) {
        int[] newParent = new int[size];
        Arrays.fill(newParent, -1);
        int end = size;
        size = 0;
        keep(node, 1, newParent);
        for (int old = node + 1; old < end; old++) {
            if (newParent[old] >= 0) {
                firstChild[newParent[old]] = size;
                keep(old, children[newParent[old]], newParent);
            }
        }
    }

    private void keep(int first, int count, int[] newParent) {
        for (int old = first; old < first + count; old++, size++) {
            visits[size] = visits[old];
            halfPoints[size] = halfPoints[old];
            firstChild[size] = firstChild[old];
            children[size] = children[old];
            means[size] = means[old];
            uncertainties[size] = uncertainties[old];
            proven[size] = proven[old];
            if (children[size] > 0) {
                newParent[firstChild[size]] = size;
            }
        }
    }
}
