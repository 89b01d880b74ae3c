package dev.inarow.internal.solver.gravity;

import java.util.function.Supplier;

/**
 * Settles whether the game ends within three moves, with no table and no move ordering. Most nodes of a search for the
 * distance to a win ask no more than that. As everywhere below the root, the mover has no win in one.
 */
final class QuickWins {
    private final GravityNode afterAttack;
    private final GravityNode afterDefence;
    private final GravityNode scratch;

    QuickWins(Supplier<GravityNode> nodes) {
        afterAttack = nodes.get();
        afterDefence = nodes.get();
        scratch = nodes.get();
    }

    boolean winsInTwo(GravityNode node, int empties) {
        return node.winsInTwo(scratch, empties);
    }

    boolean losesInTwo(GravityNode node, int empties) {
        for (int bit = node.safeMoveAfter(-1); bit >= 0; bit = node.safeMoveAfter(bit)) {
            afterDefence.become(node, bit, empties);
            if (!winsInTwo(afterDefence, empties - 1)) {
                return false;
            }
        }
        return true;
    }

    boolean winsInThree(GravityNode node, int empties) {
        for (int bit = node.safeMoveAfter(-1); bit >= 0; bit = node.safeMoveAfter(bit)) {
            afterAttack.become(node, bit, empties);
            if (losesInTwo(afterAttack, empties - 1)) {
                return true;
            }
        }
        return false;
    }
}
