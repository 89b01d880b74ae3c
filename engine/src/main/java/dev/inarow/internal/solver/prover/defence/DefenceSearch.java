package dev.inarow.internal.solver.prover.defence;

import dev.inarow.internal.board.Board;
import dev.inarow.internal.hash.Hashing;
import dev.inarow.internal.runtime.budget.NodeCounter;
import dev.inarow.internal.solver.core.AbdadaClaims;
import dev.inarow.internal.solver.core.ExactTable;
import dev.inarow.internal.solver.core.TableEntry;
import dev.inarow.internal.solver.prover.lines.LineState;
import dev.inarow.internal.solver.prover.lines.ProverResult;
import java.util.Arrays;
import java.util.stream.IntStream;

/**
 * Decides whether an attacker can make a line, depth first. It is at its best where the answer is no: pairings and the
 * potential end a branch early, and each refuted move's zone rules out its siblings. Sound in monotone games with one
 * stone a turn.
 *
 * <p>Without the defender's own lines this is the Maker-Breaker game, which is much cheaper to search. A defence there
 * is a defence in the real game, but a win for the attacker means nothing.
 */
public final class DefenceSearch {
    private final DefenceTable shared;
    private final AbdadaClaims claims;
    private final MaskPairingSearch pairing = new MaskPairingSearch();
    private final long[] notes = new long[DefenceTable.ZONE_WORDS];

    /** Each depth takes at least one cell. */
    private final DefenceFrame[] nodes = new DefenceFrame[Long.SIZE + 2];

    @SuppressWarnings("NullAway.Init") // These three are set for every search.
    private MaskLayout window;

    @SuppressWarnings("NullAway.Init")
    private ExactTable results;

    @SuppressWarnings("NullAway.Init")
    private NodeCounter pulse;

    public DefenceSearch(DefenceTable shared, AbdadaClaims claims) {
        this.shared = shared;
        this.claims = claims;
        Arrays.setAll(nodes, depth -> new DefenceFrame());
    }

    /** Goes to the position, and tells whether it is small enough. */
    public boolean setUp(LineState state, int attacker) {
        DefenceTable.View view = shared.load(state, attacker, nodes[0]);
        if (view != null) {
            window = view.window();
            results = view.results();
        }
        return view != null;
    }

    /** Searches the position last set up, with or without the defender's own lines. */
    public ProverResult search(boolean blockingOnly, NodeCounter pulse) {
        this.pulse = pulse;
        DefenceFrame root = nodes[1];
        root.copy(nodes[0]);
        if (blockingOnly) {
            root.giveUpDefence();
        }
        boolean attackerWins = moverSucceeds(1) == root.attackerMoves;
        int move = root.bestMove == 0 ? Board.NONE : window.cells[Long.numberOfTrailingZeros(root.bestMove)];
        return new ProverResult(attackerWins, move);
    }

    /** Returns the pairs that a search of the position last set up would begin with, or end with; often none. */
    public int[] pairs() {
        DefenceFrame root = nodes[0];
        root.list(window);
        if ((root.attack.winning | root.defence.winning) != 0 || root.weigh()) {
            return new int[0];
        }
        long free = freePair(root);
        if (free != 0) {
            return cellsOf(free).toArray();
        }
        int count = root.attackerMoves && pairing.find(root.attack) ? pairing.pairCount() : 0;
        return IntStream.range(0, count)
                .flatMap(index -> cellsOf(pairing.pair(index)))
                .toArray();
    }

    /** Returns the live cells of the position last set up, in the order in which a search would try them. */
    public int[] order() {
        DefenceFrame root = nodes[0];
        root.list(window);
        root.weigh();
        int[] cells = new int[Long.bitCount(root.empty)];
        long rest = root.empty;
        for (int index = 0; index < cells.length; index++) {
            int bit = root.heaviest(rest);
            rest &= ~(1L << bit);
            cells[index] = window.cells[bit];
        }
        return cells;
    }

    private IntStream cellsOf(long pair) {
        return IntStream.of(Long.numberOfTrailingZeros(pair), Long.SIZE - 1 - Long.numberOfLeadingZeros(pair))
                .map(bit -> window.cells[bit]);
    }

    /** The attacker succeeds by making a line, the defender by any other end. Leaves the zone and move in the node. */
    private boolean moverSucceeds(int depth) {
        pulse.beatOrPause();
        DefenceFrame node = nodes[depth];
        node.zone.clear();
        node.bestMove = 0;
        if (node.attack.isEmpty()) {
            return !node.attackerMoves;
        }
        node.list(window);
        if (node.mover().winning != 0) {
            node.bestMove = Long.lowestOneBit(node.mover().winning);
            node.zone.includeWin(node.bestMove, node.waiter(), 0);
            return true;
        }
        if (node.waiter().winning != 0) {
            return block(depth, Long.lowestOneBit(node.waiter().winning));
        }
        if (node.weigh()) {
            node.bestMove = 1L << node.heaviest(node.empty);
            node.zone.require(node.attack.span);
            return !node.attackerMoves;
        }
        long pair = freePair(node);
        return pair != 0 ? pairOff(depth, pair) : lookUpOrSearch(depth);
    }

    private boolean block(int depth, long threat) {
        DefenceFrame node = nodes[depth];
        if (succeedsWith(depth, Long.numberOfTrailingZeros(threat))) {
            return true;
        }
        node.zone.copy(nodes[depth + 1].zone);
        node.zone.includeWin(threat, node.mover(), 1);
        return false;
    }

