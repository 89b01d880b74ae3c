package dev.inarow.internal.logic.syntax;

import java.util.stream.Collectors;

/** Writes a formula so that it reads back the same, with brackets that leave no doubt about scope or precedence. */
public enum Printer {
    UNICODE,
    LATEX;

    public String print(Formula formula) {
        StringBuilder out = new StringBuilder();
        write(formula, true, out);
        return out.toString();
    }

    public String print(Term term) {
        String word = term.word();
        if (this == LATEX && term.isBare() && word.matches("([PM][A-Za-z0-9]+|[A-Z][0-9]+)'*")) {
            word = word.replaceFirst("(.)([^']+)", "$1_{$2}");
        } else if (this == LATEX && word.length() > 1 && !word.matches("[0-9]+|[PM]'+")) {
            word = "\\text{" + word + "}";
        }
        return term.isBare()
                ? word
                : term.arguments().stream().map(this::print).collect(Collectors.joining(", ", word + "(", ")"));
    }

    String print(Binder binder) {
        Term range = binder.range();
        return (binder.universal() ? choose("\u2200", "\\forall ") : choose("\u2203", "\\exists "))
                + print(binder.variable())
                + (range == null ? "" : choose(" \u2208 ", " \\in ") + print(range));
    }

    private String choose(String symbol, String latex) {
        return this == LATEX ? latex : symbol;
    }

    /** {@code last} says that nothing follows within the same brackets, which a quantifier's scope would swallow. */
    private void write(Formula formula, boolean last, StringBuilder out) {
        if (formula instanceof Formula.Truth truth) {
            out.append(truth.value() ? choose("true", "\\top") : choose("false", "\\bot"));
        } else if (formula instanceof Formula.Predicate predicate) {
            out.append(print(predicate.term()));
        } else if (formula instanceof Formula.Call call) {
            out.append(print(call.term()));
        } else if (formula instanceof Formula.Comparison comparison) {
            Formula.Relation relation = comparison.relation();
            out.append(print(comparison.left()) + " " + choose(relation.symbol, relation.latex) + " "
                    + print(comparison.right()));
        } else if (formula instanceof Formula.Not not) {
            out.append(choose("\u00AC", "\\neg "));
            writeOperand(not.operand(), last, not.operand() instanceof Formula.Comparison, out);
        } else if (formula instanceof Formula.Joined joined) {
            for (int index = 0; index < joined.operands().size(); index++) {
                out.append(index == 0 ? "" : " " + choose(joined.connective().symbol, joined.connective().latex) + " ");
                writeOperand(
                        joined.operands().get(index),
                        last && index == joined.operands().size() - 1,
                        false,
                        out);
            }
        } else if (formula instanceof Formula.Quantified quantified) {
            out.append(print(quantified.binder())).append(choose(" ", " \\; "));
            writeOperand(quantified.body(), true, false, out);
        }
    }

    private void writeOperand(Formula operand, boolean last, boolean bracketAnyway, StringBuilder out) {
        boolean bracketed =
                bracketAnyway || operand instanceof Formula.Joined || (operand instanceof Formula.Quantified && !last);
        out.append(bracketed ? "(" : "");
        write(operand, last || bracketed, out);
        out.append(bracketed ? ")" : "");
    }
}
