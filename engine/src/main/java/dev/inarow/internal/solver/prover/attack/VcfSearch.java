package dev.inarow.internal.solver.prover.attack;

import dev.inarow.internal.board.Board;
import dev.inarow.internal.hash.Hashing;
import dev.inarow.internal.runtime.budget.NodeCounter;
import dev.inarow.internal.solver.prover.lines.LineState;
import dev.inarow.internal.solver.prover.lines.Zone;
import java.util.Arrays;

/**
 * Looks for a victory by continuous fours (VCF), for any K: a win in which every move threatens to complete a line, so
 * that every reply is forced, until one move makes two threats at once. With five in a row:
 *
 * <pre>
 *   O X X X 1 2 .     X plays 1, and O must block on 2.
 *   . . . . 3 . .     With 1 in its column, X's 3 makes an open four there.
 *   . . . . X . .     O cannot block both ends.
 *   . . . . X . .
 * </pre>
 *
 * <p>A reply that makes a threat of its own must be blocked by the next threat. The search deepens iteratively and
 * gives up after a few hundred nodes, so it may miss a win; but one that it finds is proven, in monotone games with one
 * stone a turn.
 */
public final class VcfSearch {
    private static final int MAX_NODES = 300;
    private static final int FIRST_DEPTH = 8;
    /** How many threats in one sequence may be made that prepare no further threat. */
    private static final int DIGRESSIONS = 1;

    /** A move's priority for each line that it leaves two stones short, where the next threat can be made. */
    private static final int PREPARES = 16;

    private static final int MAX_THREATS = 32;
    private static final int SEEN_BITS = 12;
    private static final int CELL_BITS = 16;
    private static final int PRIORITY_SHIFT = 2 * CELL_BITS;
    private static final int CELL_MASK = (1 << CELL_BITS) - 1;

    private final LineState state;
    /** The attacker's moves so far. */
    private final int[] sequence = new int[MAX_THREATS + 2];

    /** Hashes of the positions tried in this round of deepening. A false hit only misses a win. */
    private final long[] seen = new long[1 << SEEN_BITS];

    /**
     * For each cell that makes a threat, the forced reply. It is valid only if the cell's stamp is the current node's.
     */
    private final int[] replyTo;

    private final long[] stamps;

    /** A stack of the threats at every depth, each packed as its priority, its cell and the reply. */
    private long[] threats = new long[256];

    private long stamp;
    private long round;
    private int attacker;
    private int defender;
    private int length;
    private int nodesLeft;
    private boolean cutShort;

    public VcfSearch(LineState state) {
        this.state = state;
        replyTo = new int[state.table.cells];
        stamps = new long[state.table.cells];
    }

    /** Tells whether it found a win for the side to move. Short ones come first, as their zones are smaller. */
    public boolean find(NodeCounter counter) {
        attacker = state.toMove();
        defender = Board.opponent(attacker);
        sequence[0] = state.winningCell(attacker);
        length = 0;
        boolean found = sequence[0] != Board.NONE;
        nodesLeft = MAX_NODES;
        cutShort = true;
        for (int depth = FIRST_DEPTH; !found && cutShort && depth <= MAX_THREATS && nodesLeft > 0; depth *= 2) {
            cutShort = false;
            round += Hashing.GOLDEN;
            found = extend(0, depth, DIGRESSIONS, 0, counter);
        }
        return found;
    }

    public int firstMove() {
        return sequence[0];
    }

    /** Returns the plies from here to the end of the win that was found. */
    public int plies() {
        return 2 * length + 1;
    }

    /** Returns the zone of the win that was found. */
    public Zone zone() {
        if (length == 0) {
            return Zone.ofWin(state, attacker, sequence[0]);
        }
        Zone zone = new Zone(state.table.cells);
        int mark = state.mark();
        int reply = Board.NONE;
        for (int index = 0; index < length; index++) {
            state.play(sequence[index]);
            // Of the defender's lines, only those through its last stone have come nearer.
            if (index == 0) {
                zone.limitLines(state, defender, 1);
            } else {
                for (int line : state.table.linesThrough[reply]) {
                    zone.limitLine(state, defender, line, 1);
                }
            }
            reply = state.winningCell(attacker);
            zone.limit(sequence[index], 1).limit(reply, 1);
            state.play(reply);
        }
        zone.limit(state.winningCell(attacker), 1);
        state.undoTo(mark);
        return zone;
    }

    /**
     * Tells whether the sequence of {@code made} threats goes on to a win. Its threats are listed from index
     * {@code first} on.
     */
    private boolean extend(int made, int depth, int digressions, int first, NodeCounter counter) {
        counter.count();
        nodesLeft--;
        int mustBlock = state.winningCell(defender);
        if (mustBlock != Board.NONE && state.winningCell(defender, mustBlock) != Board.NONE) {
            return false;
        }
        int end = listThreats(made, first, mustBlock);
        if (end < 0) {
            return true;
        }
        if (made + 1 == depth) {
            cutShort |= end > first;
            return false;
        }
        for (int index = first; index < end; index++) {
            threats[index] |= (long) priorityOf((int) threats[index] >>> CELL_BITS) << PRIORITY_SHIFT;
        }
        Arrays.sort(threats, first, end);
        int mark = state.mark();
        for (int index = end - 1; index >= first && nodesLeft > 0; index--) {
            long threat = threats[index];
            boolean digresses = threat >>> PRIORITY_SHIFT < PREPARES && mustBlock == Board.NONE;
            if (digresses && digressions == 0) {
                break;
            }
            sequence[made] = (int) threat >>> CELL_BITS;
            state.play(sequence[made]);
            state.play((int) threat & CELL_MASK);
            boolean wins = isNew() && extend(made + 1, depth, digressions - (digresses ? 1 : 0), end, counter);
            state.undoTo(mark);
            if (wins) {
                return true;
            }
        }
        return false;
    }

    /** Lists the threats from {@code first} on and returns their end; or -1 once a double threat ends the sequence. */
    private int listThreats(int made, int first, int mustBlock) {
        stamp++;
        int end = first;
        for (int line = state.nextLacking(attacker, 2, 0); line >= 0; line = state.nextLacking(attacker, 2, line + 1)) {
            int low = state.emptyCellOf(line, Board.NONE);
            int high = state.emptyCellOf(line, low);
            for (int which = 0; which < 2; which++) {
                int cell = which == 0 ? low : high;
                int reply = low + high - cell;
                if (mustBlock != Board.NONE && cell != mustBlock) {
                    continue;
                }
                if (stamps[cell] != stamp) {
                    stamps[cell] = stamp;
                    replyTo[cell] = reply;
                    threats = end < threats.length ? threats : Arrays.copyOf(threats, 2 * end);
                    threats[end++] = (long) cell << CELL_BITS | reply;
                } else if (replyTo[cell] != reply) {
                    sequence[made] = cell;
                    length = made + 1;
                    return -1;
                }
            }
        }
        return end;
    }

    private int priorityOf(int cell) {
        int priority = 0;
        for (int line : state.table.linesThrough[cell]) {
            int lacking = state.lacking(attacker, line);
            priority += lacking == 3 ? PREPARES : lacking == 4 ? 1 : 0;
        }
        return priority;
    }

    private boolean isNew() {
        long hash = state.hash() + round;
        int slot = (int) (hash >>> (Long.SIZE - SEEN_BITS));
        boolean isNew = seen[slot] != hash;
        seen[slot] = hash;
        return isNew;
    }
}
