package dev.inarow.report;

import com.fasterxml.jackson.core.JsonGenerator;
import dev.inarow.internal.logic.evaluation.Reason;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** Shows the reasons for a statement's value: the values chosen before any branching, and the strategy after. */
record ReasonTree(List<Reason> roots) {
    /** Lists the values that are chosen whatever the other side does: the witness, or the counterexample. */
    List<Reason> chosen() {
        List<Reason> chosen = new ArrayList<>();
        addChosen(roots, chosen);
        return chosen;
    }

    private static void addChosen(List<Reason> reasons, List<Reason> chosen) {
        for (Reason reason : reasons) {
            if (reason.chosen()) {
                chosen.add(reason);
                addChosen(reason.then(), chosen);
            }
        }
    }

    boolean branches() {
        return roots.stream().anyMatch(root -> !root.chosen() || root.cut() || new ReasonTree(root.then()).branches());
    }

    /** A name that several quantifiers use gets a prime for each repeat. */
    void writeChosen(JsonGenerator json) throws IOException {
        List<String> names = new ArrayList<>();
        json.writeStartObject();
        for (Reason reason : chosen()) {
            String name = reason.variable();
            while (names.contains(name)) {
                name += "'";
            }
            names.add(name);
            json.writeStringField(name, reason.value());
        }
        json.writeEndObject();
    }

    void writeStrategy(JsonGenerator json) throws IOException {
        json.writeStartArray();
        for (Reason reason : roots) {
            json.writeStartObject();
            json.writeStringField("variable", reason.variable());
            json.writeStringField("value", reason.value());
            json.writeBooleanField("chosen", reason.chosen());
            json.writeBooleanField("cut", reason.cut());
            json.writeFieldName("then");
            new ReasonTree(reason.then()).writeStrategy(json);
            json.writeEndObject();
        }
        json.writeEndArray();
    }

    String describeChosen() {
        return chosen().stream().map(ReasonTree::binding).collect(Collectors.joining(", "));
    }

    private static String binding(Reason reason) {
        String value = reason.value() == null
                ? "no move (the game is over)"
                : reason.value().isEmpty() ? "the start" : reason.value();
        return reason.variable() + " = " + value;
    }

    /** Draws each chosen position, and where each run of chosen moves ends. */
    String drawChosen(Palette palette) {
        return chosen().stream()
                .filter(reason -> reason.isPosition()
                        || reason.then().stream().noneMatch(next -> next.chosen() && !next.isPosition()))
                .map(reason -> (reason.isPosition() ? reason.variable() : "After " + binding(reason)) + ":\n"
                        + BoardPicture.draw(reason.position(), palette, Map.of()))
                .collect(Collectors.joining());
    }

    String drawStrategy() {
        StringBuilder text = new StringBuilder();
        draw(roots, "  ", text);
        boolean cut = text.indexOf("...") >= 0;
        return "The strategy" + (cut ? " begins (--tree N shows more)" : "") + ":\n" + text;
    }

    private static void draw(List<Reason> reasons, String indent, StringBuilder text) {
        for (Reason first : reasons) {
            text.append(indent).append(first.chosen() ? "" : "if ").append(binding(first));
            Reason last = first;
            while (last.then().size() == 1 && last.then().get(0).chosen() && !last.cut()) {
                text.append(last.chosen() ? ", " : " then ");
                last = last.then().get(0);
                text.append(binding(last));
            }
            boolean ended = last.position().isOver();
            text.append(ended ? "  (" + EntryReport.outcome(last.position().status()) + ")" : last.cut() ? " ..." : "")
                    .append('\n');
            draw(last.then(), indent + "  ", text);
        }
    }
}
