package dev.inarow.internal.logic.syntax;

import dev.inarow.internal.text.Wording;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The user's named formulas and terms. A use is replaced by the body, with bound variables renamed where they clash. */
public final class Definitions {
    static final int MAX_PARTS = 200_000;

    /** Its body has no uses of definitions left, so none can be recursive. */
    private record Definition(List<String> parameters, Formula body) {}

    private final Map<String, Definition> byName = new HashMap<>();

    public void add(Statement definition) {
        Term name = definition.head().get(0);
        List<String> parameters =
                definition.head().stream().skip(1).map(Term::word).toList();
        for (Term word : definition.head()) {
            if (Vocabulary.knows(word.word())
                    || (word.equals(name) && word.word().matches("P0?"))) {
                throw word.spot().error(word.word() + " is built in. Choose another name.");
            }
        }
        if (Set.copyOf(parameters).size() < parameters.size()) {
            throw name.spot().error("Two parameters of " + name.word() + " have the same name.");
        }
        Map<String, Term> scope = new HashMap<>();
        definition.head().stream().skip(1).forEach(parameter -> scope.put(parameter.word(), parameter));
        byName.put(
                name.word(),
                new Definition(
                        parameters, new Expansion(definition.spot()).formula(definition.formula(), scope, null, 0)));
    }

    /** Returns the statement's formula with every definition written out and every name known. */
    public Formula expand(Statement statement) {
        return new Expansion(statement.spot()).formula(statement.formula(), Map.of(), null, 0);
    }

    /**
     * A scope says what to put for each name. While a definition's body is written out, {@code taken} holds the names
     * that its quantifiers must avoid; in the user's own text it is null.
     */
    private final class Expansion {
        private final SourceLocation spot;
        private int parts;

        Expansion(SourceLocation spot) {
            this.spot = spot;
        }

        private void count(int depth) {
            if (depth > FormulaReader.DEEPEST + 1) {
                throw spot.error(SyntaxErrors.TOO_DEEP);
            }
            if (++parts > MAX_PARTS) {
                throw spot.error(
                        "Written out, the formula is past the limit of " + Wording.count(MAX_PARTS, "part") + ".");
            }
        }

        Formula formula(Formula formula, Map<String, Term> scope, @Nullable Set<String> taken, int depth) {
            count(depth);
            if (formula instanceof Formula.Not not) {
                return new Formula.Not(formula(not.operand(), scope, taken, depth + 1));
            }
            if (formula instanceof Formula.Joined joined) {
                List<Formula> operands = new ArrayList<>();
                for (Formula operand : joined.operands()) {
                    operands.add(formula(operand, scope, taken, depth + 1));
                }
                return new Formula.Joined(joined.connective(), operands);
            }
            if (formula instanceof Formula.Quantified quantified) {
                return quantified(quantified, scope, taken, depth);
            }
            if (formula instanceof Formula.Comparison comparison) {
                return new Formula.Comparison(
                        term(comparison.left(), scope, taken, 0),
                        comparison.relation(),
                        term(comparison.right(), scope, taken, 0));
            }
            if (formula instanceof Formula.Predicate predicate) {
                Definition definition = taken == null ? definitionOf(predicate.term(), scope) : null;
                if (definition == null) {
                    return new Formula.Predicate(term(predicate.term(), scope, taken, 0));
                }
                Set<String> inUse = new HashSet<>(scope.keySet());
                inUse.addAll(List.of("P", "P0"));
                return formula(definition.body(), arguments(definition, predicate.term(), scope, 0), inUse, depth);
            }
            return formula;
        }

        private Formula quantified(
                Formula.Quantified quantified, Map<String, Term> scope, @Nullable Set<String> taken, int depth) {
            String name = quantified.variable().word();
            while (taken != null && taken.contains(name)) {
                name += "'";
            }
            Term variable = new Term(name, List.of(), quantified.variable().spot());
            Map<String, Term> inner = new HashMap<>(scope);
            inner.put(quantified.variable().word(), variable);
            Set<String> innerTaken = taken == null ? null : new HashSet<>(taken);
            if (innerTaken != null) {
                innerTaken.add(name);
            }
            Term range = quantified.range() == null ? null : term(quantified.range(), scope, taken, 0);
            return new Formula.Quantified(
                    quantified.universal(), variable, range, formula(quantified.body(), inner, innerTaken, depth + 1));
        }

        private Term term(Term term, Map<String, Term> scope, @Nullable Set<String> taken, int depth) {
            count(depth);
            Term meant = term.isBare() ? scope.get(term.word()) : null;
            if (meant != null) {
                return meant.isBare()
                        ? new Term(meant.word(), List.of(), term.spot())
                        : term(meant, Map.of(), Set.of(), depth);
            }
            Definition definition = taken == null ? definitionOf(term, scope) : null;
            if (definition != null) {
                if (!(definition.body() instanceof Formula.Predicate body)) {
                    throw term.spot()
                            .error(term.word() + " is a statement, but a position, a move or a number must come here.");
                }
                return term(body.term(), arguments(definition, term, scope, depth), Set.of(), depth);
            }
            if (taken == null
                    && !Vocabulary.knows(term.word())
                    && !(term.isBare() && term.word().matches("P0?|[a-z]*[0-9][0-9.]*"))) {
                Set<String> own = new HashSet<>(byName.keySet());
                own.addAll(scope.keySet());
                throw Vocabulary.unknown(term, own);
            }
            return new Term(
                    term.word(),
                    term.arguments().stream()
                            .map(argument -> term(argument, scope, taken, depth + 1))
                            .toList(),
                    term.spot());
        }

        private @Nullable Definition definitionOf(Term use, Map<String, Term> scope) {
            return use.isBare() && scope.containsKey(use.word()) ? null : byName.get(use.word());
        }

        private Map<String, Term> arguments(Definition definition, Term use, Map<String, Term> scope, int depth) {
            if (use.arguments().size() != definition.parameters().size()) {
                throw use.spot()
                        .error(use.word() + " takes "
                                + Wording.count(definition.parameters().size(), "argument") + ", not "
                                + use.arguments().size() + ".");
            }
            Map<String, Term> arguments = new HashMap<>();
            for (int index = 0; index < use.arguments().size(); index++) {
                arguments.put(
                        definition.parameters().get(index), term(use.arguments().get(index), scope, null, depth + 1));
            }
            return arguments;
        }
    }
}
