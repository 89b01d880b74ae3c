package dev.inarow.internal.solver.proof;

import java.util.BitSet;
import java.util.List;
import java.util.function.Supplier;

/** The top of a strategy whose lower parts are {@link Subproof}s. An outline that occurs twice is written once. */
public sealed interface ProofOutline {
    /** A subproof, which is fetched only when it is written. */
    record Leaf(Supplier<Subproof> subproof) implements ProofOutline {}

    /** The hero's move. */
    record Move(int cell, ProofOutline next) implements ProofOutline {}

    /** The rival's replies. A pass comes first. */
    record Replies(List<Branch> branches) implements ProofOutline {}

    /** A reply, the other replies that the same answer serves, and that answer. */
    record Branch(int reply, BitSet borne, ProofOutline answer) {}

    /**
     * A position that is symmetric to that of an earlier outline. The two maps take both to the same canonical
     * position.
     */
    @SuppressWarnings("ArrayRecordComponent") // Never changed or compared.
    record Twin(ProofOutline earlier, int[] itsMap, int[] thisMap) implements ProofOutline {}
}
