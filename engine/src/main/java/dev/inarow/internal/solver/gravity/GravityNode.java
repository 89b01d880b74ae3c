package dev.inarow.internal.solver.gravity;

import java.util.function.Supplier;

/**
 * A position of a gravity search. The search steers by the fields here; a subclass keeps the bitboards. Nodes are made
 * once and overwritten as the search moves on.
 *
 * <p>A <em>threat</em> is an empty cell that would complete a line. A move is <em>safe</em> if the opponent cannot win
 * straight after it. Only safe moves are searched, so below the root the mover never has a win in one.
 */
abstract class GravityNode {
    /** From {@link #followUpBound}: that strategy proves nothing here. */
    static final int NO_BOUND = 1000;

    /** The bit of the move that led here. */
    int move;

    int safeMoves;

    /**
     * The stones of the <em>first</em> side, and one bit above the top stone of each column. The first side is the one to
     * move whenever the count of stones is even: X, or after some set-ups O. So the key tells the mover's stones from the
     * other's, which is the whole position. A position shares the lesser key with its mirror image. Set by {@link #chooseKey}, as is the next.
     */
    long keyLow;

    long keyHigh;

    /** What the table held when the parent looked. */
    int entry;

    /** Higher goes first. */
    int rank;

    /** The logarithm of the odds that the move here reaches its target, where the {@link GravityOrder} has looked ahead. */
    float cutOffOdds;

    /** Makes room for the children of one node at each level. The index is that node's count of empty cells. */
    static GravityNode[][] levelsOfChildren(BitboardLayout layout, Supplier<GravityNode> nodes) {
        GravityNode[][] levels = new GravityNode[layout.cells() + 1][];
        for (int empties = 0; empties < levels.length; empties++) {
            levels[empties] = roomForChildren(layout, nodes);
        }
        return levels;
    }

    static GravityNode[] roomForChildren(BitboardLayout layout, Supplier<GravityNode> nodes) {
        GravityNode[] children = new GravityNode[layout.columns()];
        for (int i = 0; i < children.length; i++) {
            children[i] = nodes.get();
        }
        return children;
    }

    static void sortByRank(GravityNode[] children, int count) {
        for (int i = 1; i < count; i++) {
            GravityNode child = children[i];
            int place = i;
            for (; place > 0 && children[place - 1].rank < child.rank; place--) {
                children[place] = children[place - 1];
            }
            children[place] = child;
        }
    }

    /** Becomes the empty board. */
    abstract void clear();

    /** Becomes {@code parent} after a legal move, where {@code empties} is the parent's count of empty cells. */
    abstract void become(GravityNode parent, int bit, int empties);

    /** Hands the move to the other side and leaves the key as it is. Only setting up needs it. */
    abstract void pass();

    /** Fills {@code children} with the positions after each of the {@link #safeMoves}. */
    abstract void expand(GravityNode[] children, int empties);

    /** Returns the lowest safe move above {@code bit}, or -1. */
    abstract int safeMoveAfter(int bit);

    /** Tells whether some safe move leaves the opponent none. It may overwrite {@code scratch}. */
    abstract boolean winsInTwo(GravityNode scratch, int empties);

    abstract void chooseKey();

    /** Calls {@link LineFeatures#setColumn} for each column. */
    abstract void describeColumns(LineFeatures features);

    /** Returns a bit on which the mover wins at once, or -1. */
    abstract int winningMove();

    /** Returns a legal move for a position with no safe one: a block, if there is a threat to block. */
    abstract int lastResort();

    /** Weighs each child's move by {@link MoveWeights}. Counting lines pays only where much is left to search. */
    abstract void rank(GravityNode[] children, int count, int empties, boolean countsLines);

    /**
     * Bounds the mover's score from above, by what the opponent gets without thinking (after Allis's claimeven and
     * baseinverse rules).
     *
     * <p>Pair off each column's empty cells from the top. The opponent answers the lower cell of a pair with the upper.
     * A column may have its playable cell left over; if the empty cells are even in number, so are those, and the
     * opponent answers one with another. The mover then gets at most the lower and the left-over cells, and nothing
     * above an upper cell that wins for the opponent. If these and the mover's stones hold no line, the mover cannot
     * win; and loses, if the upper cells give the opponent a line.
     *
     * <p>With an odd number of empty cells, it takes an opponent's threat with an odd number of cells above it. The game
     * ends there at the latest, so that column is paired off from the threat down, and the count is even again.
     */
    abstract int followUpBound(int empties);
}
