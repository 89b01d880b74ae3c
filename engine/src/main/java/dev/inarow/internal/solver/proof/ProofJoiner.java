package dev.inarow.internal.solver.proof;

import dev.inarow.internal.board.MoveSequence;
import dev.inarow.internal.board.Rules;
import dev.inarow.internal.runtime.budget.BudgetMeter;
import dev.inarow.internal.runtime.budget.Stopped;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.IntStream;

/** Joins the {@link Subproof}s of a split solve into one proof, as a {@link ProofOutline} says. It searches nothing. */
public final class ProofJoiner {
    private final ProofWriter out;
    private final BudgetMeter meter;
    private final boolean monotone;
    private final int[] identity;
    private final IdentityHashMap<ProofOutline, Integer> offsets = new IdentityHashMap<>();

    private ProofJoiner(Rules rules, BudgetMeter meter) {
        this.meter = meter;
        out = ProofWriter.forSubproofs(rules);
        monotone = rules.isMonotone();
        identity = IntStream.range(0, rules.grid().size()).toArray();
    }

    /** Returns the body of the file, from the winner's strategy or, for a draw, from X's and O's; nothing if the meter stops it. */
    public static Optional<byte[]> join(
            Rules rules, MoveSequence moves, int winner, List<ProofOutline> strategies, BudgetMeter meter) {
        try {
            ProofJoiner joiner = new ProofJoiner(rules, meter);
            strategies.forEach(joiner::write);
            return Optional.of(joiner.out.pack(moves, winner));
        } catch (Stopped stopped) {
            return Optional.empty();
        } catch (OutOfMemoryError full) {
            throw ProofJob.tooLarge(full);
        }
    }

    private void write(ProofOutline outline) {
        Integer earlier = offsets.get(outline);
        int offset = out.offset();
        if (earlier != null) {
            out.same(earlier, identity, identity);
            return;
        }
        if (outline instanceof ProofOutline.Twin twin) {
            out.same(Objects.requireNonNull(offsets.get(twin.earlier())), twin.itsMap(), twin.thisMap());
        } else if (outline instanceof ProofOutline.Move move) {
            out.move(move.cell());
            write(move.next());
        } else if (outline instanceof ProofOutline.Replies replies) {
            writeReplies(replies.branches());
        } else if (outline instanceof ProofOutline.Leaf leaf) {
            if (meter.isSpent()) {
                throw new Stopped();
            }
            out.append(leaf.subproof().get());
        }
        offsets.put(outline, offset);
    }

    private void writeReplies(List<ProofOutline.Branch> branches) {
        out.step(ProofStep.REPLIES);
        for (int index = 0; index < branches.size(); index++) {
            ProofOutline.Branch branch = branches.get(index);
            out.reply(branch.reply());
            write(branch.answer());
            // The first branch covers every reply that is not named.
            if (monotone && index > 0) {
                out.number(branch.borne().cardinality());
                branch.borne().stream().forEach(out::number);
            }
        }
        out.endReplies();
        if (monotone) {
            // No cell is left out as dominated.
            out.number(0);
        }
    }
}
