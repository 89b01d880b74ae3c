package dev.inarow.internal.logic.syntax;

import dev.inarow.internal.logic.grammar.LogicLexer;
import dev.inarow.internal.logic.grammar.LogicParser;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.antlr.v4.runtime.CommonToken;
import org.antlr.v4.runtime.Token;
import org.jspecify.annotations.Nullable;

/**
 * Cuts a text's tokens into statements before any is parsed, so that an error in one leaves the others alone. A line
 * begins a new statement if it opens with a label or a definition's head, or if it cannot continue the line before.
 */
final class StatementSplitter {
    /**
     * One statement's tokens.
     *
     * @param start the first token, which may be the label's
     * @param label with its brackets
     * @param defined the name that it defines
     */
    record Piece(
            Token start, @Nullable String label, @Nullable String defined, List<Token> tokens) {}

    /** A label as it is written, and the index of the token after it. */
    private record Label(String name, int end) {}

    private static final Pattern LIST_LABEL = Pattern.compile("[a-z]|[ivx]+|[0-9]+");
    private static final Token END = new CommonToken(Token.EOF, "");

    private final List<Token> tokens;
    private final Namespace earlier;

    /** For each name and label that this text has defined so far, whether it takes arguments. */
    private final Map<String, Boolean> takesArguments = new HashMap<>();

    private int at;

    private StatementSplitter(List<? extends Token> tokens, Namespace earlier) {
        this.tokens = new ArrayList<>(tokens);
        this.earlier = earlier;
    }

    static List<Piece> split(List<? extends Token> tokens, Namespace earlier) {
        StatementSplitter splitter = new StatementSplitter(tokens, earlier);
        List<Piece> pieces = new ArrayList<>();
        while (splitter.at < tokens.size()) {
            if (!splitter.skip(LogicLexer.SEMICOLON) && !splitter.skip(LogicLexer.STOP)) {
                pieces.add(splitter.nextPiece());
            }
        }
        return pieces;
    }

    private Token token(int index) {
        return index < tokens.size() ? tokens.get(index) : END;
    }

    private boolean is(int index, int type) {
        return token(index).getType() == type;
    }

    private boolean skip(int type) {
        boolean found = is(at, type);
        at += found ? 1 : 0;
        return found;
    }

    private boolean beginsLine(int index) {
        return index == 0 || token(index - 1).getLine() != token(index).getLine();
    }

    private Piece nextPiece() {
        int start = at;
        Label label = labelAt(at, true);
        if (label != null) {
            takesArguments.put(label.name(), false);
            at = label.end() + (is(label.end(), LogicLexer.COLON) || is(label.end(), LogicLexer.STOP) ? 1 : 0);
        }
        int first = at;
        int body = endOfHead(at);
        String defined = body > at ? Tokens.wordOf(token(at)) : null;
        if (defined != null) {
            takesArguments.put(defined, is(at + 1, LogicLexer.LEFT));
        }
        at = body;
        skipFormula(start);
        return new Piece(
                token(start), label == null ? null : label.name(), defined, List.copyOf(tokens.subList(first, at)));
    }

    private void skipFormula(int start) {
        int depth = 0;
        boolean complete = false;
        while (at < tokens.size() && !is(at, LogicLexer.SEMICOLON) && !(complete && is(at, LogicLexer.STOP))) {
            if (at > start && beginsLine(at) && beginsStatement(token(start), complete, depth)) {
                return;
            }
            Token token = token(at++);
            if (Tokens.isQuantifier(token)) {
                skipVariables();
                complete = false;
            } else {
                depth += Tokens.depthChange(token);
                boolean called = is(at, LogicLexer.LEFT) && isFunction(token);
                complete = (Tokens.canEndFormula(token) && !called)
                        || Tokens.isStray(token)
                        || token.getType() == LogicLexer.COLON;
            }
        }
    }

    /** Decides on the line that begins here. {@code complete} says that a formula could end just before it. */
    private boolean beginsStatement(Token start, boolean complete, int depth) {
        Token token = token(at);
        if (labelAt(at, complete) != null || endOfHead(at) > at) {
            return true;
        }
        // A statement that is wrong already keeps its indented lines, or they would be answered as if they were whole.
        boolean wrong = depth > 0 || Tokens.isStray(token) || !Tokens.canEndFormula(token(at - 1));
        boolean indented = token.getCharPositionInLine() > start.getCharPositionInLine();
        return complete && (Tokens.canBeginFormula(token) || Tokens.isStray(token)) && !(wrong && indented);
    }

    private boolean isFunction(Token token) {
        String name = Tokens.wordOf(token);
        if (Vocabulary.knows(name)) {
            return !Vocabulary.sampleOf(name).equals(name);
        }
        Definition definition = earlier.find(name);
        return takesArguments.getOrDefault(name, definition != null && !definition.parameters.isEmpty());
    }

