package dev.inarow.internal.solver.prover.attack;

import static dev.inarow.internal.solver.prover.attack.DfpnNode.INFINITE;

import dev.inarow.internal.board.Board;
import dev.inarow.internal.board.Rules;
import dev.inarow.internal.runtime.budget.NodeCounter;
import dev.inarow.internal.solver.prover.attack.DfpnNode.Task;
import dev.inarow.internal.solver.prover.lines.LineState;
import dev.inarow.internal.solver.prover.lines.LineTable.Symmetry;
import dev.inarow.internal.solver.prover.lines.Potential;
import dev.inarow.internal.solver.prover.lines.ProverResult;
import dev.inarow.internal.solver.prover.lines.Zone;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;

/**
 * Decides whether an attacker can win, by depth-first proof-number search (df-pn) with relevance zones. It needs
 * one stone a turn, and rules that {@link Rules#allowsZones allow zones}. Unless they are monotone, only its wins are proven.
 *
 * <p>A <em>proof number</em> estimates the work left to prove a win. At an {@link OrNode} the attacker needs one move,
 * so it is the least of the moves'; at an {@link AndNode} every reply must be refuted, so it is their sum. It is 0 once
 * the position is won, and infinite once it cannot be. The search stays below a node until its number reaches a
 * <em>limit</em>, at which another part of the tree looks cheaper. Unlike the textbook's df-pn it has no disproof
 * numbers, since defences are left to other searches, and new nodes get their numbers from a {@link MoveProposer}.
 *
 * <p>A defender has hundreds of replies on a large board, so it is first made to pass:
 *
 * <ol>
 * <li>Prove the attacker's win after the pass. Its {@link Zone} holds the cells on which a stone could disturb it.
 * <li>Any reply outside that zone loses in the same way, and needs no search.
 * <li>Most replies inside it lose to a {@link VcfSearch}. Only the rest become children.
 * </ol>
 */
public final class DfpnSearch {

    /**
     * Until the pass is refuted, an AND node's proof number is this plus {@link #QUIET_FACTOR} times that after the
     * pass.
     */
    private static final double QUIET_COST = 48;

    private static final double QUIET_FACTOR = 6;

    /** The proof number of the other moves, where the cache names one that has won before. */
    private static final double COST_BESIDE_KNOWN_WIN = 1e9;

    private static final MoveProposer.Proposal NO_MOVES = MoveProposer.Proposal.atCost(new int[0], INFINITE);

    private final LineState state;
    private final DfpnTable table;
    private final MoveProposer proposer;
    private final VcfSearch vcf;
    private final VctProver vct;
    private int attacker;
    private int defender;

    /** A second result of {@link #search(double)}: the zone of the win, whenever it has just returned 0. */
    private Zone zone = new Zone(0);

    /** A third result of {@link #search(double)}: the move with which the side to move succeeded, if it did. */
    private int move;

    @SuppressWarnings("NullAway.Init") // Set for every search.
    private NodeCounter counter;

    public DfpnSearch(LineState state, DfpnTable table, MoveProposer proposer) {
        this.proposer = proposer;
        this.state = state;
        this.table = table;
        vcf = new VcfSearch(state);
        vct = new VctProver(state, proposer, table.winningMoves, vcf);
    }

    /** Searches until it has the answer. If the counter stops it, the caller must undo the moves left on the state. */
    public ProverResult search(int attackingSide, NodeCounter counter) {
        this.counter = counter;
        attacker = attackingSide;
        defender = Board.opponent(attacker);
        return new ProverResult(search(INFINITE) == 0, move);
    }

    /** Searches the current position. Returns 0 for a win, or else a proof number of at least {@code limit}. */
    private double search(double limit) {
        boolean attacking = state.toMove() == attacker;
        if (attacking && state.hasWon(attacker)) {
            // The defender's move was forbidden.
            // The same stones may come about without that, so the table is not asked.
            zone = Zone.ofWin(state, attacker, Board.NONE);
            return 0;
        }
        if (!attacking) {
            move = state.winningCell(defender);
            if (move != Board.NONE) {
                return INFINITE;
            }
            int threat = state.winningCell(attacker);
            if (threat != Board.NONE && state.isOnlyBlock(attacker, threat)) {
                return block(threat, limit);
            }
        }
        counter.countOrPause();
        CanonicalKey key = new CanonicalKey(state, attacker);
        DfpnNode node = table.nodeFor(key, attacking ? OrNode::new : AndNode::new);
        long before = counter.nodes();
        try {
            return node instanceof OrNode attack
                    ? attack(attack, key, limit)
                    : defend((AndNode) node, key.symmetry, limit);
        } finally {
            node.work += counter.nodes() - before + 1;
        }
    }

