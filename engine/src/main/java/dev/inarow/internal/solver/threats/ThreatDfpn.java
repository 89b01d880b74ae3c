package dev.inarow.internal.solver.threats;

import dev.inarow.internal.board.Board;
import dev.inarow.internal.runtime.budget.NodeCounter;
import dev.inarow.internal.solver.core.ExactTable;
import dev.inarow.internal.solver.core.TableEntry;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;

/**
 * Decides whether a {@link ThreatGame} scores at least a target, by depth-first proof-number search (df-pn). It tries
 * every threat and every answer, so a "no" is as certain as a "yes". For one thread.
 *
 * <p>Each node has two estimates of the work that is left: to show that its side to move succeeds, and to show that it
 * fails. It succeeds if one child fails, so the first is the least of the children's second. The search always goes to
 * that child, and stays there until a number passes a limit at which another part of the tree looks cheaper. The
 * numbers only steer it: the answer rests on the bounds, which the table holds under whole keys.
 */
final class ThreatDfpn {
    /** Above every estimate. Two estimates and a target fit in a table entry's note. */
    private static final int NUMBER_BITS = 23;

    private static final int INFINITE = (1 << NUMBER_BITS) - 1;

    /** A position, with proven bounds on its score. */
    static final class Node {
        /** The move that leads here. */
        final int cell;

        int lower;
        int upper;

        /**
         * The move that the bounds rest on. It is the attacker's quickest win; or the defender's refutation, and where
         * there is none its longest defence.
         */
        int bestMove = Board.NONE;

        private int toSucceed = 1;
        private int toFail = 1;

        private Node(int cell, int upper) {
            this.cell = cell;
            this.upper = upper;
        }
    }

    private final ThreatGame game;
    private final ExactTable table;
    private final long[] note = new long[1];
    private int target;

    ThreatDfpn(ThreatGame game, long bytes) {
        this.game = game;
        table = new ExactTable(bytes, game.key().length, note.length);
    }

    /**
     * Returns the game's position with bounds that lie wholly on one side of the target, which is at least 1. It must be
     * one for which {@link ThreatGame#moves} is meant. If the counter stops it, the game is left as it was.
     */
    Node decide(int scoreToReach, NodeCounter counter) {
        target = scoreToReach;
        Node root = new Node(Board.NONE, game.winIn(1));
        search(root, INFINITE, INFINITE, counter);
        return root;
    }

    private void search(Node node, int succeedLimit, int failLimit, NodeCounter counter) {
        long nodesBefore = counter.nodes();
        List<Node> children = children(counter);
        backUp(node, children);
        while (node.toSucceed < succeedLimit && node.toFail < failLimit) {
            Node best = children.get(0);
            int secondBest = INFINITE;
            int open = best.toSucceed > 0 ? 1 : 0;
            for (Node child : children.subList(1, children.size())) {
                open += child.toSucceed > 0 ? 1 : 0;
                secondBest = Math.min(secondBest, Math.max(child.toFail, best.toFail));
                best = child.toFail < best.toFail ? child : best;
            }
            game.play(best.cell);
            try {
                // Going a quarter past the second best (the 1 + epsilon trick) saves switching back and forth.
                search(
                        best,
                        failLimit == INFINITE ? INFINITE : failLimit - (open - 1),
                        Math.min(succeedLimit, secondBest + secondBest / 4 + 1),
                        counter);
            } finally {
                game.undo(best.cell);
            }
            backUp(node, children);
        }
        store(node, counter.nodes() - nodesBefore);
    }

    private List<Node> children(NodeCounter counter) {
        List<Node> children = new ArrayList<>();
        BitSet moves = game.moves();
        for (int cell = moves.nextSetBit(0); cell >= 0; cell = moves.nextSetBit(cell + 1)) {
            counter.countOrPause();
            game.play(cell);
            children.add(lookUp(cell));
            game.undo(cell);
        }
        return children;
    }

    /** Makes the node of the game's position from its threats, and from the table if those leave it open. */
    private Node lookUp(int cell) {
        ThreatGame.Outlook outlook = game.outlook();
        Node node = new Node(cell, outlook.bestCase());
        node.lower = outlook.isExact() ? outlook.bestCase() : 0;
        node.toFail = outlook.replies();
        long entry = isSettled(node) ? 0 : table.get(game.key(), game.hash(), note);
        if (entry != 0) {
            node.lower = TableEntry.lower(entry);
            node.upper = Math.min(node.upper, TableEntry.upper(entry));
            if (note[0] >>> (2 * NUMBER_BITS) == target) {
                node.toSucceed = (int) (note[0] >>> NUMBER_BITS) & INFINITE;
                node.toFail = (int) note[0] & INFINITE;
            }
        }
        markIfSettled(node);
        return node;
    }

    private void store(Node node, long nodes) {
        note[0] = ((long) target << NUMBER_BITS | node.toSucceed) << NUMBER_BITS | node.toFail;
        long entry = TableEntry.merge(
                TableEntry.ofLower(node.lower, node.bestMove, nodes), TableEntry.ofUpper(node.upper, nodes));
        table.put(game.key(), game.hash(), entry, note);
    }

    /**
     * Works a node out from its children. To fail, all of them must succeed. Threats transpose so often that a sum would
     * count the same work many times, so that costs the hardest child and 1 for each other (weak proof numbers).
     */
    private void backUp(Node node, List<Node> children) {
        boolean attacking = game.attackerMoves();
        int lower = attacking ? 0 : TableEntry.LIMIT;
        int upper = lower;
        int hardest = 0;
        int open = 0;
        node.toSucceed = INFINITE;
        for (Node child : children) {
            if (attacking ? child.lower > lower : upper >= target && (child.upper < target || child.lower < lower)) {
                node.bestMove = child.cell;
            }
            lower = attacking ? Math.max(lower, child.lower) : Math.min(lower, child.lower);
            upper = attacking ? Math.max(upper, child.upper) : Math.min(upper, child.upper);
            node.toSucceed = Math.min(node.toSucceed, child.toFail);
            hardest = Math.max(hardest, child.toSucceed);
            open += child.toSucceed > 0 ? 1 : 0;
        }
        node.lower = Math.max(node.lower, lower);
        node.upper = Math.min(node.upper, upper);
        node.toFail = Math.min(INFINITE - 1, hardest + open - 1);
        markIfSettled(node);
    }

    private boolean isSettled(Node node) {
        return node.lower >= target || node.upper < target;
    }

    /** The node must be that of the game's position. */
    private void markIfSettled(Node node) {
        if (isSettled(node)) {
            boolean succeeds = (node.lower >= target) == game.attackerMoves();
            node.toSucceed = succeeds ? 0 : INFINITE;
            node.toFail = succeeds ? INFINITE : 0;
        }
    }
}
