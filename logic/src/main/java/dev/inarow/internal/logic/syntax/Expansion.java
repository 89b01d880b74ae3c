package dev.inarow.internal.logic.syntax;

import dev.inarow.input.InputException;
import dev.inarow.internal.text.Wording;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Replaces each use of a definition by its body, as a hygienic macro: a bound variable gets a prime where it would
 * capture another. A use of a recursive definition becomes a {@link Formula.Call}. Every name is checked on the way.
 */
public final class Expansion {
    private static final int MAX_NESTED_USES = 1000;
    private static final int MAX_USES = 1_000_000;

    /** The positions that a definition takes from the place of its use, unless they are its parameters. */
    private static final List<String> IMPLICIT = List.of("P", "P0");

    /**
     * The text that is being written out: the statement's own, or a definition's body.
     *
     * @param terms what to put for each variable and parameter
     * @param parameters the names of the definition's parameters
     * @param inlined it is a body, whose variables may be renamed
     */
    private record Frame(Namespace namespace, Map<String, Term> terms, Set<String> parameters, boolean inlined) {}

    private final SourceLocation location;
    private final SizeLimit parts;
    private final SizeLimit uses;

    /** If not null, uses are only checked and collected here, and not written out. */
    private @Nullable Set<Definition> collected;

    /** The recursive definition whose body is being written out. It has no place of use to take P from. */
    private @Nullable Definition recursive;

    /** The variables of the result that are in scope, with how many quantifiers bind each. */
    private final Map<String, Integer> bound = new HashMap<>();

    /** For each variable of a body, the name that its innermost quantifier got. */
    private final Map<String, String> latestNames = new HashMap<>();

    /** The parameters of the definitions that are being written out, with how many of them have each. */
    private final Map<String, Integer> openParameters = new HashMap<>();

    private int nestedUses;

    private Expansion(SourceLocation location, SizeLimit parts, SizeLimit uses) {
        this.location = location;
        this.parts = parts;
        this.uses = uses;
    }

    private Expansion(SourceLocation location, Runnable countStep) {
        this(
                location,
                new SizeLimit(SizeLimit.MAX_PARTS, "Written out, the formula is", countStep),
                new SizeLimit(MAX_USES, "Its definitions are", countStep));
    }

    /**
     * Returns the statement's formula with its definitions written out and every name known.
     *
     * @param countStep runs for each part, and throws if the budget has run out
     */
    public static Formula of(ParsedStatement statement, Runnable countStep) {
        InputException error = statement.error();
        if (error != null) {
            throw error;
        }
        if (statement.stage() != ParsedStatement.Stage.READ) {
            return statement.formula();
        }
        return new Expansion(statement.location(), countStep)
                .formula(statement.formula(), new Frame(statement.namespace(), new HashMap<>(), Set.of(), false), 0);
    }

    /** Checks the names in a definition's own text, and notes the definitions that it uses. */
    static void check(Definition definition, Runnable countStep) {
        Expansion expansion = new Expansion(definition.location, countStep);
        expansion.collected = definition.uses;
        expansion.bodyOf(definition);
    }

    static Formula ofRecursive(Definition definition, SizeLimit limit) {
        Expansion expansion = new Expansion(definition.location, limit, limit);
        expansion.recursive = definition;
        return expansion.bodyOf(definition);
    }

    private Formula bodyOf(Definition definition) {
        Map<String, Term> terms = new HashMap<>();
        for (Term parameter : definition.parameters) {
            terms.put(parameter.word(), parameter);
            bound.put(parameter.word(), 1);
        }
        return formula(definition.body, new Frame(definition.namespace, terms, Set.of(), false), 0);
    }

    /** A label may be used without its brackets, where no definition has that name. */
    static @Nullable Definition definitionOf(Term use, Namespace namespace) {
        Definition named = namespace.find(use.word());
        return named != null || !use.isBare() ? named : namespace.find(Definition.labelFor(use.word()));
    }

    private Formula formula(Formula formula, Frame frame, int depth) {
        if (formula instanceof Formula.Predicate predicate) {
            return predicate(predicate.term(), frame, depth);
        }
        parts.count(depth, location);
        if (formula instanceof Formula.Not not) {
            return new Formula.Not(formula(not.operand(), frame, depth + 1));
        }
        if (formula instanceof Formula.Joined joined) {
            List<Formula> operands = new ArrayList<>();
            for (Formula operand : joined.operands()) {
                operands.add(formula(operand, frame, depth + 1));
            }
            return new Formula.Joined(joined.connective(), operands);
        }
        if (formula instanceof Formula.Quantified quantified) {
            return quantified(quantified, frame, depth);
        }
        if (formula instanceof Formula.Comparison comparison) {
            return new Formula.Comparison(
                    term(comparison.left(), frame, 0), comparison.relation(), term(comparison.right(), frame, 0));
        }
        return formula;
    }

    private Formula predicate(Term use, Frame frame, int depth) {
        boolean variable = use.isBare() && frame.terms().containsKey(use.word());
        Definition definition = variable ? null : definitionOf(use, frame.namespace());
        if (definition == null) {
            parts.count(depth, location);
            return new Formula.Predicate(term(use, frame, 0));
        }
        List<Term> arguments = arguments(definition, use, frame, 0);
        if (collected != null || !definition.cycle.isEmpty()) {
            parts.count(depth, location);
            return new Formula.Call(new Term(use.word(), arguments, use.location()), definition);
        }
        Frame inner = enter(definition, arguments, frame);
        Formula body = formula(definition.body, inner, depth);
        leave(inner);
        return body;
    }

