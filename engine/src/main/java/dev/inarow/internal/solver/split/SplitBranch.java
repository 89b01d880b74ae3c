package dev.inarow.internal.solver.split;

import dev.inarow.internal.solver.proof.ProofOutline;
import dev.inarow.internal.solver.prover.lines.LineState;
import dev.inarow.internal.solver.prover.lines.Zone;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Objects;

/** A move at a node that was split, with the moves that are its symmetric twins there. Only it is searched. */
final class SplitBranch {
    /** A move with the strategy and the zone that answer it. */
    record Answered(int move, ProofOutline outline, Zone zone) {}

    private record Twin(int move, Splitter.Canonical canonical) {}

    final int move;
    final SplitNode child;

    private final Splitter.Canonical canonical;
    private final List<Twin> twins = new ArrayList<>();

    SplitBranch(int move, Splitter.Canonical canonical, SplitNode child) {
        this.move = move;
        this.canonical = canonical;
        this.child = child;
    }

    void addTwin(int twin, Splitter.Canonical itsCanonical) {
        twins.add(new Twin(twin, itsCanonical));
    }

    boolean isPass() {
        return move == LineState.PASS;
    }

    /** Lists the move and its twins. A pass has no cells. */
    BitSet cells() {
        BitSet cells = new BitSet();
        if (!isPass()) {
            cells.set(move);
        }
        twins.forEach(twin -> cells.set(twin.move()));
        return cells;
    }

    SplitAnswer answer() {
        return Objects.requireNonNull(child.answer);
    }

    /** Answers the move and then its twins, once the child has its answer. */
    List<Answered> answered() {
        SplitAnswer answer = answer();
        List<Answered> all = new ArrayList<>(List.of(new Answered(move, answer.outline(), answer.zone())));
        for (Twin twin : twins) {
            int[] forth = twin.canonical().map();
            int[] back = new int[forth.length];
            for (int cell = 0; cell < forth.length; cell++) {
                back[forth[cell]] = cell;
            }
            all.add(new Answered(
                    twin.move(),
                    new ProofOutline.Twin(answer.outline(), canonical.map(), forth),
                    answer.zone().mapped(canonical.map()).mapped(back)));
        }
        return all;
    }

    /** Returns those of the replies that its answer serves: its own cells, and those on which their zones allow a stone. */
    BitSet covers(BitSet replies) {
        BitSet covered = cells();
        for (Answered each : answered()) {
            replies.stream().filter(each.zone()::bearsStoneOn).forEach(covered::set);
        }
        return covered;
    }
}
