package dev.inarow.internal.logic.syntax;

import dev.inarow.internal.logic.grammar.LogicLexer;
import dev.inarow.internal.logic.grammar.LogicParser;
import dev.inarow.internal.logic.syntax.Formula.Connective;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.function.Predicate;
import org.antlr.v4.runtime.Token;
import org.antlr.v4.runtime.tree.ParseTree;
import org.jspecify.annotations.Nullable;

/** Turns the parser's tree into a {@link Formula}. An ellipsis becomes a predicate, a variable or a term of that name. */
final class FormulaReader {
    private final SourceText text;
    private final SizeLimit limit;
    private final Predicate<String> isLabel;

    FormulaReader(SourceText text, SizeLimit limit, Predicate<String> isLabel) {
        this.limit = limit;
        this.text = text;
        this.isLabel = isLabel;
    }

    Formula formula(LogicParser.FormulaContext formula) {
        return join(
                Connective.IFF,
                formula.implication(),
                implication -> join(
                        Connective.IMPLIES,
                        implication.disjunction(),
                        disjunction -> join(
                                Connective.OR,
                                disjunction.conjunction(),
                                conjunction -> join(Connective.AND, conjunction.unary(), this::unary))));
    }

    /** Arrows group to the right. */
    private static <T> Formula join(Connective connective, List<T> parts, Function<T, Formula> reader) {
        List<Formula> operands = new ArrayList<>();
        for (T part : parts) {
            operands.add(reader.apply(part));
        }
        if (operands.size() > 1 && (connective == Connective.AND || connective == Connective.OR)) {
            return new Formula.Joined(connective, operands);
        }
        Formula joined = operands.get(operands.size() - 1);
        for (int index = operands.size() - 2; index >= 0; index--) {
            joined = new Formula.Joined(connective, List.of(operands.get(index), joined));
        }
        return joined;
    }

    private Formula unary(LogicParser.UnaryContext unary) {
        if (unary instanceof LogicParser.NegationContext negation) {
            return new Formula.Not(unary(negation.unary()));
        }
        if (unary instanceof LogicParser.QuantifiedContext quantified) {
            return quantified(quantified);
        }
        if (unary instanceof LogicParser.BracketedContext bracketed) {
            Token inside = bracketed.formula().getStart();
            String label = Definition.labelFor(Tokens.wordOf(inside));
            return inside.equals(bracketed.formula().getStop()) && isLabel.test(label)
                    ? new Formula.Predicate(bare(inside).renamed(label))
                    : formula(bracketed.formula());
        }
        if (unary instanceof LogicParser.TruthContext truth) {
            return new Formula.Truth(truth.value.getType() == LogicLexer.TRUE);
        }
        if (unary instanceof LogicParser.PlaceholderContext placeholder) {
            return new Formula.Predicate(bare(placeholder.word));
        }
        LogicParser.AtomContext atom = (LogicParser.AtomContext) unary;
        if (atom.relation == null) {
            return new Formula.Predicate(term(atom.left));
        }
        int relation = atom.relation.getType();
        String name = LogicLexer.VOCABULARY.getSymbolicName(relation == LogicLexer.NOT_IN ? LogicLexer.IN : relation);
        Formula comparison = new Formula.Comparison(term(atom.left), Formula.Relation.valueOf(name), term(atom.right));
        return relation == LogicLexer.NOT_IN ? new Formula.Not(comparison) : comparison;
    }

    private Formula quantified(LogicParser.QuantifiedContext quantified) {
        boolean universal = quantified.kind.getType() == LogicLexer.FORALL;
        List<Binder> binders = new ArrayList<>();
        for (ParseTree child : quantified.children) {
            if (child instanceof LogicParser.SkippedContext skipped) {
                binders.add(new Binder(universal, bare(skipped.ELLIPSIS().getSymbol()), null));
            } else if (child instanceof LogicParser.BinderContext binder) {
                binders.add(new Binder(universal, bare(binder.variable), rangeOf(binder)));
            }
        }
        shareRanges(binders);
        // An ellipsis inside one quantifier's list, as in "forall M2, ..., M9", looks no further than that list.
        List<Binder> prefix = new ArrayList<>(QuantifierPattern.fill(binders, List.of()));
        prefix.forEach(this::check);
        if (quantified.ELLIPSIS() != null) {
            prefix.add(0, new Binder(universal, bare(quantified.ELLIPSIS().getSymbol()), null));
        }
        Formula formula = Binder.quantify(prefix, formula(quantified.formula()));
        return quantified.kind.getType() == LogicLexer.NONE ? new Formula.Not(formula) : formula;
    }

    private @Nullable Term rangeOf(LogicParser.BinderContext binder) {
        if (binder.range == null) {
            return null;
        }
        List<Term> position = binder.argument() == null ? List.of() : List.of(argument(binder.argument()));
        return new Term(Tokens.wordOf(binder.range), position, text.locationOf(binder.range));
    }

    /** In "exists C1, C2 in L" both cells are on the line. Moves share no range, as each follows the one before. */
    private static void shareRanges(List<Binder> binders) {
        for (int index = binders.size() - 2; index >= 0; index--) {
            Binder binder = binders.get(index);
            Binder next = binders.get(index + 1);
            boolean alike = binder.variable().isEllipsis()
                    || new Binder(false, next.variable(), null).sort() == binder.sort()
                    || next.variable().isEllipsis();
            if (binder.range() == null && next.sort() != Sort.MOVE && alike) {
                binders.set(index, new Binder(binder.universal(), binder.variable(), next.range()));
            }
        }
    }

    private void check(Binder binder) {
        limit.count(0, binder.variable().location());
        String name = binder.name();
        if (Vocabulary.knows(name) || name.equals(Binder.CELLS) || name.equals(Binder.LINES)) {
            throw binder.variable().location().error("A variable must come here, and " + name + " is built in.");
        }
        Term range = binder.range();
        if (range != null && name.startsWith("P")) {
            throw range.location().error("A variable that begins with P is a position, and takes no range.");
        }
        if (range != null && range.isBare() && range.word().equals(Binder.MOVES)) {
            throw range.location().error("Say whose moves these are, as in 'exists M in Moves(P)'.");
        }
    }

    private Term term(LogicParser.TermContext term) {
        List<Term> arguments = new ArrayList<>();
        for (ParseTree child : term.children) {
            if (child instanceof LogicParser.ArgumentContext argument) {
                arguments.add(argument(argument));
            } else if (child instanceof LogicParser.SkippedContext skipped) {
                arguments.add(bare(skipped.ELLIPSIS().getSymbol()));
            } else if (child instanceof LogicParser.TermContext argument) {
                arguments.add(term(argument));
            }
        }
        return new Term(Tokens.wordOf(term.word), arguments, text.locationOf(term.word));
    }

    private Term argument(LogicParser.ArgumentContext argument) {
        return argument.term() == null ? bare(argument.getStart()) : term(argument.term());
    }

    Term bare(Token word) {
        return new Term(Tokens.wordOf(word), List.of(), text.locationOf(word));
    }
}