    private @Nullable Label labelAt(int index, boolean statementIsDue) {
        Label bracketed = bracketedLabelAt(index, statementIsDue);
        return bracketed != null ? bracketed : listLabelAt(index, statementIsDue);
    }

    /** Finds {@code g)}, {@code 2.} or {@code iv:} at the start of a line, with a formula after it. */
    private @Nullable Label listLabelAt(int index, boolean statementIsDue) {
        String word = token(index).getText();
        boolean punctuated = is(index + 1, LogicLexer.STOP) || is(index + 1, LogicLexer.COLON);
        boolean marked = is(index + 1, LogicLexer.RIGHT) || (punctuated && statementIsDue);
        return marked
                        && beginsLine(index)
                        && LIST_LABEL.matcher(word).matches()
                        && !isKnown(word)
                        && Tokens.canBeginFormula(token(index + 2))
                        && !beginsLine(index + 2)
                ? new Label(Definition.labelFor(word), index + 2)
                : null;
    }

    /**
     * Finds {@code (g)}, or LaTeX's {@code \item[(g)]}. It is a label if a formula follows on its line, or else if it
     * cannot be a use of a name or label that is known.
     */
    private @Nullable Label bracketedLabelAt(int index, boolean statementIsDue) {
        int square = is(index, LogicLexer.LEFT_SQUARE) ? 1 : 0;
        int open = index + square;
        boolean oneWord = is(open, LogicLexer.LEFT) && Tokens.isWord(token(open + 1)) && is(open + 2, LogicLexer.RIGHT);
        int end = open + (oneWord ? 3 : 1) + square;
        if (!(oneWord || is(open, LogicLexer.LABEL)) || (square > 0 && !is(end - 1, LogicLexer.RIGHT_SQUARE))) {
            return null;
        }
        String word = Tokens.wordOf(token(oneWord ? open + 1 : open));
        Label label = new Label(oneWord ? Definition.labelFor(word) : word, end);
        Token next = token(end);
        if (!beginsLine(end) && (Tokens.canBeginFormula(next) || is(end, LogicLexer.COLON))) {
            return label;
        }
        boolean followed = end < tokens.size() && !is(end, LogicLexer.SEMICOLON) && !Tokens.isConnective(next);
        return statementIsDue && followed && !isKnown(word) && !isKnown(label.name()) ? label : null;
    }

    private boolean isKnown(String name) {
        return takesArguments.containsKey(name) || earlier.find(name) != null;
    }

    /** Returns the index after {@code Name(A, B) :=}, or the same index if no definition begins there. */
    private int endOfHead(int index) {
        if (!is(index, LogicLexer.NAME)) {
            return index;
        }
        int end = index + 1;
        if (is(end, LogicLexer.LEFT)) {
            do {
                end += 2;
            } while (is(end, LogicLexer.COMMA));
            end++;
        }
        return is(end, LogicLexer.DEFINE) ? end + 1 : index;
    }

    /** Passes over what a quantifier binds, since no statement ends there, and marks it for the parser. */
    private void skipVariables() {
        Token first = token(at);
        boolean more = true;
        while (more && (skip(LogicLexer.NAME) || skip(LogicLexer.CELL))) {
            if (skip(LogicLexer.IN)) {
                skipRange();
            }
            if (is(at, LogicLexer.COMMA) && isAnotherVariable(first, token(at + 1), token(at + 2))) {
                retype(LogicParser.NEXT_VARIABLE);
            } else {
                skip(
                        is(at, LogicLexer.STOP) || is(at, LogicLexer.COLON)
                                ? token(at).getType()
                                : LogicLexer.COMMA);
                more = skip(LogicLexer.ELLIPSIS);
                if (more) {
                    skip(LogicLexer.COMMA);
                }
            }
        }
    }

    private void skipRange() {
        if (!Tokens.wordOf(token(at)).equals(Binder.MOVES) || !is(at + 1, LogicLexer.LEFT)) {
            at += Tokens.isWord(token(at)) ? 1 : 0;
            return;
        }
        retype(LogicParser.MOVES);
        int depth = 0;
        do {
            depth += Tokens.depthChange(token(at++));
        } while (depth > 0 && at < tokens.size() && !(beginsLine(at) && beginsStatement(END, false, depth)));
    }

    private void retype(int type) {
        tokens.set(at, Tokens.retyped(token(at), type, token(at).getText()));
        at++;
    }

    /** A comma also ends the variables: {@code exists M1, M2} binds two, and {@code exists M, Over(P)} one. */
    private static boolean isAnotherVariable(Token first, Token next, Token after) {
        if (next.getText().matches("(?!Ply$)[PM].*") && Tokens.wordOf(first).matches("[PM].*")) {
            return true;
        }
        boolean hasRange = after.getType() == LogicLexer.IN;
        boolean bothShort =
                !Tokens.wordOf(first).matches("[PM].*") && Tokens.wordOf(next).matches("[A-Za-z][0-9]*'*");
        return Tokens.isWord(next) && (hasRange || (bothShort && !Tokens.isRelation(after)));
    }
}
