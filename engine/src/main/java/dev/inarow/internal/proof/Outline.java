package dev.inarow.internal.proof;

import java.util.BitSet;
import java.util.List;
import java.util.function.Supplier;

/** The top of a strategy whose lower parts are {@link Piece pieces}. One that occurs twice is written once. */
public sealed interface Outline {
    /** A piece, which is fetched only when it is written. */
    record Leaf(Supplier<Piece> piece) implements Outline {}

    /** The hero's move. */
    record Move(int cell, Outline next) implements Outline {}

    /** The rival's replies. A pass comes first. */
    record Replies(List<Branch> branches) implements Outline {}

    /** A reply, the others that it bears, and its answer. */
    record Branch(int reply, BitSet borne, Outline answer) {}

    /** The image of an outline that comes earlier. The maps take its position and this one to the same twin. */
    @SuppressWarnings("ArrayRecordComponent") // Never changed or compared.
    record Twin(Outline earlier, int[] itsMap, int[] thisMap) implements Outline {}
}
