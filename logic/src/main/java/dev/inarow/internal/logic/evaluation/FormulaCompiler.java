package dev.inarow.internal.logic.evaluation;

import dev.inarow.input.InputException;
import dev.inarow.internal.board.Rules;
import dev.inarow.internal.logic.syntax.Formula;
import dev.inarow.internal.logic.syntax.Printer;
import dev.inarow.internal.logic.syntax.Term;
import dev.inarow.internal.runtime.budget.NodeCounter;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BooleanSupplier;

/** Turns a formula whose definitions are written out into {@link CompiledFormula}s, and works out what each move ranges over. */
final class FormulaCompiler {
    private final Rules rules;
    private final Atoms atoms;
    private final Memo memo;
    private final NodeCounter pulse;
    private final long bytesForPositions;

    FormulaCompiler(Rules rules, Atoms atoms, Memo memo, NodeCounter pulse, long bytesForPositions) {
        this.rules = rules;
        this.atoms = atoms;
        this.memo = memo;
        this.pulse = pulse;
        this.bytesForPositions = bytesForPositions;
    }

    CompiledFormula compile(Formula formula, Scope scope) {
        if (formula instanceof Formula.Truth truth) {
            return new CompiledFormula.Test(truth::value);
        }
        if (formula instanceof Formula.Predicate predicate) {
            return new CompiledFormula.Test(atoms.predicate(predicate.term(), scope));
        }
        if (formula instanceof Formula.Comparison comparison) {
            return new CompiledFormula.Test(atoms.comparison(comparison, scope));
        }
        if (formula instanceof Formula.Not not) {
            return new CompiledFormula.Not(compile(not.operand(), scope));
        }
        if (formula instanceof Formula.Quantified quantified) {
            return quantifier(quantified, scope);
        }
        Formula.Joined joined = (Formula.Joined) formula;
        List<CompiledFormula> operands = new ArrayList<>();
        for (Formula operand : joined.operands()) {
            operands.add(compile(operand, scope));
        }
        return switch (joined.connective()) {
            case AND -> new CompiledFormula.Junction(false, operands);
            case OR -> new CompiledFormula.Junction(true, operands);
            case IMPLIES ->
                new CompiledFormula.Junction(true, List.of(new CompiledFormula.Not(operands.get(0)), operands.get(1)));
            case IFF -> new CompiledFormula.Iff(operands.get(0), operands.get(1));
        };
    }

    private CompiledFormula quantifier(Formula.Quantified quantified, Scope outer) {
        String name = quantified.variable().word();
        Scope inner = outer.nested();
        CompiledFormula body;
        CompiledFormula.Range range;
        if (name.startsWith("P")) {
            Cursor cursor = new Cursor(rules);
            inner.positions.put(name, new CompiledPosition(cursor, inner.depth));
            body = compile(quantified.body(), inner);
            range = new CompiledFormula.Positions(cursor, new Reachable(cursor, pulse, bytesForPositions));
        } else {
            CompiledPosition stated = quantified.range() == null ? null : inner.position(quantified.range());
            Slot slot = new Slot(inner.depth, Cursor.NO_MOVE);
            inner.moves.put(name, slot);
            body = compile(quantified.body(), inner);
            range = new CompiledFormula.Moves(slot, stated != null ? stated : impliedRange(quantified, slot), pulse);
        }
        Inputs inputs = new Inputs();
        inputs.addOutside(inner.inputs, inner.depth);
        outer.inputs.addOutside(inputs, inner.depth);
        boolean decisive = !quantified.universal();
        BooleanSupplier decides = () -> body.holds() == decisive;
        BooleanSupplier value = () -> range.find(decides) == decisive;
        // One loop over moves is quicker than a look in the table.
        boolean costly = body.height() > 0 || range instanceof CompiledFormula.Positions;
        return new CompiledFormula.Quantifier(
                name, decisive, range, body, costly ? memo.remembering(value, inputs) : value, body.height() + 1);
    }

    private static CompiledPosition impliedRange(Formula.Quantified quantified, Slot slot) {
        List<CompiledPosition> routes = List.copyOf(slot.playedIn.keySet());
        List<String> written =
                slot.playedIn.values().stream().map(Printer.UNICODE::print).toList();
        if (routes.isEmpty()) {
            throw unknownRange(quantified, "the formula never plays it", "P");
        }
        for (int index = 0; index < routes.size(); index++) {
            if (routes.get(index).depth() >= slot.depth) {
                throw unknownRange(
                        quantified,
                        "it is played in " + written.get(index) + ", which is not yet fixed at this quantifier",
                        "P");
            }
        }
        if (routes.size() > 1) {
            throw unknownRange(
                    quantified, "it is played both in " + written.get(0) + " and in " + written.get(1), written.get(0));
        }
        return routes.get(0);
    }

    private static InputException unknownRange(Formula.Quantified quantified, String reason, String guess) {
        Term variable = quantified.variable();
        return variable.spot()
                .error("The range of " + variable.word() + " cannot be told: " + reason + ". Say it, as in '"
                        + (quantified.universal() ? "forall " : "exists ") + variable.word() + " in Moves(" + guess
                        + ")'.");
    }
}
