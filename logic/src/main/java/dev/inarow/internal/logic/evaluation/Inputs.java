package dev.inarow.internal.logic.evaluation;

import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.Set;

/** All that the truth of a subformula depends on: some positions, however they were reached, and some other values. */
final class Inputs {
    final Set<CompiledPosition> positions = new LinkedHashSet<>();
    final Set<Slot> slots = new LinkedHashSet<>();

    /** Takes in what a quantifier's body depends on, less the quantifier's own variable. */
    void addOutside(Inputs body, int depth) {
        body.slots.stream().filter(slot -> slot.depth < depth).forEach(slots::add);
        for (CompiledPosition position : body.positions) {
            int outer = 0;
            if (position.baseDepth < depth) {
                while (outer < position.moves.length && position.moves[outer].depth < depth) {
                    outer++;
                }
                positions.add(position.firstMoves(outer));
            }
            Arrays.stream(position.moves)
                    .skip(outer)
                    .filter(move -> move.depth < depth)
                    .forEach(slots::add);
        }
    }
}
