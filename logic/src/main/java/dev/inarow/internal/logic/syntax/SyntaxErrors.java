package dev.inarow.internal.logic.syntax;

import dev.inarow.input.InputException;
import dev.inarow.internal.logic.grammar.LogicLexer;
import dev.inarow.internal.logic.grammar.LogicParser;
import dev.inarow.internal.text.Wording;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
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

    private static final int MAX_WORD_LENGTH = 200;

    private final SourceText text;
    private final ReadingMeter meter;
    private int depth;

    SyntaxErrors(SourceText text, ReadingMeter meter) {
        this.text = text;
        this.meter = meter;
    }

    /** Refuses stray characters and unmatched brackets, of which a parser would only see the effects. */
    void checkTokens(List<Token> tokens) {
        tokens.forEach(this::refuseStray);
        matchBrackets(tokens);
    }

    void watch(LogicParser parser) {
        parser.removeErrorListeners();
        parser.addErrorListener(this);
        parser.addParseListener(this);
    }

    private void refuseStray(Token token) {
        if (token.getText().equals("\uFFFD")) {
            throw text.locationOf(token)
                    .error(
                            "This character did not arrive as UTF-8. Save the text as UTF-8, or write exists, forall, and, or, not.");
        }
        if (Tokens.isWord(token) && token.getText().length() > MAX_WORD_LENGTH) {
            throw text.locationOf(token).error("A name may have up to " + MAX_WORD_LENGTH + " characters.");
        }
        if (Tokens.isStray(token)) {
            throw text.locationOf(token).error(Wording.quote(token.getText()) + " has no meaning in a formula.");
        }
    }

    private void matchBrackets(List<Token> tokens) {
        Deque<Token> open = new ArrayDeque<>();
        for (Token token : tokens) {
            char sign = signOf(token);
            if ("([{".indexOf(sign) >= 0) {
                open.push(token);
            } else if (")]}".indexOf(sign) >= 0
                    && (open.isEmpty() || "([{".indexOf(signOf(open.pop())) != ")]}".indexOf(sign))) {
                throw text.locationOf(token).error("This '" + sign + "' closes no bracket of its kind.");
            }
            if (open.size() > SizeLimit.MAX_DEPTH) {
                throw text.locationOf(token).error(SizeLimit.TOO_DEEP);
            }
        }
        if (!open.isEmpty()) {
            throw text.locationOf(open.peek()).error(ENDS_EARLY + ": this bracket is never closed.");
        }
    }

    private static char signOf(Token token) {
        return Tokens.depthChange(token) == 0
                ? ' '
                : token.getText().charAt(token.getText().length() - 1);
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
        if (token.getTokenIndex() == 0) {
            throw text.locationOf(token).error(Wording.quote(token.getText()) + " cannot come at the start.");
        }
        throw explain(((LogicParser) parser).getTokenStream().get(token.getTokenIndex() - 1), token);
    }

    private InputException explain(Token before, Token token) {
        SourceLocation location = text.locationOf(token);
        String after = "after " + Wording.quote(before.getText());
        if (token.getType() == Token.EOF) {
            return location.error(ENDS_EARLY + ": something must come " + after + ".");
        }
        // A misspelt quantifier reads as a name, so the trouble shows only at its variable.
        if (before.getType() == LogicLexer.NAME
                && before.getText().matches("[a-z]+")
                && token.getText().matches("[PM].*")) {
            return Vocabulary.unknown(new Term(before.getText(), List.of(), text.locationOf(before)), List.of());
        }
        if (token.getType() == LogicLexer.ELLIPSIS || before.getType() == LogicLexer.ELLIPSIS) {
            return location.error("The ellipsis has no reading here. It may stand as in 'exists M1 ... exists M5',"
                    + " 'A or ... or B' and 'CrossesWins(...)'.");
        }
        String found = Wording.quote(token.getText());
        return location.error(
                Tokens.canEndFormula(before) && Tokens.canBeginFormula(token)
                        ? "A connective is missing before " + found + ": and, or, -> or <->."
                        : found + " cannot come " + after + ".");
    }

    @Override
    public void enterEveryRule(ParserRuleContext rule) {
        meter.countStep();
        // The innermost statement is no level of nesting.
        if (rule.getRuleIndex() == LogicParser.RULE_unary && ++depth > SizeLimit.MAX_DEPTH + 1) {
            throw text.locationOf(rule.getStart()).error(SizeLimit.TOO_DEEP);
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
