package dev.inarow.internal.solver.proof;

import java.util.BitSet;
import java.util.List;
import java.util.function.Supplier;

/** The top of a strategy whose lower parts are {@link Subproof pieces}. One that occurs twice is written once. */
public sealed interface ProofOutline {
    /** A piece, which is fetched only when it is written. */
    record Leaf(Supplier<Subproof> subproof) implements ProofOutline {}

    /** The hero's move. */
    record Move(int cell, ProofOutline next) implements ProofOutline {}

    /** The rival's replies. A pass comes first. */
    record Replies(List<Branch> branches) implements ProofOutline {}

    /** A reply, the others that it bears, and its answer. */
    record Branch(int reply, BitSet borne, ProofOutline answer) {}

    /** The image of an outline that comes earlier. The maps take its position and this one to the same twin. */
    @SuppressWarnings("ArrayRecordComponent") // Never changed or compared.
    record Twin(ProofOutline earlier, int[] itsMap, int[] thisMap) implements ProofOutline {}
}