    private double searchAfter(int cell, double limit) {
        int mark = state.mark();
        state.play(cell);
        double proof = search(limit);
        state.undoTo(mark);
        return proof;
    }

    /** Plays the defender's only move, the block of a threat. It needs no node of its own. */
    private double block(int threat, double limit) {
        double proof = searchAfter(threat, limit);
        if (proof == 0) {
            zone.include(Zone.ofWin(state, attacker, threat), true);
        }
        move = threat;
        return proof;
    }

    /** Maps a node's result back from its canonical image, and returns its proof number. */
    private double finish(Task task, Symmetry symmetry) {
        move = task.move() == Board.NONE ? Board.NONE : symmetry.inverse[task.move()];
        if (task.zone() != null) {
            zone = task.zone().mapped(symmetry.inverse);
        }
        return task.number();
    }

    /**
     * A win that has resisted much work is likely to need as much again, or not to exist, whatever the estimates below
     * say. So the work spent on an OR node is a floor under its proof number.
     */
    private double attack(OrNode node, CanonicalKey key, double limit) {
        long earlierWork = node.work;
        long before = counter.nodes();
        double floor = earlierWork / MoveProposer.NODES_PER_COST;
        Task task = node.next(limit);
        while (task.descends()) {
            descend(node, task, key, limit);
            floor = (earlierWork + counter.nodes() - before + 1) / MoveProposer.NODES_PER_COST;
            task = node.next(limit);
            if (task.descends() && floor >= limit) {
                task = Task.finished(floor);
            }
        }
        double proof = finish(task, key.symmetry);
        return proof == 0 ? 0 : Math.max(proof, floor);
    }

    private void descend(OrNode node, Task task, CanonicalKey key, double limit) {
        Symmetry symmetry = key.symmetry;
        if (task.move() == OrNode.UNLISTED) {
            listMoves(node, symmetry, limit);
            return;
        }
        int cell = symmetry.inverse[task.move()];
        double proof = searchAfter(cell, task.number());
        if (proof == 0) {
            node.win(task.move(), zone.beforeMove(state, cell).mapped(symmetry.forward));
            table.winningMoves.put(key, cell, false);
        } else {
            node.update(task.move(), proof);
        }
    }

    /** Gives an OR node more moves (progressive widening). The first time, a VCT may win it outright. */
    private void listMoves(OrNode node, Symmetry symmetry, double limit) {
        int[] listed = node.listed();
        Zone won = listed.length == 0 ? vct.find(counter) : null;
        if (won != null) {
            node.win(symmetry.forward[vct.firstMove()], won.mapped(symmetry.forward));
            return;
        }
        BitSet unlisted = candidates();
        // A listed move stands for its mirror images too.
        for (Symmetry kept : listed.length == 0 ? List.<Symmetry>of() : state.symmetriesOfStones()) {
            for (int cell : listed) {
                unlisted.clear(kept.forward[symmetry.inverse[cell]]);
            }
        }
        MoveProposer.Proposal next = unlisted.isEmpty() ? NO_MOVES : propose(unlisted, listed.length, limit);
        int[] moves =
                Arrays.stream(next.moves()).map(cell -> symmetry.forward[cell]).toArray();
        node.list(
                listed,
                new MoveProposer.Proposal(
                        moves,
                        next.costs(),
                        moves.length == unlisted.cardinality() ? INFINITE : next.costOfUnlisted()));
    }

    /**
     * Lists the attacker's moves: the blocks of a threat, none if the potential shows that it cannot win, or else every
     * live cell. Forbidden moves are left out.
     */
    private BitSet candidates() {
        int mustBlock = state.winningCell(defender);
        BitSet moves;
        if (mustBlock == Board.NONE) {
            moves = Potential.isStopped(state, attacker) ? new BitSet() : state.liveCells();
        } else {
            moves = state.blocks(defender, mustBlock);
        }
        for (int cell = moves.nextSetBit(0); cell >= 0; cell = moves.nextSetBit(cell + 1)) {
            moves.set(cell, !state.isForbidden(cell));
        }
        return moves;
    }

