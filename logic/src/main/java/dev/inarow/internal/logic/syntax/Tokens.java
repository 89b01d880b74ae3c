package dev.inarow.internal.logic.syntax;

import dev.inarow.internal.logic.grammar.LogicLexer;
import java.text.Normalizer;
import java.util.regex.Pattern;
import org.antlr.v4.runtime.CommonToken;
import org.antlr.v4.runtime.Token;

/** What can be told of a token without parsing. */
final class Tokens {
    private static final Pattern DECORATION = Pattern.compile("\\\\[a-z]+ *\\{|[\\\\_{} ]");

    private Tokens() {}

    /** Returns a name without its typography: however a subscript is written, it is just more of the name. */
    static String wordOf(Token token) {
        if (token.getType() == LogicLexer.ELLIPSIS) {
            return Term.ELLIPSIS;
        }
        String plain = Normalizer.normalize(token.getText(), Normalizer.Form.NFKC)
                .replace('\u2032', '\'')
                .replace("\\ell", "l");
        return DECORATION.matcher(plain).replaceAll("");
    }

    static boolean isWord(Token token) {
        int type = token.getType();
        return type == LogicLexer.NAME || type == LogicLexer.CELL || type == LogicLexer.NUMBER;
    }

    static boolean isQuantifier(Token token) {
        int type = token.getType();
        return type == LogicLexer.EXISTS || type == LogicLexer.FORALL || type == LogicLexer.NONE;
    }

    static boolean isConnective(Token token) {
        int type = token.getType();
        return type == LogicLexer.AND || type == LogicLexer.OR || type == LogicLexer.IMPLIES || type == LogicLexer.IFF;
    }

    static boolean isRelation(Token token) {
        return switch (token.getType()) {
            case LogicLexer.EQUAL, LogicLexer.UNEQUAL, LogicLexer.LESS, LogicLexer.AT_MOST -> true;
            case LogicLexer.GREATER, LogicLexer.AT_LEAST -> true;
            default -> false;
        };
    }

    static boolean isStray(Token token) {
        return token.getType() == LogicLexer.STRAY || token.getType() == LogicLexer.COMMAND;
    }

    static boolean canBeginFormula(Token token) {
        return isAtomic(token) || isQuantifier(token) || token.getType() == LogicLexer.NOT || depthChange(token) > 0;
    }

    static boolean canEndFormula(Token token) {
        return isAtomic(token) || depthChange(token) < 0;
    }

    private static boolean isAtomic(Token token) {
        int type = token.getType();
        return isWord(token) || type == LogicLexer.TRUE || type == LogicLexer.FALSE || type == LogicLexer.LABEL;
    }

    /** Returns 1 for a bracket that opens, -1 for one that closes, and 0 for anything else. */
    static int depthChange(Token token) {
        return switch (token.getType()) {
            case LogicLexer.LEFT, LogicLexer.LEFT_SQUARE, LogicLexer.OPEN -> 1;
            case LogicLexer.RIGHT, LogicLexer.RIGHT_SQUARE, LogicLexer.CLOSE -> -1;
            default -> 0;
        };
    }

    /** Returns a token of another type at the same place. */
    static Token retyped(Token token, int type, String text) {
        CommonToken copy = new CommonToken(token);
        copy.setType(type);
        copy.setText(text);
        return copy;
    }
}
