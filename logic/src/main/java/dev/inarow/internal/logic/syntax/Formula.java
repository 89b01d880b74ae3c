package dev.inarow.internal.logic.syntax;

import java.util.List;

/** A statement as a tree. */
public sealed interface Formula {
    enum Connective {
        AND("\u2227", "\\land"),
        OR("\u2228", "\\lor"),
        IMPLIES("\u2192", "\\rightarrow"),
        IFF("\u2194", "\\leftrightarrow");

        final String symbol;
        final String latex;

        Connective(String symbol, String latex) {
            this.symbol = symbol;
            this.latex = latex;
        }
    }

    enum Relation {
        EQUAL("=", "="),
        UNEQUAL("\u2260", "\\neq"),
        LESS("<", "<"),
        AT_MOST("\u2264", "\\leq"),
        GREATER(">", ">"),
        AT_LEAST("\u2265", "\\geq"),
        IN("\u2208", "\\in");

        final String symbol;
        final String latex;

        Relation(String symbol, String latex) {
            this.symbol = symbol;
            this.latex = latex;
        }
    }

    record Truth(boolean value) implements Formula {}

    record Predicate(Term term) implements Formula {}

    record Comparison(Term left, Relation relation, Term right) implements Formula {}

    record Not(Formula operand) implements Formula {}

    /** "And" and "or" take any number of operands, the others two. */
    record Joined(Connective connective, List<Formula> operands) implements Formula {}

    record Quantified(Binder binder, Formula body) implements Formula {}

    /** A use of a recursive definition, which cannot be written out. */
    record Call(Term term, Definition definition) implements Formula {}
}
