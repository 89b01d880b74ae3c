package dev.inarow.internal.solver.gravity;

import dev.inarow.internal.board.Rules;
import dev.inarow.internal.solver.core.AbdadaClaims;
import dev.inarow.internal.solver.core.ExactTable;
import dev.inarow.internal.solver.core.NullWindowSearch;
import dev.inarow.internal.solver.core.SearchFactory;
import java.util.function.Supplier;

/**
 * Makes the {@link GravitySearch}es of one game, with the narrowest nodes and the most compact tables that fit its
 * board.
 */
public final class GravitySearchFactory implements SearchFactory {
    /** Each thread's own table for nodes near the leaves: small enough to stay in the processor's cache. */
    private static final long NEAR_TABLE_BYTES = 1 << 20;

    private static final long MAX_HEAD_START = 1 << 16;

    private final BitboardLayout layout;
    private final Supplier<GravityNode> nodes;
    private final Supplier<NodeTable> mainTable;

    public GravitySearchFactory(Rules rules, long bytes) {
        this(
                BitboardLayout.of(rules),
                bytes,
                BitboardLayout.of(rules).bits() <= Long.SIZE ? NarrowNode.class : WideNode.class);
    }

    GravitySearchFactory(BitboardLayout layout, long bytes, Class<? extends GravityNode> template) {
        this.layout = layout;
        nodes = Specialiser.nodesOf(template, layout);
        mainTable = newTable(bytes);
    }

    public static boolean suits(Rules rules) {
        return rules.isPlainGravity() && BitboardLayout.of(rules).bits() <= 2 * Long.SIZE;
    }

    private Supplier<NodeTable> newTable(long bytes) {
        if (PackedTable.fits(layout, bytes)) {
            PackedTable packed = new PackedTable(layout, bytes);
            return () -> packed;
        }
        ExactTable table = new ExactTable(bytes, 2);
        return () -> NodeTable.over(table);
    }

    @Override
    public NullWindowSearch newSearch(AbdadaClaims claims) {
        return new GravitySearch(
                layout, nodes, mainTable.get(), newTable(NEAR_TABLE_BYTES).get(), claims);
    }

    @Override
    public int checkInterval() {
        return 256;
    }

    @Override
    public int nodesPerScanNode() {
        return 32;
    }

    /** The emptier the board, the more a quick end saves. */
    @Override
    public long headStartOfScans(int stones) {
        return (long) Math.min(MAX_HEAD_START, Math.pow(2, (layout.cells() - stones) / 2.0) / 6);
    }
}
