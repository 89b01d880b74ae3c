package dev.inarow.internal.logic.evaluation;

import dev.inarow.game.Game;
import dev.inarow.internal.board.Board;
import dev.inarow.internal.bridge.Bridge;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.BooleanSupplier;

/** Goes through a formula whose value is known once more, and collects the values of the variables that show it. */
final class Explainer {
    private final Game game;

    /** Entries that the tree may still take. */
    private int room;

    /** The entry being built has had a branching left out. */
    private boolean cut;

    Explainer(Game game) {
        this.game = game;
    }

    /** Returns the deepest tree that has at most so many entries, or else the one that does not branch. */
    List<Reason> explain(CompiledFormula node, boolean value, int mostEntries) {
        room = Integer.MAX_VALUE;
        List<Reason> best = reasons(node, value, 0);
        for (int branchings = 1;
                best.stream().anyMatch(Explainer::isCut) || (best.isEmpty() && branchings == 1);
                branchings++) {
            room = mostEntries;
            List<Reason> deeper = reasons(node, value, branchings);
            if (room < 0) {
                break;
            }
            best = deeper;
        }
        return best;
    }

    private static boolean isCut(Reason reason) {
        return reason.cut() || reason.then().stream().anyMatch(Explainer::isCut);
    }

    private List<Reason> reasons(CompiledFormula node, boolean value, int branchings) {
        List<Reason> reasons = new ArrayList<>();
        if (room < 0 || node.height() == 0) {
            return reasons;
        }
        if (node instanceof CompiledFormula.Not not) {
            return reasons(not.operand(), !value, branchings);
        }
        if (node instanceof CompiledFormula.Iff iff) {
            boolean left = iff.left().holds();
            reasons.addAll(reasons(iff.left(), left, branchings));
            reasons.addAll(reasons(iff.right(), left == value, branchings));
        } else if (node instanceof CompiledFormula.Junction junction) {
            for (CompiledFormula operand : junction.operands()) {
                if (value != junction.decisive()) {
                    reasons.addAll(reasons(operand, value, branchings));
                } else if (operand.holds() == value) {
                    return reasons(operand, value, branchings);
                }
            }
        } else if (node instanceof CompiledFormula.Quantifier quantifier) {
            collect(quantifier, value, branchings, reasons);
        }
        return reasons;
    }

    private void collect(CompiledFormula.Quantifier quantifier, boolean value, int branchings, List<Reason> reasons) {
        if (value == quantifier.decisive()) {
            BooleanSupplier decides = () -> quantifier.body().holds() == value;
            boolean found = quantifier.range() instanceof CompiledFormula.Positions positions
                    ? positions.reachable().findShort(decides)
                    : quantifier.range().find(decides);
            if (found) {
                reasons.add(reason(quantifier, value, branchings));
            }
        } else if (quantifier.range() instanceof CompiledFormula.Moves && hasChoice(quantifier.body(), value)) {
            cut |= branchings == 0;
            quantifier
                    .range()
                    .find(() -> branchings == 0 || !reasons.add(reason(quantifier, value, branchings - 1)) || room < 0);
        }
    }

    /** Tells whether explaining this value could take a choice, without which listing every move shows nothing. */
    private static boolean hasChoice(CompiledFormula node, boolean value) {
        if (node instanceof CompiledFormula.Not not) {
            return hasChoice(not.operand(), !value);
        }
        if (node instanceof CompiledFormula.Junction junction) {
            return junction.operands().stream().anyMatch(operand -> hasChoice(operand, value));
        }
        if (node instanceof CompiledFormula.Quantifier quantifier) {
            return value == quantifier.decisive() || hasChoice(quantifier.body(), value);
        }
        return node.height() > 0;
    }

    private Reason reason(CompiledFormula.Quantifier quantifier, boolean value, int branchings) {
        room--;
        CompiledPosition route = quantifier.range() instanceof CompiledFormula.Moves moves
                ? moves.from().then(moves.slot())
                : new CompiledPosition(((CompiledFormula.Positions) quantifier.range()).cursor(), 0);
        Board board = Objects.requireNonNull(route.board());
        var position = Bridge.positionOf(game, board.sequence());
        String name = position.toString();
        if (quantifier.range() instanceof CompiledFormula.Moves moves) {
            name = moves.slot().cell == Cursor.NO_MOVE
                    ? null
                    : game.cells().get(moves.slot().cell).toString();
        }
        boolean cutOutside = cut;
        cut = false;
        List<Reason> then = new ArrayList<>();
        for (Reason below : reasons(quantifier.body(), value, branchings)) {
            // The moves of a finished game say nothing, unless something else hangs on them.
            then.addAll(below.value() == null ? below.then() : List.of(below));
            cut |= below.value() == null && below.cut();
        }
        Reason reason = new Reason(quantifier.name(), name, value == quantifier.decisive(), position, then, cut);
        cut = cutOutside;
        return reason;
    }
}
