package dev.inarow.internal.split;

import dev.inarow.internal.board.Board;
import dev.inarow.internal.board.Rules;
import dev.inarow.internal.crew.Crew;
import dev.inarow.internal.crew.Running;
import dev.inarow.internal.job.Meter;
import dev.inarow.internal.notation.Wording;
import dev.inarow.internal.proof.ProofJob;
import dev.inarow.internal.prover.ProverStrategy;
import dev.inarow.internal.store.JobFolder;
import java.io.IOException;
import java.util.Arrays;
import java.util.Optional;
import java.util.stream.Collectors;

/** Finds one position's value in parts that a crew searches and a folder keeps. */
public final class SplitSolve {
    // Each is a few seconds' search. The prover's nodes take longer than the others'.
    private static final long FIRST_ALLOWANCE = 1 << 23;
    private static final long PROVERS_FIRST_ALLOWANCE = 1 << 21;

    private final long firstAllowance;
    private final SplitTree tree;
    private final Examination.Examiners examiners;
    private final boolean wantsProof;

    /**
     * Goes on from the parts in the folder, which was claimed under {@link #jobName}. The position must be unfinished.
     *
     * @param memory for the table in each process that searches
     */
    public SplitSolve(Rules rules, int[] start, boolean wantsProof, long memory, JobFolder folder) throws IOException {
        if (wantsProof) {
            ProofJob.requireProofsFor(rules);
        }
        this.wantsProof = wantsProof;
        firstAllowance = ProverStrategy.suits(rules) ? PROVERS_FIRST_ALLOWANCE : FIRST_ALLOWANCE;
        examiners = new Examination.Examiners(rules.spec(), memory);
        tree = new SplitTree(rules, start, wantsProof, folder);
    }

    public static String jobName(Rules rules, int[] start) {
        return start.length == 0
                ? "a solve of the start"
                : Arrays.stream(start)
                        .mapToObj(rules.grid()::name)
                        .collect(Collectors.joining(" ", "a solve after ", ""));
    }

    /** Returns what is known so far. */
    public SplitTree tree() {
        return tree;
    }

    /** Works until the winner is known or the budget is spent. Nodes count when their part is done. */
    public void run(Crew crew, Meter meter) throws IOException {
        run(crew, firstAllowance, meter);
    }

    /** Does the same, and to begin with splits a question after this many nodes. */
    public void run(Crew crew, long splitAfter, Meter meter) throws IOException {
        try (Running<Question, Part> running = new Running<>(crew)) {
            while (tree.winner() == Board.PENDING && !meter.isSpent()) {
                meter.note(Wording.count(tree.parts(), "part") + " kept, roughly " + (int) (100 * tree.shareDone())
                        + "% done");
                running.keepOnly(tree.wanted());
                fillSlots(running, crew.slots(), splitAfter);
                Optional<Part> part = running.next(meter).map(Running.Finished::result);
                if (part.isPresent()) {
                    meter.add(part.get().nodes());
                    tree.add(part.get());
                }
            }
        }
    }

    private void fillSlots(Running<Question, Part> running, int slots, long splitAfter) {
        Allowance allowance = Allowance.after(tree.work(), slots, splitAfter);
        while (running.keys().size() < slots) {
            Agenda.Item next = tree.next(running.keys(), allowance).orElse(null);
            if (next == null) {
                return;
            }
            Question question = next.question();
            running.start(
                    question,
                    new Examination(examiners, question, next.allowance(), tree.isRoot(question), wantsProof),
                    Crew.ANYWHERE);
        }
    }
}
