package dev.inarow.internal.logic.evaluation;

import dev.inarow.game.Game;
import dev.inarow.game.Position;
import dev.inarow.internal.board.Board;
import dev.inarow.internal.bridge.Bridge;
import dev.inarow.internal.logic.syntax.Sort;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/** Goes through a formula whose value is known once more, and collects the values of the variables that show it. */
final class Explainer {
    /** A recursion can make even a tree without branchings too large to keep. */
    private static final int MAX_CHOSEN_ENTRIES = 100_000;

    private final Game game;
    private final LineIndex lines;

    /** The position of the latest entry on the way down, which those for cells and lines take over. */
    private Position latest;

    /** Entries that the tree may still take. */
    private int room;

    /** The entry being built has had a branching left out. */
    private boolean cut;

    Explainer(Position given) {
        game = given.game();
        lines = new LineIndex(Bridge.rulesOf(game));
        latest = given;
    }

    /** Returns the deepest tree that has at most so many entries, or else the one that does not branch. */
    List<Assignment> explain(CompiledFormula node, boolean value, int maxEntries) {
        room = MAX_CHOSEN_ENTRIES;
        List<Assignment> best = reasons(node, value, 0);
        for (int branchings = 1;
                best.stream().anyMatch(Explainer::isCut) || (best.isEmpty() && branchings == 1);
                branchings++) {
            room = maxEntries;
            List<Assignment> deeper = reasons(node, value, branchings);
            if (room < 0) {
                break;
            }
            best = deeper;
        }
        return best;
    }

    private static boolean isCut(Assignment reason) {
        return reason.cut() || reason.then().stream().anyMatch(Explainer::isCut);
    }

    private List<Assignment> reasons(CompiledFormula node, boolean value, int branchings) {
        List<Assignment> reasons = new ArrayList<>();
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
        } else if (node instanceof CompiledFormula.Call call) {
            call.runWithArguments(() -> reasons.addAll(reasons(call.predicate().body(), value, branchings)));
        } else if (node instanceof CompiledFormula.Quantifier quantifier) {
            collect(quantifier, value, branchings, reasons);
        }
        return reasons;
    }

    private void collect(
            CompiledFormula.Quantifier quantifier, boolean value, int branchings, List<Assignment> reasons) {
        if (value == quantifier.decisive()) {
            BooleanSupplier decides = () -> quantifier.body().holds() == value;
            boolean found = quantifier.domain() instanceof Domain.Positions positions
                    ? positions.reachable().findShort(decides)
                    : quantifier.domain().find(decides);
            if (found) {
                reasons.add(reason(quantifier, value, branchings));
            }
        } else if (!(quantifier.domain() instanceof Domain.Positions) && hasChoice(quantifier.body(), value)) {
            cut |= branchings == 0;
            quantifier
                    .domain()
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

    private Assignment reason(CompiledFormula.Quantifier quantifier, boolean value, int branchings) {
        room--;
        Position positionOutside = latest;
        boolean cutOutside = cut;
        Domain domain = quantifier.domain();
        latest = positionAt(domain);
        String name = valueAt(domain);
        cut = false;
        List<Assignment> then = new ArrayList<>();
        for (Assignment below : reasons(quantifier.body(), value, branchings)) {
            // The moves of a finished game say nothing, unless something else hangs on them.
            then.addAll(below.value() == null ? below.then() : List.of(below));
            cut |= below.value() == null && below.cut();
        }
        Sort sort = domain instanceof Domain.OfSlot held ? held.slot().sort : Sort.POSITION;
        Assignment reason =
                new Assignment(quantifier.name(), sort, name, value == quantifier.decisive(), latest, then, cut);
        cut = cutOutside;
        latest = positionOutside;
        return reason;
    }

    private Position positionAt(Domain domain) {
        if (domain instanceof Domain.Moves moves) {
            Board board = Objects.requireNonNull(
                    moves.from().then(List.of(moves.slot())).board());
            return Bridge.positionOf(game, board.sequence());
        }
        return domain instanceof Domain.Positions positions
                ? Bridge.positionOf(game, positions.cursor().base())
                : latest;
    }

    private @Nullable String valueAt(Domain domain) {
        if (!(domain instanceof Domain.OfSlot held)) {
            return latest.toString();
        }
        Slot slot = held.slot();
        if (slot.sort == Sort.LINE) {
            return lines.lineName(slot.value);
        }
        return slot.value == Cursor.NO_MOVE ? null : lines.cellName(slot.value);
    }
}
