package dev.inarow.internal.split;

import dev.inarow.internal.board.Board;
import dev.inarow.internal.lines.Zone;
import dev.inarow.internal.proof.Outline;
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
final class Node {
    final Question question;
    final boolean attackerMoves;
    final List<Node> parents = new ArrayList<>();

    /** The nodes searched here and below. */
    long work;

    /** The most nodes that were too few to answer it whole. */
    long longestSearch;

    /** Once set it stays, since the answers above rest on its zone. */
    @Nullable
    Answer answer;

    private final Terrain terrain;
    private @Nullable List<Branch> branches;

    /** The moves that need an answer if the side to move is to fail. */
    private final BitSet replies = new BitSet();

    /** The branches that fail, in their order, each with the replies that it covers. */
    private final Map<Branch, BitSet> refuted = new LinkedHashMap<>();

    private final BitSet covered = new BitSet();

    Node(Question question, boolean attackerMoves, Terrain terrain) {
        this.question = question;
        this.attackerMoves = attackerMoves;
        this.terrain = terrain;
    }

    boolean isLeaf() {
        return branches == null;
    }

    void split(List<Branch> bestFirst) {
        branches = bestFirst;
        for (Branch branch : bestFirst) {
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
    List<Branch> open() {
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
    double shareOf(Branch branch) {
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
        for (Branch branch : branches) {
            Answer after = branch.child.answer;
            if (after != null && after.attackerWins() != attackerMoves) {
                covered.or(refuted.computeIfAbsent(branch, failed -> failed.covers(replies)));
            } else if (after != null && !branch.isPass()) {
                Zone zone = terrain.widestZone().include(after.zone(), false).limit(branch.move, 1);
                Outline outline = new Outline.Move(branch.move, after.outline());
                answer = new Answer(attackerMoves, branch.move, outline, zone, after.bytes());
                return true;
            }
        }
        if (isCovered(replies)) {
            answer = refutation(needed());
        }
        return answer != null;
    }

    /** Leaves out the refuted branches that others make needless, the costliest first. */
    private List<Branch> needed() {
        List<Branch> needed = new ArrayList<>(refuted.keySet());
        needed.sort(Comparator.comparingDouble(branch -> -branch.answer().bytes()));
        for (Branch branch : List.copyOf(needed)) {
            BitSet left = (BitSet) replies.clone();
            needed.stream().filter(other -> other != branch).map(refuted::get).forEach(left::andNot);
            if (left.isEmpty()) {
                needed.remove(branch);
            }
        }
        needed.sort(Comparator.comparing(branch -> !branch.isPass()));
        return needed;
    }

    private Answer refutation(List<Branch> needed) {
        BitSet open = (BitSet) replies.clone();
        needed.forEach(branch -> open.andNot(branch.cells()));
        Zone zone = terrain.widestZone();
        List<Outline.Branch> written = new ArrayList<>();
        double bytes = 0;
        for (Branch branch : needed) {
            bytes += branch.answer().bytes();
            for (Branch.Answered each : branch.answered()) {
                written.add(new Outline.Branch(each.move(), zone.includeBranch(each.zone(), open), each.outline()));
            }
        }
        return new Answer(!attackerMoves, Board.NONE, new Outline.Replies(written), zone, bytes);
    }
}
