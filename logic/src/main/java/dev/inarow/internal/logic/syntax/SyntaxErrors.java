package dev.inarow.internal.logic.syntax;

import dev.inarow.internal.logic.grammar.LogicLexer;
import dev.inarow.internal.logic.grammar.LogicParser;
import dev.inarow.internal.text.Wording;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.function.Function;
import org.antlr.v4.runtime.BaseErrorListener;
import org.antlr.v4.runtime.ParserRuleContext;
import org.antlr.v4.runtime.RecognitionException;
import org.antlr.v4.runtime.Recognizer;
import org.antlr.v4.runtime.Token;
import org.antlr.v4.runtime.tree.ErrorNode;
import org.antlr.v4.runtime.tree.ParseTreeListener;
import org.antlr.v4.runtime.tree.TerminalNode;
import org.jspecify.annotations.Nullable;

/** Stops a parser at its first trouble, and says in plain words what that is. */
final class SyntaxErrors extends BaseErrorListener implements ParseTreeListener {
    static final String ENDS_EARLY = "The statement ends too early";
    static final String TOO_DEEP = "The formula is nested past the limit of " + FormulaReader.DEEPEST + ".";

    private final Function<Token, SourceLocation> spots;
    private List<Token> tokens = List.of();
    private int depth;

    SyntaxErrors(Function<Token, SourceLocation> spots) {
        this.spots = spots;
    }

    void watch(LogicParser parser, List<Token> all) {
        tokens = all;
        all.forEach(this::refuseStray);
        matchBrackets();
        parser.removeErrorListeners();
        parser.addErrorListener(this);
        parser.addParseListener(this);
    }

    private void refuseStray(Token token) {
        if (token.getType() == LogicLexer.ELLIPSIS) {
            throw spots.apply(token)
                    .error("An ellipsis cannot be evaluated. Write out every quantifier and move, as in"
                            + " 'exists M1 forall M2 exists M3 CrossesWins(ResultingPosition(P, M1, M2, M3))'.");
        }
        if (token.getText().equals("\uFFFD")) {
            throw spots.apply(token)
                    .error(
                            "This character did not arrive as UTF-8. Save the text as UTF-8, or write exists, forall, and, or, not.");
        }
        if (token.getType() == LogicLexer.STRAY || token.getType() == LogicLexer.COMMAND) {
            throw spots.apply(token).error(Wording.quote(token.getText()) + " has no meaning in a formula.");
        }
    }

    private void matchBrackets() {
        Deque<Token> open = new ArrayDeque<>();
        for (Token token : tokens) {
            char sign = signOf(token);
            if ("([{".indexOf(sign) >= 0) {
                open.push(token);
            } else if (")]}".indexOf(sign) >= 0
                    && (open.isEmpty() || "([{".indexOf(signOf(open.pop())) != ")]}".indexOf(sign))) {
                throw spots.apply(token).error("This '" + sign + "' closes no bracket of its kind.");
            }
            if (open.size() > FormulaReader.DEEPEST) {
                throw spots.apply(token).error(TOO_DEEP);
            }
        }
        if (!open.isEmpty()) {
            throw spots.apply(open.peek()).error(ENDS_EARLY + ": this bracket is never closed.");
        }
    }

    private static char signOf(Token token) {
        return token.getType() == LogicLexer.NAME
                ? ' '
                : token.getText().charAt(token.getText().length() - 1);
    }

    /** Two statements on one line are far more often one with a connective left out or misspelt. */
    void requireBreak(Token before, Token first) {
        if (before.getLine() == first.getLine()
                && !before.getText().equals(";")
                && !before.getText().equals(".")) {
            throw explain(
                    first,
                    "A connective is missing before " + Wording.quote(first.getText()) + ": and, or, -> or <->.");
        }
    }

    @Override
    public void syntaxError(
            Recognizer<?, ?> parser,
            Object offending,
            int line,
            int column,
            String message,
            @Nullable RecognitionException cause) {
        Token token = (Token) offending;
        String after = token.getTokenIndex() == 0
                ? "at the start"
                : "after " + Wording.quote(tokens.get(token.getTokenIndex() - 1).getText());
        throw explain(
                token,
                token.getType() == Token.EOF
                        ? ENDS_EARLY + ": something must come " + after + "."
                        : Wording.quote(token.getText()) + " cannot come " + after + ".");
    }

    /** A misspelt quantifier reads as a name, so the trouble shows only at its variable. */
    private RuntimeException explain(Token token, String problem) {
        Token before = tokens.get(Math.max(0, token.getTokenIndex() - 1));
        if (before.getType() == LogicLexer.NAME
                && before.getText().matches("[a-z]+")
                && token.getText().matches("[PM].*")) {
            return Vocabulary.unknown(new Term(before.getText(), List.of(), spots.apply(before)), List.of());
        }
        return spots.apply(token).error(problem);
    }

    @Override
    public void enterEveryRule(ParserRuleContext rule) {
        // The innermost statement is no level of nesting.
        if (rule.getRuleIndex() == LogicParser.RULE_unary && ++depth > FormulaReader.DEEPEST + 1) {
            throw spots.apply(rule.getStart()).error(TOO_DEEP);
        }
    }

    @Override
    public void exitEveryRule(ParserRuleContext rule) {
        depth -= rule.getRuleIndex() == LogicParser.RULE_unary ? 1 : 0;
    }

    @Override
    public void visitTerminal(TerminalNode node) {}

    @Override
    public void visitErrorNode(ErrorNode node) {}
}
