package dev.inarow.internal.solver.split;

import dev.inarow.internal.board.Board;
import dev.inarow.internal.solver.proof.ProofOutline;
import dev.inarow.internal.solver.prover.lines.Zone;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A question at the top of the tree. It is a leaf until it proves too hard, and is then answered by its branches. */
final class SplitNode {
    final SplitQuestion question;
    final boolean attackerMoves;
    final List<SplitNode> parents = new ArrayList<>();

    /** The nodes searched here and below. */
    long work;

    /** The most nodes that were too few to answer it whole. */
    long longestSearch;

    /** Once set it stays, since the answers above rest on its zone. */
    @Nullable
    SplitAnswer answer;

    private final Splitter splitter;
    private @Nullable List<SplitBranch> branches;

    /** The moves that need an answer if the side to move is to fail. */
    private final BitSet replies = new BitSet();

    /** The branches that fail, in their order, each with the replies that it covers. */
    private final Map<SplitBranch, BitSet> refuted = new LinkedHashMap<>();

    private final BitSet covered = new BitSet();

    SplitNode(SplitQuestion question, boolean attackerMoves, Splitter splitter) {
        this.question = question;
        this.attackerMoves = attackerMoves;
        this.splitter = splitter;
    }

    boolean isLeaf() {
        return branches == null;
    }

    void split(List<SplitBranch> bestFirst) {
        branches = bestFirst;
        for (SplitBranch branch : bestFirst) {
            branch.child.parents.add(this);
            replies.or(branch.cells());
        }
    }

    /** Once one move has failed, it is likely that all must be tried. */
    boolean seemsLost() {
        return !refuted.isEmpty();
    }

    /**
     * Lists the branches that may still matter, best first. A pass is no move, and is tried only for its zone: it must fail
     * once a move has, and is the cheapest to refute.
     */
    List<SplitBranch> open() {
        return branches == null || answer != null
                ? List.of()
                : branches.stream()
                        .filter(branch -> branch.child.answer == null)
                        .filter(branch -> branch.isPass() ? seemsLost() : !isCovered(branch.cells()))
                        .toList();
    }

    private boolean isCovered(BitSet moves) {
        return moves.stream().allMatch(covered::get);
    }

    /** Returns the move that has taken the most work, if it was split. */
    Optional<Integer> hardestMove() {
        return Stream.ofNullable(branches)
                .flatMap(List::stream)
                .filter(branch -> !branch.isPass())
                .max(Comparator.comparingLong(branch -> branch.child.work))
                .map(branch -> branch.move);
    }

    /** Returns the share of the moves that are refuted. */
    double shareRefuted() {
        return replies.isEmpty() ? 0 : (double) covered.cardinality() / replies.cardinality();
    }

    /** Returns the share of the moves that one branch stands for. */
    double shareOf(SplitBranch branch) {
        return (double) branch.cells().stream()
                        .filter(cell -> !covered.get(cell))
                        .count()
                / replies.cardinality();
    }

    /** Takes in its children's answers, and tells whether they have just given it one. */
    boolean settle() {
        if (branches == null || answer != null) {
            return false;
        }
        for (SplitBranch branch : branches) {
            SplitAnswer after = branch.child.answer;
            if (after != null && after.attackerWins() != attackerMoves) {
                covered.or(refuted.computeIfAbsent(branch, failed -> failed.covers(replies)));
            } else if (after != null && !branch.isPass()) {
                Zone zone = splitter.widestZone().include(after.zone(), false).limit(branch.move, 1);
                ProofOutline outline = new ProofOutline.Move(branch.move, after.outline());
                answer = new SplitAnswer(attackerMoves, branch.move, outline, zone, after.bytes());
                return true;
            }
        }
        if (isCovered(replies)) {
            answer = refutation(needed());
        }
        return answer != null;
    }

    /** Leaves out the refuted branches that others make needless, the costliest first. */
    private List<SplitBranch> needed() {
        List<SplitBranch> needed = new ArrayList<>(refuted.keySet());
        needed.sort(Comparator.comparingDouble(branch -> -branch.answer().bytes()));
        for (SplitBranch branch : List.copyOf(needed)) {
            BitSet left = (BitSet) replies.clone();
            needed.stream().filter(other -> other != branch).map(refuted::get).forEach(left::andNot);
            if (left.isEmpty()) {
                needed.remove(branch);
            }
        }
        needed.sort(Comparator.comparing(branch -> !branch.isPass()));
        return needed;
    }

    private SplitAnswer refutation(List<SplitBranch> needed) {
        BitSet open = (BitSet) replies.clone();
        needed.forEach(branch -> open.andNot(branch.cells()));
        Zone zone = splitter.widestZone();
        List<ProofOutline.Branch> written = new ArrayList<>();
        double bytes = 0;
        for (SplitBranch branch : needed) {
            bytes += branch.answer().bytes();
            for (SplitBranch.Answered each : branch.answered()) {
                written.add(
                        new ProofOutline.Branch(each.move(), zone.includeBranch(each.zone(), open), each.outline()));
            }
        }
        return new SplitAnswer(!attackerMoves, Board.NONE, new ProofOutline.Replies(written), zone, bytes);
    }
}
