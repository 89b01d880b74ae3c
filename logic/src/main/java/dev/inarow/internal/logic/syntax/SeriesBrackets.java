package dev.inarow.internal.logic.syntax;

import dev.inarow.internal.logic.grammar.LogicLexer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.antlr.v4.runtime.Token;

/**
 * Puts brackets round the terms of a series such as {@code exists M1 A or ... or exists M1 ... exists M5 A}. A
 * quantifier's scope runs as far right as it can, so without them the first term would swallow the rest. A term is
 * known by its opening: it begins as the last one does, up to the first variable.
 */
final class SeriesBrackets {
    private static final int MAX_SERIES = 100;

    private final List<Token> tokens;
    private final ReadingMeter meter;

    /** How many brackets lie around each token. A bracket is outside itself. */
    private final int[] depths;

    /** For each term's first token, the index after its last. */
    private final Map<Integer, Integer> ends = new HashMap<>();

    private SeriesBrackets(List<Token> tokens, ReadingMeter meter) {
        this.meter = meter;
        this.tokens = tokens;
        depths = new int[tokens.size()];
        int depth = 0;
        for (int index = 0; index < depths.length; index++) {
            int change = Tokens.depthChange(tokens.get(index));
            depths[index] = Math.min(depth, depth + change);
            depth += change;
        }
    }

    static List<Token> insert(List<Token> tokens, SourceText text, ReadingMeter meter) {
        SeriesBrackets brackets = new SeriesBrackets(tokens, meter);
        int series = 0;
        for (int index = 0; index < tokens.size(); index++) {
            if (brackets.isSeries(index)) {
                if (++series > MAX_SERIES) {
                    throw text.locationOf(tokens.get(index)).error("A statement may have " + MAX_SERIES + " series.");
                }
                brackets.findTerms(index);
            }
        }
        return brackets.bracketed();
    }

    private int type(int index) {
        return index >= 0 && index < tokens.size() ? tokens.get(index).getType() : Token.EOF;
    }

    private boolean isSeries(int index) {
        int connective = type(index - 1);
        return type(index) == LogicLexer.ELLIPSIS
                && type(index + 1) == connective
                && (connective == LogicLexer.AND || connective == LogicLexer.OR);
    }

    private void findTerms(int ellipsis) {
        int depth = depths[ellipsis];
        int connective = type(ellipsis - 1);
        List<Token> opening = openingAt(ellipsis + 2, depth, connective);
        int connectivesInTerm = -1;
        int connectives = 0;
        int end = ellipsis - 1;
        for (int index = end - 1; index >= 0 && depths[index] >= depth; index--) {
            if (depths[index] > depth) {
                continue;
            }
            if (isSeries(index)) {
                break;
            }
            connectives += Tokens.isConnective(tokens.get(index)) ? 1 : 0;
            if (opensAt(index, opening)) {
                ends.putIfAbsent(index, end);
                connectivesInTerm = connectivesInTerm < 0 ? connectives : connectivesInTerm;
                end = index - 1;
                if (type(end) != connective) {
                    break;
                }
            }
        }
        end = ellipsis + 1;
        while (connectivesInTerm >= 0 && type(end) == connective && opensAt(end + 1, opening)) {
            int start = end + 1;
            end = endOfTerm(start, depth, connectivesInTerm);
            ends.putIfAbsent(start, end);
        }
    }

    /** Returns a term's tokens up to its first variable, or none if it has no quantifier outside brackets. */
    private List<Token> openingAt(int start, int depth, int connective) {
        for (int index = start; index + 1 < tokens.size() && depths[index] >= depth; index++) {
            if (depths[index] == depth && type(index) == connective) {
                break;
            }
            if (depths[index] == depth && Tokens.isQuantifier(tokens.get(index))) {
                return tokens.subList(start, index + 2);
            }
        }
        return List.of();
    }

    private boolean opensAt(int start, List<Token> opening) {
        for (int offset = 0; offset < opening.size(); offset++) {
            meter.countStep();
            Token wanted = opening.get(offset);
            boolean same = (Tokens.isWord(wanted) && start + offset < tokens.size())
                    ? Tokens.wordOf(wanted).equals(Tokens.wordOf(tokens.get(start + offset)))
                    : wanted.getType() == type(start + offset);
            if (!same) {
                return false;
            }
        }
        return !opening.isEmpty();
    }

    /** A later term has as many connectives of its own as the one before the ellipsis. */
    private int endOfTerm(int start, int depth, int connectives) {
        int left = connectives;
        int index = start;
        for (; index < tokens.size() && depths[index] >= depth; index++) {
            if (depths[index] == depth && Tokens.isConnective(tokens.get(index)) && left-- == 0) {
                break;
            }
        }
        return index;
    }

    private List<Token> bracketed() {
        int[] closing = new int[tokens.size() + 1];
        ends.values().forEach(end -> closing[end]++);
        List<Token> bracketed = new ArrayList<>();
        for (int index = 0; index < tokens.size(); index++) {
            Token token = tokens.get(index);
            if (ends.containsKey(index)) {
                bracketed.add(Tokens.retyped(token, LogicLexer.LEFT_SQUARE, "["));
            }
            bracketed.add(token);
            for (int count = 0; count < closing[index + 1]; count++) {
                bracketed.add(Tokens.retyped(token, LogicLexer.RIGHT_SQUARE, "]"));
            }
        }
        return bracketed;
    }
}
