package dev.inarow.internal.solver.gravity;

import dev.inarow.internal.board.Board;
import dev.inarow.internal.hash.Hashing;
import dev.inarow.internal.runtime.memory.Memory;
import dev.inarow.internal.solver.core.TableEntry;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;

/**
 * A transposition table with one long for each position, for keys of up to 64 bits. Slots come in pairs: the first keeps the entry
 * that saves more work, the second the latest.
 *
 * <pre>
 *   check (47 bits) | work (5) | 32 - upper (6) | 32 + lower (6)
 * </pre>
 *
 * <p>It never gives a false hit. Multiplying by an odd number, modulo the range of the keys, maps keys one to one. Each
 * pair of slots serves one interval of the products, and {@link #fits} makes sure that no interval is longer than the
 * check can count: so the pair and the check together tell the whole key. A slot is read and written in one piece, so
 * threads may lose each other's entries but cannot mix them.
 */
final class PackedTable implements NodeTable {
    private static final VarHandle SLOT = MethodHandles.arrayElementVarHandle(long[].class);
    private static final long ODD_MULTIPLIER = Hashing.GOLDEN;
    private static final int DATA_BITS = 17;
    private static final int CHECK_BITS = Long.SIZE - DATA_BITS;
    private static final int BOUND = 32;

    private static final int MAX_WORK = 31;

    private final long[] slots;
    private final long pairs;
    private final int spareBits;

    PackedTable(BitboardLayout layout, long bytes) {
        pairs = Memory.blocks(bytes, 2);
        slots = Memory.longs((int) (2 * pairs));
        spareBits = Long.SIZE - layout.bits();
    }

    /** Keeps a bit in hand, because intervals differ in length by rounding. */
    static boolean fits(BitboardLayout layout, long bytes) {
        int indexBits = Integer.SIZE - 1 - Integer.numberOfLeadingZeros(Memory.blocks(bytes, 2));
        return layout.bits() <= Long.SIZE && layout.bits() - indexBits < CHECK_BITS && layout.cells() < 2 * BOUND - 1;
    }

    @Override
    public long get(GravityNode node) {
        long product = node.keyLow * ODD_MULTIPLIER;
        int pair = pairOf(product);
        long check = checkOf(product);
        long first = (long) SLOT.getOpaque(slots, pair) ^ check;
        long second = (long) SLOT.getOpaque(slots, pair + 1) ^ check;
        return first >>> DATA_BITS == 0 ? unpack(first) : second >>> DATA_BITS == 0 ? unpack(second) : 0;
    }

    @Override
    public void put(GravityNode node, long entry) {
        long product = node.keyLow * ODD_MULTIPLIER;
        int pair = pairOf(product);
        long check = checkOf(product);
        long first = (long) SLOT.getOpaque(slots, pair);
        long second = (long) SLOT.getOpaque(slots, pair + 1);
        if ((first ^ check) >>> DATA_BITS == 0) {
            SLOT.setOpaque(slots, pair, check | pack(TableEntry.merge(unpack(first), entry)));
            return;
        }
        long merged = (second ^ check) >>> DATA_BITS == 0 ? TableEntry.merge(unpack(second), entry) : entry;
        boolean savesMore = TableEntry.work(merged) >= TableEntry.work(unpack(first));
        SLOT.setOpaque(slots, pair, savesMore ? check | pack(merged) : first);
        SLOT.setOpaque(slots, pair + 1, savesMore ? first : check | pack(merged));
    }

    private int pairOf(long product) {
        return 2 * (int) (((product << spareBits >>> 32) * pairs) >>> 32);
    }

    private long checkOf(long product) {
        return product << spareBits >>> spareBits << DATA_BITS;
    }

    private static int pack(long entry) {
        return Math.min(TableEntry.work(entry), MAX_WORK) << 12
                | (BOUND - Math.min(TableEntry.upper(entry), BOUND)) << 6
                | (BOUND + Math.max(TableEntry.lower(entry), -BOUND));
    }

    private static long unpack(long slot) {
        int data = (int) slot;
        return TableEntry.pack((data & 63) - BOUND, BOUND - (data >>> 6 & 63), Board.NONE, data >>> 12 & MAX_WORK);
    }
}
