package dev.inarow.internal.logic.evaluation;

import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.Set;

/** All that the truth of a subformula depends on: some positions, however they were reached, and some moves. */
final class Inputs {
    final Set<CompiledPosition> positions = new LinkedHashSet<>();
    final Set<Slot> moves = new LinkedHashSet<>();

    /** Takes in what a quantifier's body depends on, less the quantifier's own variable. */
    void addOutside(Inputs body, int depth) {
        body.moves.stream().filter(move -> move.depth < depth).forEach(moves::add);
        for (CompiledPosition route : body.positions) {
            int outer = 0;
            if (route.baseDepth < depth) {
                while (outer < route.moves.length && route.moves[outer].depth < depth) {
                    outer++;
                }
                positions.add(route.firstMoves(outer));
            }
            Arrays.stream(route.moves)
                    .skip(outer)
                    .filter(move -> move.depth < depth)
                    .forEach(moves::add);
        }
    }
}