    private boolean succeedsWith(int depth, int cell) {
        DefenceFrame node = nodes[depth];
        DefenceFrame child = nodes[depth + 1];
        child.copy(node);
        child.play(window, cell);
        if (moverSucceeds(depth + 1)) {
            return false;
        }
        node.bestMove = 1L << cell;
        node.zone.copy(child.zone);
        node.zone.require(node.bestMove);
        return true;
    }

    /**
     * Finds two cells that the defender loses nothing by pairing, or returns 0. Either they lie in just the same lines,
     * all the attacker's. Or they are all that a line needs, and one lies in no line without the other: the attacker
     * could force that exchange at once, so long as the defender has no lines that it might help.
     */
    private static long freePair(DefenceFrame node) {
        long candidates = node.empty & ~node.defence.span;
        for (long rest = candidates; rest != 0; rest &= rest - 1) {
            int cell = Long.numberOfTrailingZeros(rest);
            for (long others = node.companions[cell] & rest & (rest - 1); others != 0; others &= others - 1) {
                if ((node.companions[Long.numberOfTrailingZeros(others)] >>> cell & 1) != 0) {
                    return 1L << cell | Long.lowestOneBit(others);
                }
            }
        }
        for (int line = 0; node.attackerMoves && node.defence.count == 0 && line < node.attack.count; line++) {
            long needed = node.attack.cells[line];
            if (Long.bitCount(needed) == 2 && forcingCell(node, needed) != 0) {
                return needed;
            }
        }
        return 0;
    }

    /** Returns a cell of the two that is the other's companion, or 0. */
    private static long forcingCell(DefenceFrame node, long pair) {
        long low = Long.lowestOneBit(pair);
        long high = pair ^ low;
        return (node.companions[Long.numberOfTrailingZeros(low)] & high) != 0
                ? high
                : node.companions[Long.numberOfTrailingZeros(high)] & low;
    }

    private boolean pairOff(int depth, long pair) {
        DefenceFrame node = nodes[depth];
        DefenceFrame child = nodes[depth + 1];
        int forcing = Long.numberOfTrailingZeros(forcingCell(node, pair));
        int answer = Long.numberOfTrailingZeros(pair ^ 1L << forcing);
        child.copy(node);
        child.empty &= ~pair;
        child.attack.blockAt(window, answer);
        child.attack.dropSupersets(window, forcing, child.empty);
        boolean succeeds = moverSucceeds(depth + 1);
        boolean exchanged = (node.companions[forcing] >>> answer & 1) == 0;
        node.zone.copy(child.zone);
        node.zone.require(exchanged || succeeds != node.attackerMoves ? pair : 0);
        node.bestMove = exchanged ? 1L << forcing : child.bestMove;
        return succeeds;
    }

    private boolean lookUpOrSearch(int depth) {
        DefenceFrame node = nodes[depth];
        MaskSymmetry turn = node.writeKey(window);
        long hash = Hashing.ofKey(node.key);
        long entry = results.get(node.key, hash, notes);
        if (entry != 0) {
            node.zone.first = turn.back(notes[0]);
            node.zone.second = turn.back(notes[1]);
            node.zone.third = turn.back(notes[2]);
            node.bestMove = TableEntry.move(entry) < 0 ? 0 : turn.back(1L << TableEntry.move(entry));
            return TableEntry.lower(entry) > 0;
        }
        long nodesBefore = pulse.nodes();
        boolean paired = node.attackerMoves && pairing.find(node.attack);
        if (paired) {
            node.zone.require(pairing.pairedCells());
        }
        boolean succeeds = !paired && tryMoves(depth, hash);
        notes[0] = turn.forth(node.zone.first);
        notes[1] = turn.forth(node.zone.second);
        notes[2] = turn.forth(node.zone.third);
        long work = pulse.nodes() - nodesBefore;
        int move = Long.numberOfTrailingZeros(turn.forth(node.bestMove));
        results.put(node.key, hash, succeeds ? TableEntry.ofLower(1, move, work) : TableEntry.ofUpper(0, work), notes);
        return succeeds;
    }

    private boolean tryMoves(int depth, long hash) {
        DefenceFrame node = nodes[depth];
        MaskZone refutation = nodes[depth + 1].zone;
        long worthTrying = node.undominated();
        long open = node.empty;
        long putOff = 0;
        while ((open & worthTrying) != 0) {
            long fresh = open & worthTrying & ~putOff;
            int cell = node.heaviest(fresh != 0 ? fresh : open & worthTrying);
            boolean shared = claims.isActive();
            long claim = Hashing.ofWord(hash + cell);
            // Only once one move has failed is it likely that all must be tried.
            if (shared && open != node.empty && fresh != 0 && claims.isTaken(claim)) {
                putOff |= 1L << cell;
                continue;
            }
            if (shared ? succeedsWithClaim(depth, cell, claim) : succeedsWith(depth, cell)) {
                return true;
            }
            open &= ~(1L << cell);
            node.zone.include(refutation, (open & ~refutation.first) != 0);
            open &= refutation.first;
        }
        // What is left is dominated, but only so long as a dominating cell stays empty.
        for (; open != 0; open &= open - 1) {
            long dominating = node.companions[Long.numberOfTrailingZeros(open)] & worthTrying;
            node.zone.require((dominating & node.zone.first) != 0 ? 0 : Long.lowestOneBit(dominating));
        }
        return false;
    }

    private boolean succeedsWithClaim(int depth, int cell, long claim) {
        claims.take(claim);
        try {
            return succeedsWith(depth, cell);
        } finally {
            claims.release(claim);
        }
    }
}