    /** A position that has dropped out of the table is soon won again by the move that won it before. */
    private MoveProposer.Proposal propose(BitSet unlisted, int listed, double limit) {
        int knownWin = listed == 0 ? table.winningMoves.move(state) : Board.NONE;
        return knownWin != Board.NONE && unlisted.get(knownWin)
                ? new MoveProposer.Proposal(
                        new int[] {knownWin}, new double[] {MoveProposer.EASY}, COST_BESIDE_KNOWN_WIN)
                : proposer.propose(unlisted, listed, limit, counter);
    }

    private double defend(AndNode node, Symmetry symmetry, double limit) {
        if (!node.isListed()) {
            double proof = searchAfter(LineState.PASS, (limit - QUIET_COST) / QUIET_FACTOR);
            if (proof != 0) {
                move = Board.NONE;
                return Math.max(limit, QUIET_COST + QUIET_FACTOR * proof);
            }
            listReplies(node, symmetry, zone, limit);
        }
        Task task = node.next(limit);
        for (; task.descends(); task = node.next(limit)) {
            try {
                double proof = searchAfter(symmetry.inverse[task.move()], task.number());
                if (proof == 0) {
                    node.answer(task.move(), zone.mapped(symmetry.forward));
                } else {
                    node.update(task.move(), proof);
                }
            } finally {
                node.leave(task.move());
            }
        }
        return finish(task, symmetry);
    }

    /** Lists the replies that the zone of the win after a pass does not bear, less those that lose to a VCF. */
    private void listReplies(AndNode node, Symmetry symmetry, Zone afterPass, double limit) {
        Zone answered = new Zone(state.table.cells);
        BitSet open = state.liveCells();
        answered.includeBranch(afterPass, open);
        int[] ranked = MoveRanking.sort(state, open);
        int mark = state.mark();
        for (int reply : ranked) {
            if (open.get(reply)) {
                state.play(reply);
                if (vcf.find(counter)) {
                    open.clear(reply);
                    answered.includeLaterBranch(reply, vcf.zone(), open);
                }
                state.undoTo(mark);
            }
        }
        int[] replies = Arrays.stream(ranked).filter(open::get).toArray();
        double[] costs;
        try {
            costs = costsOf(replies, limit, node.listers.getAndIncrement() > 0);
        } finally {
            node.listers.decrementAndGet();
        }
        node.list(
                Arrays.stream(replies).map(reply -> symmetry.forward[reply]).toArray(),
                costs,
                answered.mapped(symmetry.forward));
    }

    /**
     * Returns the replies' first proof numbers. It looks closer at each that seems hard, so that no work goes into one
     * reply while another is the one that holds.
     */
    private double[] costsOf(int[] replies, double limit, boolean easiestFirst) {
        double[] costs = new double[replies.length];
        int mark = state.mark();
        Set<CanonicalKey> seenKeys = new HashSet<>();
        for (int index = 0; index < replies.length; index++) {
            state.play(replies[index]);
            costs[index] = proposer.estimateCost(counter);
            // A reply symmetric to an earlier one costs nothing more, and so keeps no second thread busy.
            costs[index] = costs[index] > MoveProposer.EASY && seenKeys.add(new CanonicalKey(state, attacker))
                    ? costs[index]
                    : MoveProposer.EASY;
            state.undoTo(mark);
        }
        double sum = Arrays.stream(costs).sum();
        List<Integer> hard = IntStream.range(0, replies.length)
                .filter(index -> costs[index] > MoveProposer.EASY)
                .boxed()
                .sorted(Comparator.comparingDouble(index -> easiestFirst ? costs[index] : -costs[index]))
                .toList();
        for (int rank = 0; rank < hard.size() && sum < limit; rank++) {
            int index = hard.get(rank);
            state.play(replies[index]);
            sum -= costs[index];
            costs[index] = Math.max(MoveProposer.EASY, firstProofNumber(limit));
            sum += costs[index];
            state.undoTo(mark);
        }
        return costs;
    }

    /** Returns the attacker's proof number once it has a move listed, without searching that move. */
    private double firstProofNumber(double limit) {
        CanonicalKey key = new CanonicalKey(state, attacker);
        OrNode node = (OrNode) table.nodeFor(key, OrNode::new);
        if (node.next(0).descends()) {
            listMoves(node, key.symmetry, limit);
        }
        return search(0);
    }
}
