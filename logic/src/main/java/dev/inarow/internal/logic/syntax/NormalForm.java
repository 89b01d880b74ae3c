package dev.inarow.internal.logic.syntax;

import dev.inarow.input.InputException;
import dev.inarow.internal.logic.syntax.Formula.Connective;
import dev.inarow.internal.logic.syntax.Formula.Relation;
import dev.inarow.internal.text.Wording;
import java.util.ArrayList;
import java.util.List;

/** Pushes negations in until they stand only before predicates and comparisons, and writes the arrows out. */
public final class NormalForm {
    /** Each nested "if and only if" doubles the size. */
    private int parts;

    private NormalForm() {}

    public static Formula of(Formula formula) {
        return new NormalForm().push(formula, false);
    }

    private Formula push(Formula formula, boolean negated) {
        if (++parts > Definitions.MAX_PARTS) {
            throw new InputException(
                    "The normal form is past the limit of " + Wording.count(Definitions.MAX_PARTS, "part") + ".");
        }
        if (formula instanceof Formula.Not not) {
            return push(not.operand(), !negated);
        }
        if (formula instanceof Formula.Quantified quantified) {
            return new Formula.Quantified(
                    quantified.universal() != negated,
                    quantified.variable(),
                    quantified.range(),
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
