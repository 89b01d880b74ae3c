package dev.inarow.report;

import com.fasterxml.jackson.core.JsonGenerator;
import dev.inarow.logic.Reason;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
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
            if (reason.isChosen()) {
                chosen.add(reason);
                addChosen(reason.then(), chosen);
            }
        }
    }

    boolean branches() {
        return roots.stream()
                .anyMatch(root -> !root.isChosen() || root.isCut() || new ReasonTree(root.then()).branches());
    }

    /** A name that several quantifiers use gets a prime for each repeat. */
    void writeChosen(JsonGenerator json) throws IOException {
        Set<String> names = new HashSet<>();
        json.writeStartObject();
        for (Reason reason : chosen()) {
            String name = reason.variable();
            while (!names.add(name)) {
                name += "'";
            }
            json.writeStringField(name, reason.value().orElse(null));
        }
        json.writeEndObject();
    }

    void writeStrategy(JsonGenerator json) throws IOException {
        json.writeStartArray();
        for (Reason reason : roots) {
            json.writeStartObject();
            json.writeStringField("variable", reason.variable());
            json.writeStringField("value", reason.value().orElse(null));
            json.writeBooleanField("chosen", reason.isChosen());
            json.writeBooleanField("cut", reason.isCut());
            json.writeFieldName("then");
            new ReasonTree(reason.then()).writeStrategy(json);
            json.writeEndObject();
        }
        json.writeEndArray();
    }

    String describeChosen() {
        // The terms of a series often have the same witness.
        return roots.stream()
                .filter(Reason::isChosen)
                .map(root -> new ReasonTree(List.of(root))
                        .chosen().stream().map(Reason::toString).collect(Collectors.joining(", ")))
                .distinct()
                .collect(Collectors.joining(", "));
    }

    /** Draws each chosen position, and where each run of chosen moves ends. */
    String drawChosen(Palette palette) {
        return chosen().stream()
                .filter(reason -> reason.isPosition()
                        || (reason.isMove()
                                && reason.then().stream().noneMatch(next -> next.isChosen() && next.isMove())))
                .map(reason -> (reason.isPosition() ? reason.variable() : "After " + reason) + ":\n"
                        + BoardPicture.draw(reason.position(), palette, Map.of()))
                .distinct()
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
            text.append(indent).append(first.isChosen() ? "" : "if ").append(first);
            Reason last = first;
            while (last.then().size() == 1 && last.then().get(0).isChosen() && !last.isCut()) {
                text.append(last.isChosen() ? ", " : " then ");
                last = last.then().get(0);
                text.append(last);
            }
            boolean ended = last.position().isOver() && (last.isMove() || last.isPosition());
            text.append(
                            ended
                                    ? "  ("
                                            + EntryReport.outcome(
                                                    last.position().status()) + ")"
                                    : last.isCut() ? " ..." : "")
                    .append('\n');
            draw(last.then(), indent + "  ", text);
        }
    }
}
