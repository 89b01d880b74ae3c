package dev.inarow.internal.logic.syntax;

import dev.inarow.input.InputException;
import dev.inarow.internal.logic.grammar.LogicLexer;
import dev.inarow.internal.logic.grammar.LogicParser;
import dev.inarow.internal.logic.syntax.Formula.Connective;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.regex.Pattern;
import org.antlr.v4.runtime.CharStreams;
import org.antlr.v4.runtime.CommonTokenStream;
import org.antlr.v4.runtime.Token;
import org.antlr.v4.runtime.atn.PredictionMode;

/** Reads statements into trees. */
public final class FormulaReader {
    public static final int DEEPEST = 200;

    private static final Pattern LATEX = Pattern.compile("\\\\[a-zA-Z]{2}");
    private static final Pattern DECORATION = Pattern.compile("\\\\[a-z]+ *\\{|[\\\\_{} ]");

    private final String source;
    private final String text;

    private FormulaReader(String source, String text) {
        this.source = source;
        this.text = text;
    }

    /** {@code source} is what errors call the text. */
    public static List<Statement> read(String source, String text) {
        return new FormulaReader(source, text).read();
    }

    /** Tells whether the text is a good start, but stops in the middle of a statement. */
    public static boolean isUnfinished(String text) {
        try {
            read("", text);
            return false;
        } catch (InputException problem) {
            return String.valueOf(problem.getMessage()).contains(SyntaxErrors.ENDS_EARLY);
        }
    }

    private List<Statement> read() {
        LogicLexer lexer = new LogicLexer(CharStreams.fromString(text));
        lexer.latex = LATEX.matcher(text).find();
        CommonTokenStream tokens = new CommonTokenStream(lexer);
        tokens.fill();
        LogicParser parser = new LogicParser(tokens);
        // This mode takes the first choice wherever the grammar allows several, in time linear in the text.
        parser.getInterpreter().setPredictionMode(PredictionMode.SLL);
        SyntaxErrors errors = new SyntaxErrors(this::spotOf);
        errors.watch(parser, tokens.getTokens());
        List<Statement> statements = new ArrayList<>();
        for (LogicParser.StatementContext statement : parser.script().statement()) {
            int first = statement.getStart().getTokenIndex();
            if (first > 0) {
                errors.requireBreak(tokens.get(first - 1), statement.getStart());
            }
            statements.add(statement(statement));
        }
        return statements;
    }

    private SourceLocation spotOf(Token token) {
        return new SourceLocation(
                source,
                text,
                token.getType() == Token.EOF
                        ? text.stripTrailing()
                                .codePointCount(0, text.stripTrailing().length())
                        : token.getStartIndex());
    }

    private Statement statement(LogicParser.StatementContext statement) {
        LogicParser.DefinitionContext definition = statement.definition();
        List<Term> head = new ArrayList<>();
        if (definition != null) {
            head.add(bare(definition.name));
            definition.parameters.forEach(parameter -> head.add(bare(parameter)));
        }
        return new Statement(
                head,
                formula(definition != null ? definition.formula() : statement.formula()),
                spotOf(statement.getStart()));
    }

    private Formula formula(LogicParser.FormulaContext formula) {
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
            return formula(bracketed.formula());
        }
        if (unary instanceof LogicParser.TruthContext truth) {
            return new Formula.Truth(truth.value.getType() == LogicLexer.TRUE);
        }
        LogicParser.AtomContext atom = (LogicParser.AtomContext) unary;
        return atom.relation == null
                ? new Formula.Predicate(term(atom.left))
                : new Formula.Comparison(
                        term(atom.left),
                        Formula.Relation.valueOf(LogicLexer.VOCABULARY.getSymbolicName(atom.relation.getType())),
                        term(atom.right));
    }

    private Formula quantified(LogicParser.QuantifiedContext quantified) {
        Formula formula = formula(quantified.formula());
        List<LogicParser.BinderContext> binders = quantified.binder();
        for (int index = binders.size() - 1; index >= 0; index--) {
            LogicParser.BinderContext binder = binders.get(index);
            Term variable = bare(binder.NAME().getSymbol());
            Term range = binder.range == null ? null : term(binder.range);
            if (!variable.word().matches("[PM].*") || Vocabulary.knows(variable.word())) {
                throw variable.spot()
                        .error("A variable must come here. Its name begins with P for a position, or M for a move.");
            }
            if (range != null
                    && (!variable.word().startsWith("M")
                            || !range.word().equals("Moves")
                            || range.arguments().size() != 1)) {
                throw range.spot().error("Only a move takes a range, as in 'exists M in Moves(P)'.");
            }
            formula = new Formula.Quantified(
                    quantified.kind.getType() == LogicLexer.FORALL,
                    variable,
                    range == null ? null : range.arguments().get(0),
                    formula);
        }
        return quantified.kind.getType() == LogicLexer.NONE ? new Formula.Not(formula) : formula;
    }

    private Term term(LogicParser.TermContext term) {
        return new Term(
                bare(term.word).word(), term.term().stream().map(this::term).toList(), spotOf(term.word));
    }

    /** However a subscript is written, it is just more of the name. */
    private Term bare(Token word) {
        String plain =
                Normalizer.normalize(word.getText(), Normalizer.Form.NFKC).replace('\u2032', '\'');
        return new Term(DECORATION.matcher(plain).replaceAll(""), List.of(), spotOf(word));
    }
}
