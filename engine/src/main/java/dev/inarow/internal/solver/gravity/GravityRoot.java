package dev.inarow.internal.solver.gravity;

import dev.inarow.internal.board.Board;
import dev.inarow.internal.board.MoveSequence;
import dev.inarow.internal.board.Start;
import java.util.function.Supplier;

/** Turns the moves of a game into the {@link GravityNode} that a search starts from. */
final class GravityRoot {
    private final BitboardLayout layout;
    private GravityNode node;
    private GravityNode spare;
    private int empties;

    GravityRoot(BitboardLayout layout, Supplier<GravityNode> nodes) {
        this.layout = layout;
        node = nodes.get();
        spare = nodes.get();
    }

    GravityNode node() {
        return node;
    }

    int empties() {
        return empties;
    }

    void setUp(MoveSequence moves) {
        node.clear();
        Start start = moves.start();
        // The root treats the sides alike, and takes the one that moves at an even count of stones to be the first.
        int first = Board.X + start.turnShift();
        int mover = first;
        for (int i = 0; i < start.stoneCount(); i++) {
            if (start.sideAt(i) != mover) {
                node.pass();
            }
            addStone(start.cellAt(i), layout.cells() - (start.sideAt(i) == first ? 0 : 1));
            mover = Board.opponent(start.sideAt(i));
        }
        if ((mover == first) != (start.stoneCount() % 2 == 0)) {
            node.pass();
        }
        empties = layout.cells() - start.stoneCount();
        for (int i = 0; i < moves.length(); i++) {
            addStone(moves.moveAt(i), empties--);
        }
    }

    /** The parity of {@code emptiesBefore} tells the key whose stone it is. */
    private void addStone(int cell, int emptiesBefore) {
        GravityNode parent = node;
        node = spare;
        spare = parent;
        node.become(parent, layout.bitOf(cell), emptiesBefore);
    }
}
