package dev.inarow.internal.logic.evaluation;

import dev.inarow.input.InputException;
import dev.inarow.internal.board.Rules;
import dev.inarow.internal.logic.syntax.Binder;
import dev.inarow.internal.logic.syntax.Definition;
import dev.inarow.internal.logic.syntax.Formula;
import dev.inarow.internal.logic.syntax.Sort;
import dev.inarow.internal.logic.syntax.Term;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/** Turns a formula whose definitions are written out into {@link CompiledFormula}s, and works out each variable's range. */
final class FormulaCompiler {
    /** A recursive definition is compiled once for each list of sorts that it is called with. */
    private record Signature(Definition definition, List<Sort> sorts) {}

    private final Rules rules;
    private final Atoms atoms;
    private final Memo memo;
    private final WorkMeter meter;
    private final long bytesForPositions;
    private final LineIndex lines;
    private final Cursor start;
    private final RecursivePredicate.CallStack calls = new RecursivePredicate.CallStack();
    private final Map<Signature, RecursivePredicate> predicates = new HashMap<>();
    private final Deque<Signature> uncompiled = new ArrayDeque<>();
    private final Map<Cursor, Reachable> walks = new HashMap<>();

    FormulaCompiler(Rules rules, Atoms atoms, Memo memo, WorkMeter meter, long bytesForPositions) {
        this.rules = rules;
        this.atoms = atoms;
        this.memo = memo;
        this.meter = meter;
        this.bytesForPositions = bytesForPositions;
        lines = new LineIndex(rules);
        start = new Cursor(rules);
    }

    /** Compiles a statement, in which P is the base of {@code given}. */
    CompiledFormula compile(Formula formula, Cursor given) {
        Scope scope = new Scope(rules, null);
        scope.bindPosition("P0", start);
        scope.bindPosition("P", given);
        CompiledFormula compiled = compile(formula, scope);
        while (!uncompiled.isEmpty()) {
            compileBody(uncompiled.remove());
        }
        return compiled;
    }

    boolean metCircularCall() {
        return calls.metCircularCall();
    }

    private CompiledFormula compile(Formula formula, Scope scope) {
        meter.countCompiledPart();
        if (formula instanceof Formula.Call call) {
            return call(call, scope);
        }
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

    private CompiledFormula call(Formula.Call call, Scope scope) {
        Signature signature = new Signature(
                call.definition(),
                call.term().arguments().stream().map(scope::sortOf).toList());
        RecursivePredicate predicate = predicates.get(signature);
        if (predicate == null) {
            predicate = new RecursivePredicate(call.definition(), calls, memo);
            predicates.put(signature, predicate);
            uncompiled.add(signature);
        }
        return new CompiledFormula.Call(predicate, atoms.call(call.term(), predicate, scope));
    }

    private void compileBody(Signature signature) {
        RecursivePredicate predicate = Objects.requireNonNull(predicates.get(signature));
        Scope scope = new Scope(rules, predicate);
        scope.bindPosition("P0", start);
        Inputs parameters = new Inputs();
        for (int index = 0; index < signature.sorts().size(); index++) {
            String name = signature.definition().parameters().get(index).word();
            Sort sort = signature.sorts().get(index);
            meter.countCompiledPart();
            if (sort == Sort.POSITION) {
                Cursor cursor = new Cursor(rules);
                predicate.cursors.add(cursor);
                parameters.positions.add(scope.bindPosition(name, cursor));
            } else {
                parameters.slots.add(scope.bindSlot(name, sort));
            }
        }
        predicate.setBody(compile(signature.definition().recursiveBody(), scope), parameters);
    }

    private CompiledFormula quantifier(Formula.Quantified quantified, Scope outer) {
        Binder binder = quantified.binder();
        Scope inner = outer.nested();
        Domain domain = bind(binder, inner);
        CompiledFormula body = compile(quantified.body(), inner);
        Domain range =
                domain != null ? domain : impliedRange(binder, Objects.requireNonNull(inner.slotOf(binder.variable())));
        meter.countCompiledPart();
        Inputs inputs = new Inputs();
        inputs.addOutside(inner.inputs, inner.depth);
        outer.inputs.addOutside(inputs, inner.depth);
        boolean decisive = !binder.universal();
        BooleanSupplier decides = () -> body.holds() == decisive;
        BooleanSupplier value = () -> range.find(decides) == decisive;
        // One loop over moves or cells is quicker than a look in the table.
        boolean costly = body.height() > 0 || range instanceof Domain.Positions;
        return new CompiledFormula.Quantifier(
                binder.name(),
                decisive,
                range,
                body,
                costly ? memo.remembering(value, inputs) : value,
                body.height() + 1);
    }

    /** Binds a variable and returns its range; null for a move whose range only the body can tell. */
    private @Nullable Domain bind(Binder binder, Scope scope) {
        Term range = binder.range();
        String name = binder.name();
        Sort sort = binder.sort();
        if (sort == Sort.POSITION) {
            Cursor cursor = scope.cursorForVariable();
            scope.bindPosition(name, cursor);
            return new Domain.Positions(
                    cursor, walks.computeIfAbsent(cursor, same -> new Reachable(cursor, meter, bytesForPositions)));
        }
        if (sort == Sort.LINE) {
            return new Domain.Numbered(scope.bindSlot(name, sort), lines.count(), meter);
        }
        if (range == null || range.word().equals(Binder.CELLS)) {
            Slot slot = scope.bindSlot(name, sort);
            return sort == Sort.MOVE
                    ? null
                    : new Domain.Numbered(slot, rules.grid().size(), meter);
        }
        // The range is compiled first, since the variable may hide a name in it.
        if (sort == Sort.MOVE && range.arguments().size() == 1) {
            CompiledPosition from = scope.position(range.arguments().get(0));
            return new Domain.Moves(scope.bindSlot(name, sort), from, meter);
        }
        Slot line = scope.variable(range, Sort.LINE);
        if (line == null) {
            throw Scope.misplaced(range, "A range (Moves(P), Cells, Lines or a line)");
        }
        return new Domain.CellsOfLine(scope.bindSlot(name, sort), line, lines, meter);
    }

    private Domain impliedRange(Binder binder, Slot slot) {
        List<CompiledPosition> positions = List.copyOf(slot.playedIn.keySet());
        List<Term> written = List.copyOf(slot.playedIn.values());
        if (positions.isEmpty()) {
            throw unknownRange(binder, "the formula never plays it", "P");
        }
        for (int index = 0; index < positions.size(); index++) {
            if (positions.get(index).depth() >= slot.depth) {
                throw unknownRange(
                        binder,
                        "it is played in " + written.get(index) + ", which is not yet fixed at this quantifier",
                        "P");
            }
        }
        if (positions.size() > 1) {
            throw unknownRange(
                    binder,
                    "it is played both in " + written.get(0) + " and in " + written.get(1),
                    written.get(0).toString());
        }
        return new Domain.Moves(slot, positions.get(0), meter);
    }

    private static InputException unknownRange(Binder binder, String reason, String guess) {
        String quantifier = (binder.universal() ? "'forall " : "'exists ") + binder.name();
        return binder.variable()
                .location()
                .error("The range of " + binder.name() + " cannot be told: " + reason + ". Say it, as in " + quantifier
                        + " in Moves(" + guess + ")'"
                        + (binder.name().startsWith("M") ? "." : " or " + quantifier + " in Cells'."));
    }
}
