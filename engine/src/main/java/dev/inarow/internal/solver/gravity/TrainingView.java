package dev.inarow.internal.solver.gravity;

import dev.inarow.internal.board.MoveSequence;
import dev.inarow.internal.board.Rules;
import dev.inarow.internal.solver.core.SearchFactory;
import java.util.Arrays;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/** A position as the search sees it, for the program that trains a {@link ValueNetwork}. */
public final class TrainingView {
    private static final int TABLE_BYTES = 1 << 20;

    private final BitboardLayout layout;
    private final Supplier<GravityNode> nodes;
    private final GravityRoot root;
    private final GravityNode child;
    private final LineFeatures lines;
    private final Lookahead lookahead;

    /** The best move, as a cell, and the estimate for the mover. */
    public record Choice(int cell, int estimate) {}

    public TrainingView(Rules rules, ValueNetwork network) {
        layout = BitboardLayout.of(rules);
        nodes = Specialiser.nodesOf(layout);
        root = new GravityRoot(layout, nodes);
        child = nodes.get();
        lines = new LineFeatures(layout);
        lookahead = new Lookahead(new Evaluator(network, layout), new PrivateTable(0), layout, nodes);
    }

    public static boolean suits(Rules rules) {
        return GravitySearchFactory.suits(rules) && LineFeatures.suit(BitboardLayout.of(rules));
    }

    /** Returns exact searches that need no network. */
    public SearchFactory searches() {
        return new GravitySearchFactory(layout, TABLE_BYTES, nodes, Long.MAX_VALUE);
    }

    /** Goes to a position where the mover has no win in one. */
    public void setUp(MoveSequence moves) {
        root.setUp(moves);
    }

    /** Returns the cells after which the opponent has no win in one. */
    public int[] safeMoves() {
        GravityNode node = root.node();
        return IntStream.iterate(node.safeMoveAfter(-1), bit -> bit >= 0, node::safeMoveAfter)
                .map(layout::cellOf)
                .toArray();
    }

    /** Looks ahead after each safe move, of which there must be one. */
    public Choice choose(int depth) {
        GravityNode node = root.node();
        Choice best = new Choice(-1, -Lookahead.INFINITY);
        for (int bit = node.safeMoveAfter(-1); bit >= 0; bit = node.safeMoveAfter(bit)) {
            child.become(node, bit, root.empties());
            int estimate =
                    -lookahead.estimate(child, root.empties() - 1, depth - 1, -Lookahead.INFINITY, -best.estimate());
            if (estimate > best.estimate()) {
                best = new Choice(layout.cellOf(bit), estimate);
            }
        }
        return best;
    }

    /** Returns the estimate that stands for an exact score in plies. */
    public int estimateOf(int score) {
        return Estimates.ofScore(MoveScores.targetInMoves(score, root.empties()));
    }

    /** Returns each column's features. */
    public int[][] features() {
        lines.describe(root.node(), root.empties());
        int[][] features = new int[layout.columns()][];
        Arrays.setAll(features, column -> Arrays.copyOfRange(lines.features(), lines.start(column), lines.end(column)));
        return features;
    }
}
