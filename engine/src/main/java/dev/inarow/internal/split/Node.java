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

/** A question at the top of the tree. It is a leaf until it proves too hard, and is then answered by its options. */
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
    private @Nullable List<Option> options;

    /** The moves that need an answer if the side to move is to fail. */
    private final BitSet replies = new BitSet();

    /** The options that fail, in their order, each with the replies that it covers. */
    private final Map<Option, BitSet> refuted = new LinkedHashMap<>();

    private final BitSet covered = new BitSet();

    Node(Question question, boolean attackerMoves, Terrain terrain) {
        this.question = question;
        this.attackerMoves = attackerMoves;
        this.terrain = terrain;
    }

    boolean isLeaf() {
        return options == null;
    }

    void split(List<Option> bestFirst) {
        options = bestFirst;
        for (Option option : bestFirst) {
            option.child.parents.add(this);
            replies.or(option.cells());
        }
    }

    /** Once one move has failed, it is likely that all must be tried. */
    boolean seemsLost() {
        return !refuted.isEmpty();
    }

    /**
     * Lists the options that may still matter, best first. A pass is no move, and is tried only for its zone: it must fail
     * once a move has, and is the cheapest to refute.
     */
    List<Option> open() {
        return options == null || answer != null
                ? List.of()
                : options.stream()
                        .filter(option -> option.child.answer == null)
                        .filter(option -> option.isPass() ? seemsLost() : !isCovered(option.cells()))
                        .toList();
    }

    private boolean isCovered(BitSet moves) {
        return moves.stream().allMatch(covered::get);
    }

    /** Returns the move that has taken the most work, if it was split. */
    Optional<Integer> hardestMove() {
        return Stream.ofNullable(options)
                .flatMap(List::stream)
                .filter(option -> !option.isPass())
                .max(Comparator.comparingLong(option -> option.child.work))
                .map(option -> option.move);
    }

    /** Returns the share of the moves that are refuted. */
    double shareRefuted() {
        return replies.isEmpty() ? 0 : (double) covered.cardinality() / replies.cardinality();
    }

    /** Returns the share of the moves that one option stands for. */
    double shareOf(Option option) {
        return (double) option.cells().stream()
                        .filter(cell -> !covered.get(cell))
                        .count()
                / replies.cardinality();
    }

    /** Takes in its children's answers, and tells whether they have just given it one. */
    boolean settle() {
        if (options == null || answer != null) {
            return false;
        }
        for (Option option : options) {
            Answer after = option.child.answer;
            if (after != null && after.attackerWins() != attackerMoves) {
                covered.or(refuted.computeIfAbsent(option, failed -> failed.covers(replies)));
            } else if (after != null && !option.isPass()) {
                Zone zone = terrain.widestZone().include(after.zone(), false).limit(option.move, 1);
                Outline outline = new Outline.Move(option.move, after.outline());
                answer = new Answer(attackerMoves, option.move, outline, zone, after.bytes());
                return true;
            }
        }
        if (isCovered(replies)) {
            answer = refutation(needed());
        }
        return answer != null;
    }

    /** Leaves out the refuted options that others make needless, the costliest first. */
    private List<Option> needed() {
        List<Option> needed = new ArrayList<>(refuted.keySet());
        needed.sort(Comparator.comparingDouble(option -> -option.answer().bytes()));
        for (Option option : List.copyOf(needed)) {
            BitSet left = (BitSet) replies.clone();
            needed.stream().filter(other -> other != option).map(refuted::get).forEach(left::andNot);
            if (left.isEmpty()) {
                needed.remove(option);
            }
        }
        needed.sort(Comparator.comparing(option -> !option.isPass()));
        return needed;
    }

    private Answer refutation(List<Option> needed) {
        BitSet open = (BitSet) replies.clone();
        needed.forEach(option -> open.andNot(option.cells()));
        Zone zone = terrain.widestZone();
        List<Outline.Branch> branches = new ArrayList<>();
        double bytes = 0;
        for (Option option : needed) {
            bytes += option.answer().bytes();
            for (Option.Answered each : option.answered()) {
                branches.add(new Outline.Branch(each.move(), zone.includeBranch(each.zone(), open), each.outline()));
            }
        }
        return new Answer(!attackerMoves, Board.NONE, new Outline.Replies(branches), zone, bytes);
    }
}
