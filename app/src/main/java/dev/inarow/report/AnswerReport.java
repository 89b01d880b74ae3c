package dev.inarow.report;

import com.fasterxml.jackson.core.JsonGenerator;
import dev.inarow.game.Position;
import dev.inarow.internal.logic.evaluation.Truth;
import dev.inarow.internal.logic.syntax.Formula;
import dev.inarow.internal.logic.syntax.Printer;
import dev.inarow.internal.text.Wording;
import dev.inarow.solve.Value;
import java.io.IOException;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The answer to a statement of logic.
 *
 * @param normal its negation normal form, if that was asked for; LaTeX is then of this form
 */
public record AnswerReport(
        Formula formula,
        @Nullable Formula normal,
        boolean latex,
        @Nullable Rival rival,
        Position given,
        Truth answer) implements Report {
    /** The formula that it was compared with, and the first one's value where they differ. */
    public record Rival(Formula formula, @Nullable Boolean firstHolds) {}

    @Override
    public void writeFields(JsonGenerator json) throws IOException {
        json.writeStringField("formula", Printer.UNICODE.print(formula));
        if (normal != null) {
            json.writeStringField("nnf", Printer.UNICODE.print(normal));
        }
        if (latex) {
            json.writeStringField("latex", typeset());
        }
        json.writeObjectField("holds", answer.holds());
        if (rival != null) {
            json.writeStringField("other", Printer.UNICODE.print(rival.formula()));
        }
        ReasonTree tree = new ReasonTree(answer.reasons());
        if (!tree.chosen().isEmpty()) {
            json.writeFieldName(isTrue() ? "witness" : "counterexample");
            tree.writeChosen(json);
            json.writeFieldName("reached");
            Json.writeCells(
                    json, tree.chosen().get(tree.chosen().size() - 1).position().moves());
        }
        if (tree.branches()) {
            json.writeFieldName("strategy");
            tree.writeStrategy(json);
        }
        Truth.Tally tally = answer.tally();
        if (tally != null) {
            json.writeObjectField("count", tally.complete() ? tally.holding() : null);
            json.writeObjectField("positions", tally.complete() ? tally.seen() : null);
        }
        json.writeBooleanField("complete", answer.isComplete());
        json.writeNumberField("nodes", answer.nodes());
        Json.writeSeconds(json, answer.time());
    }

    private boolean isTrue() {
        return Boolean.TRUE.equals(answer.holds());
    }

    private String typeset() {
        return Printer.LATEX.print(normal != null ? normal : formula);
    }

    @Override
    public String text(Palette palette) {
        Truth.Tally tally = answer.tally();
        return "Read as:  " + Printer.UNICODE.print(formula) + "\n"
                + (rival == null ? "" : "Against:  " + Printer.UNICODE.print(rival.formula()) + "\n")
                + (normal == null ? "" : "NNF:      " + Printer.UNICODE.print(normal) + "\n")
                + (latex ? "LaTeX:    " + typeset() + "\n" : "")
                + "\n" + (tally != null ? count(tally) : explanation(palette))
                + (answer.isComplete()
                        ? ""
                        : answer.outOfMemory()
                                ? "\nThe reachable positions do not fit in the memory allowed. Try a larger --memory."
                                : "\nThe budget ran out.")
                + (answer.metIllegalMove()
                        ? "\nA move was played where it is not legal. Every predicate is false of what that leads to."
                        : "");
    }

    private static String count(Truth.Tally tally) {
        return tally.complete()
                ? Words.format(
                        "It holds in %,d of the %s.",
                        tally.holding(), Wording.count(tally.seen(), "reachable position"))
                : Words.format(
                        "The count is unknown. It holds in %,d of the first %s.",
                        tally.holding(), Wording.count(tally.seen(), "position"));
    }

    private String explanation(Palette palette) {
        if (answer.holds() == null) {
            return "Unknown.";
        }
        ReasonTree tree = new ReasonTree(answer.reasons());
        String boards = tree.drawChosen(palette);
        if (boards.isEmpty() && rival == null && given.ply() > 0) {
            boards = "P:\n" + BoardPicture.draw(given, palette, Map.of());
        }
        return boards
                + (tree.branches() ? tree.drawStrategy() + "\n" : "")
                + palette.of(
                        isTrue() ? Value.WIN : Value.LOSS,
                        rival != null ? comparison(rival) : isTrue() ? "True." : "False.")
                + (tree.chosen().isEmpty()
                        ? ""
                        : (isTrue() ? " Witness: " : " Counterexample: ") + tree.describeChosen() + ".");
    }

    private String comparison(Rival other) {
        if (isTrue()) {
            return "Equivalent: they agree on every reachable position.";
        }
        Boolean first = other.firstHolds();
        return "Not equivalent"
                + (first == null ? "." : ": at P the first is " + first + " and the second " + !first + ".");
    }
}