    private Formula quantified(Formula.Quantified quantified, Frame frame, int depth) {
        Binder binder = quantified.binder();
        Term written = binder.range();
        boolean named = written != null
                && (written.word().equals(Binder.CELLS) || written.word().equals(Binder.LINES));
        Term range = written == null || named ? written : term(written, frame, 0);
        String latest = latestNames.getOrDefault(binder.name(), binder.name());
        String name = frame.inlined() ? latest : binder.name();
        while (frame.inlined() && isTaken(name, frame)) {
            name += "'";
        }
        Term variable = binder.variable().renamed(name);
        Term hidden = frame.terms().put(binder.name(), variable);
        bound.merge(name, 1, Integer::sum);
        latestNames.put(binder.name(), name);
        Formula body = formula(quantified.body(), frame, depth + 1);
        latestNames.put(binder.name(), latest);
        bound.computeIfPresent(name, (same, count) -> count == 1 ? null : count - 1);
        frame.terms().compute(binder.name(), (same, inner) -> hidden);
        return new Formula.Quantified(new Binder(binder.universal(), variable, range), body);
    }

    /** Tells whether a name means something else at any of the places of use that lead to this body. */
    private boolean isTaken(String name, Frame body) {
        int own = body.parameters().contains(name) ? 1 : 0;
        return bound.containsKey(name) || IMPLICIT.contains(name) || openParameters.getOrDefault(name, 0) > own;
    }

    private Term term(Term term, Frame frame, int depth) {
        Term meant = term.isBare() ? frame.terms().get(term.word()) : null;
        if (meant != null) {
            countParts(meant, depth);
            return meant.isBare() ? term.renamed(meant.word()) : meant;
        }
        Definition definition = frame.namespace().find(term.word());
        if (definition != null) {
            return definedTerm(definition, term, frame, depth);
        }
        parts.count(depth, location);
        requireKnown(term, frame);
        List<Term> arguments = new ArrayList<>();
        for (Term argument : term.arguments()) {
            arguments.add(term(argument, frame, depth + 1));
        }
        return new Term(term.word(), arguments, term.location());
    }

    private void countParts(Term term, int depth) {
        parts.count(depth, location);
        term.arguments().forEach(argument -> countParts(argument, depth + 1));
    }

    private Term definedTerm(Definition definition, Term use, Frame frame, int depth) {
        List<Term> arguments = arguments(definition, use, frame, depth);
        if (!(definition.body instanceof Formula.Predicate body) || !definition.cycle.isEmpty()) {
            throw use.location()
                    .error(use.word() + " is a statement, but a position, a move or a number must come here.");
        }
        if (collected != null) {
            return use;
        }
        Frame inner = enter(definition, arguments, frame);
        Term term = term(body.term(), inner, depth);
        leave(inner);
        return term;
    }

    private void requireKnown(Term term, Frame frame) {
        String word = term.word();
        if (term.isBare() && word.equals("P") && recursive != null) {
            throw term.location().error(recursive.name + " is recursive, so it can use P only as a parameter.");
        }
        if (term.isCell() && bound.containsKey(word)) {
            throw term.location()
                    .error("This is the cell " + word
                            + ", but a variable has that name where the definition is used. Rename the variable.");
        }
        if (!Vocabulary.knows(word) && !(term.isBare() && word.matches("P0?|[a-z]*[0-9][0-9.]*"))) {
            Set<String> own = new HashSet<>(frame.namespace().names());
            own.addAll(frame.terms().keySet());
            throw Vocabulary.unknown(term, own);
        }
    }

    private List<Term> arguments(Definition definition, Term use, Frame frame, int depth) {
        if (collected != null) {
            collected.add(definition);
        }
        if (definition.error != null) {
            throw use.location()
                    .error(definition.name + " cannot be used, since it has an error itself.\n"
                            + firstCause(definition));
        }
        if (use.arguments().size() != definition.parameters.size()) {
            throw use.location()
                    .error(use.word() + " takes " + Wording.count(definition.parameters.size(), "argument") + ", not "
                            + use.arguments().size() + ".");
        }
        List<Term> arguments = new ArrayList<>();
        for (Term argument : use.arguments()) {
            arguments.add(term(argument, frame, depth + 1));
        }
        return arguments;
    }

    /** Returns the line of a definition's error that says what is wrong and where, at the end of any chain of uses. */
    private static String firstCause(Definition definition) {
        return String.valueOf(Objects.requireNonNull(definition.error).getMessage())
                .lines()
                .filter(line -> !line.startsWith(" "))
                .reduce("", (earlier, later) -> later);
    }

    private Frame enter(Definition definition, List<Term> arguments, Frame caller) {
        uses.count(0, location);
        if (++nestedUses > MAX_NESTED_USES) {
            throw location.error(
                    "Its definitions are nested past the limit of " + Wording.count(MAX_NESTED_USES, "use") + ".");
        }
        Map<String, Term> terms = new HashMap<>();
        IMPLICIT.forEach(
                name -> terms.compute(name, (same, none) -> caller.terms().get(name)));
        for (int index = 0; index < arguments.size(); index++) {
            terms.put(definition.parameters.get(index).word(), arguments.get(index));
        }
        Set<String> parameters = definition.parameters.stream().map(Term::word).collect(Collectors.toSet());
        parameters.forEach(name -> openParameters.merge(name, 1, Integer::sum));
        return new Frame(definition.namespace, terms, parameters, true);
    }

    private void leave(Frame body) {
        body.parameters().forEach(name -> openParameters.merge(name, -1, Integer::sum));
        nestedUses--;
    }
}
