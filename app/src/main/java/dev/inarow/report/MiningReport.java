package dev.inarow.report;

import com.fasterxml.jackson.core.JsonGenerator;
import dev.inarow.internal.mining.analysis.Boards;
import dev.inarow.internal.mining.analysis.ClassifierKind;
import dev.inarow.internal.mining.analysis.Confusion;
import dev.inarow.internal.mining.analysis.Examples;
import dev.inarow.internal.mining.analysis.Findings;
import dev.inarow.internal.mining.analysis.Gain;
import dev.inarow.internal.mining.analysis.Profile;
import dev.inarow.internal.mining.analysis.Rule;
import dev.inarow.internal.mining.analysis.Trait;
import dev.inarow.internal.mining.analysis.Tree;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.function.IntToDoubleFunction;

/** What mining a table found. */
public record MiningReport(Findings findings, boolean full, Duration time) implements Report {
    @Override
    public String text(Palette palette) {
        return new MiningText(findings, full, palette).write();
    }

    @Override
    public void writeFields(JsonGenerator json) throws IOException {
        Examples examples = findings.examples();
        Boards boards = examples.boards();
        int[] counts = examples.target().counts();
        json.writeNumberField("rows", examples.size());
        writeByClass(json, "classes", label -> counts[label]);
        json.writeStringField("game", boards == null ? null : boards.game().spec());
        json.writeStringField("learner", findings.plan().learner().toString());
        writeEvaluation(json);
        json.writeStringField(
                "root",
                findings.tree()
                        .flatMap(Tree::question)
                        .map(question -> question.column().name())
                        .orElse(null));
        json.writeObjectFieldStart("gain");
        for (Gain gain : findings.worth()) {
            writeNumber(json, gain.column().name(), gain.bits());
        }
        json.writeEndObject();
        if (findings.tree().isPresent()) {
            writeRules(json, Rule.of(findings.tree().get(), examples.classes()));
        }
        if (findings.plan().learner() == ClassifierKind.ESX) {
            writeProfile(json, findings.profile());
        }
        writeStrings(json, "warnings", findings.warnings());
        Json.writeSeconds(json, time);
    }

    private void writeEvaluation(JsonGenerator json) throws IOException {
        Confusion test = findings.test();
        writeNumber(json, "accuracy", test.accuracy());
        Json.writeInterval(json, "accuracy", test.low(), test.high());
        writeNumber(json, "trainAccuracy", findings.training().accuracy());
        writeNumber(json, "baseline", findings.baseline().accuracy());
        json.writeNumberField("testRows", test.rows());
        json.writeObjectFieldStart("confusion");
        List<String> classes = findings.examples().classes();
        for (int label = 0; label < classes.size(); label++) {
            int actual = label;
            writeByClass(json, classes.get(actual), predicted -> test.count(actual, predicted));
        }
        json.writeEndObject();
        writeByClass(json, "precision", test::precision);
        writeByClass(json, "recall", test::recall);
    }

    private static void writeRules(JsonGenerator json, List<Rule> rules) throws IOException {
        json.writeArrayFieldStart("rules");
        for (Rule rule : rules) {
            json.writeStartObject();
            writeStrings(json, "if", rule.conditions());
            json.writeStringField("then", rule.conclusion());
            writeNumber(json, "rows", rule.rows());
            writeNumber(json, "wrong", rule.wrong());
            json.writeEndObject();
        }
        json.writeEndArray();
    }

    private void writeProfile(JsonGenerator json, Profile profile) throws IOException {
        writeNumber(json, "domainResemblance", profile.domainResemblance());
        writeByClass(json, "resemblance", label -> profile.classes().get(label).resemblance());
        json.writeArrayFieldStart("values");
        for (Profile.Portrait portrait : profile.classes()) {
            for (Trait trait : portrait.traits()) {
                json.writeStartObject();
                json.writeStringField("class", portrait.name());
                json.writeStringField("column", trait.column());
                json.writeStringField("value", trait.value());
                json.writeNumberField("rows", trait.rows());
                writeNumber(json, "predictability", trait.predictability());
                writeNumber(json, "predictiveness", trait.predictiveness());
                writeNumber(json, "domainPredictability", trait.domainPredictability());
                json.writeBooleanField("commonest", portrait.commonest().contains(trait));
                writeStrings(json, "verdicts", trait.verdicts(profile.threshold()));
                json.writeEndObject();
            }
        }
        json.writeEndArray();
        json.writeObjectFieldStart("typicality");
        List<Integer> lines = findings.examples().lines();
        for (int row = 0; row < lines.size(); row++) {
            writeNumber(
                    json, String.valueOf(lines.get(row)), profile.typicalities().get(row));
        }
        json.writeEndObject();
    }

    private void writeByClass(JsonGenerator json, String field, IntToDoubleFunction number) throws IOException {
        List<String> classes = findings.examples().classes();
        json.writeObjectFieldStart(field);
        for (int label = 0; label < classes.size(); label++) {
            writeNumber(json, classes.get(label), number.applyAsDouble(label));
        }
        json.writeEndObject();
    }

    /** A whole number has no point, and one that is not defined is null. */
    private static void writeNumber(JsonGenerator json, String field, double number) throws IOException {
        if (Double.isNaN(number)) {
            json.writeNullField(field);
        } else if (number == Math.rint(number)) {
            json.writeNumberField(field, (long) number);
        } else {
            json.writeNumberField(field, number);
        }
    }

    private static void writeStrings(JsonGenerator json, String field, List<String> strings) throws IOException {
        json.writeFieldName(field);
        json.writeArray(strings.toArray(String[]::new), 0, strings.size());
    }
}
