package dev.inarow.internal.gravity;

import dev.inarow.internal.board.Option;
import dev.inarow.internal.board.Rules;
import dev.inarow.internal.search.Claims;
import dev.inarow.internal.search.KeyTable;
import dev.inarow.internal.search.Search;
import dev.inarow.internal.search.Strategy;
import java.util.function.Supplier;

/** Picks the nodes and the tables for a gravity game. */
public final class GravityStrategy implements Strategy {
    /** Each thread's own table for nodes near the leaves: small enough to stay in the processor's cache. */
    private static final long NEAR_TABLE_BYTES = 1 << 20;

    private static final long MOST_HEAD_START = 1 << 16;

    private final Layout layout;
    private final Supplier<Node> nodes;
    private final Supplier<NodeTable> mainTable;

    public GravityStrategy(Rules rules, long bytes) {
        this(Layout.of(rules), bytes, Layout.of(rules).bits() <= Long.SIZE ? NarrowNode.class : WideNode.class);
    }

    GravityStrategy(Layout layout, long bytes, Class<? extends Node> template) {
        this.layout = layout;
        nodes = Specialiser.nodesOf(template, layout);
        mainTable = newTable(bytes);
    }

    public static boolean suits(Rules rules) {
        return rules.hasOnly(Option.GRAVITY) && Layout.of(rules).bits() <= 2 * Long.SIZE;
    }

    private Supplier<NodeTable> newTable(long bytes) {
        if (PackedTable.fits(layout, bytes)) {
            PackedTable packed = new PackedTable(layout, bytes);
            return () -> packed;
        }
        KeyTable table = new KeyTable(bytes, 2);
        return () -> NodeTable.over(table);
    }

    @Override
    public Search newSearch(Claims claims) {
        return new GravitySearch(
                layout, nodes, mainTable.get(), newTable(NEAR_TABLE_BYTES).get(), claims);
    }

    @Override
    public int pulseInterval() {
        return 256;
    }

    @Override
    public int nodesPerScanNode() {
        return 32;
    }

    /** The emptier the board, the more a quick end saves. */
    @Override
    public long headStartOfScans(int ply) {
        return (long) Math.min(MOST_HEAD_START, Math.pow(2, (layout.cells() - ply) / 2.0) / 6);
    }
}
