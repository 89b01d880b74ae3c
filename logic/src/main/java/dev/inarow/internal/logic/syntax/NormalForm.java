package dev.inarow.internal.logic.syntax;

import dev.inarow.internal.logic.syntax.Formula.Connective;
import dev.inarow.internal.logic.syntax.Formula.Relation;
import java.util.ArrayList;
import java.util.List;

/** Pushes negations in until they stand only before predicates and comparisons, and writes the arrows out. */
public final class NormalForm {
    /** Each nested "if and only if" doubles the size. */
    private final SizeLimit limit = new SizeLimit(SizeLimit.MAX_PARTS, "The normal form is", () -> {});

    private final SourceLocation location;

    private NormalForm(SourceLocation location) {
        this.location = location;
    }

    /** Returns the negation normal form of a statement, with its definitions written out. */
    public static Formula of(ParsedStatement statement) {
        return new NormalForm(statement.location()).push(Expansion.of(statement, () -> {}), false);
    }

    private Formula push(Formula formula, boolean negated) {
        limit.count(0, location);
        if (formula instanceof Formula.Not not) {
            return push(not.operand(), !negated);
        }
        if (formula instanceof Formula.Quantified quantified) {
            Binder binder = quantified.binder();
            return new Formula.Quantified(
                    new Binder(binder.universal() != negated, binder.variable(), binder.range()),
                    push(quantified.body(), negated));
        }
        if (formula instanceof Formula.Joined joined) {
            return pushThrough(joined.connective(), joined.operands(), negated);
        }
        if (formula instanceof Formula.Truth truth) {
            return new Formula.Truth(truth.value() != negated);
        }
        // Only these two are each other's negations even where a term plays an illegal move.
        if (negated
                && formula instanceof Formula.Comparison comparison
                && (comparison.relation() == Relation.EQUAL || comparison.relation() == Relation.UNEQUAL)) {
            return new Formula.Comparison(
                    comparison.left(),
                    comparison.relation() == Relation.EQUAL ? Relation.UNEQUAL : Relation.EQUAL,
                    comparison.right());
        }
        return negated ? new Formula.Not(formula) : formula;
    }

    private Formula pushThrough(Connective connective, List<Formula> operands, boolean negated) {
        Formula first = operands.get(0);
        Formula second = operands.get(1);
        return switch (connective) {
            case AND, OR ->
                join(
                        (connective == Connective.AND) != negated,
                        operands.stream().map(operand -> push(operand, negated)).toList());
            case IMPLIES -> join(negated, List.of(push(first, !negated), push(second, negated)));
            case IFF ->
                join(
                        false,
                        List.of(
                                join(true, List.of(push(first, false), push(second, negated))),
                                join(true, List.of(push(first, true), push(second, !negated)))));
        };
    }

    private static Formula join(boolean and, List<Formula> operands) {
        Connective connective = and ? Connective.AND : Connective.OR;
        List<Formula> flat = new ArrayList<>();
        for (Formula operand : operands) {
            flat.addAll(
                    operand instanceof Formula.Joined same && same.connective() == connective
                            ? same.operands()
                            : List.of(operand));
        }
        return new Formula.Joined(connective, flat);
    }
}
