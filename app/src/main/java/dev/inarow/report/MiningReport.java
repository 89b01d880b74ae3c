package dev.inarow.report;

import com.fasterxml.jackson.core.JsonGenerator;
import dev.inarow.game.Game;
import dev.inarow.mining.ClassProfile;
import dev.inarow.mining.ConfusionMatrix;
import dev.inarow.mining.DecisionRule;
import dev.inarow.mining.Miner;
import dev.inarow.mining.MiningResult;
import java.io.IOException;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.function.ToDoubleFunction;

/** What mining a table found. */
public record MiningReport(MiningResult result, boolean full) implements Report {
    @Override
    public String text(Palette palette) {
        return result.text(full, palette::faint);
    }

    @Override
    public void writeFields(JsonGenerator json) throws IOException {
        json.writeNumberField("rows", result.rows());
        writeNumbers(json, "classes", result.classes());
        json.writeStringField("game", result.game().map(Game::spec).orElse(null));
        json.writeStringField("learner", result.learner().toString());
        writeEvaluation(json);
        json.writeStringField("root", result.root().orElse(null));
        writeNumbers(json, "gain", result.gains());
        writeRules(json, result.rules());
        if (result.learner() == Miner.Learner.ESX && result.profile().isPresent()) {
            writeProfile(json, result.profile().get());
        }
        writeStrings(json, "warnings", result.warnings());
        json.writeBooleanField("complete", result.isComplete());
        Json.writeSeconds(json, result.elapsed());
    }

    private void writeEvaluation(JsonGenerator json) throws IOException {
        ConfusionMatrix test = result.test();
        Collection<String> classes = result.classes().keySet();
        writeNumber(json, "accuracy", test.accuracy());
        if (test.rows() > 0) {
            Json.writeInterval(json, "accuracy", test.accuracyLow(), test.accuracyHigh());
        } else {
            json.writeNullField("accuracyInterval");
        }
        writeNumber(json, "trainAccuracy", result.training().accuracy());
        writeNumber(json, "baseline", result.baseline().accuracy());
        writeNumber(json, "testRows", test.rows());
        json.writeObjectFieldStart("confusion");
        for (String actual : classes) {
            writeNumbers(json, actual, classes, predicted -> test.count(actual, predicted));
        }
        json.writeEndObject();
        writeNumbers(json, "precision", classes, test::precision);
        writeNumbers(json, "recall", classes, test::recall);
    }

    private static void writeRules(JsonGenerator json, List<DecisionRule> rules) throws IOException {
        if (rules.isEmpty()) {
            return;
        }
        json.writeArrayFieldStart("rules");
        for (DecisionRule rule : rules) {
            json.writeStartObject();
            writeStrings(json, "if", rule.conditions());
            json.writeStringField("then", rule.conclusion());
            writeNumber(json, "rows", rule.rows());
            writeNumber(json, "wrong", rule.wrong());
            json.writeEndObject();
        }
        json.writeEndArray();
    }

    private static void writeProfile(JsonGenerator json, ClassProfile profile) throws IOException {
        writeNumber(json, "domainResemblance", profile.domainResemblance());
        writeNumbers(json, "resemblance", profile.resemblances());
        json.writeArrayFieldStart("values");
        for (ClassProfile.Entry entry : profile.values()) {
            json.writeStartObject();
            json.writeStringField("class", entry.className());
            json.writeStringField("column", entry.column());
            json.writeStringField("value", entry.value());
            writeNumber(json, "rows", entry.rows());
            writeNumber(json, "predictability", entry.predictability());
            writeNumber(json, "predictiveness", entry.predictiveness());
            writeNumber(json, "domainPredictability", entry.domainPredictability());
            json.writeBooleanField("commonest", entry.isCommonest());
            writeStrings(json, "verdicts", entry.verdicts());
            json.writeEndObject();
        }
        json.writeEndArray();
        writeNumbers(json, "typicality", profile.typicalities());
    }

    private static <K> void writeNumbers(JsonGenerator json, String field, Map<K, Double> numbers) throws IOException {
        writeNumbers(json, field, numbers.keySet(), key -> numbers.getOrDefault(key, Double.NaN));
    }

    private static <K> void writeNumbers(
            JsonGenerator json, String field, Collection<K> keys, ToDoubleFunction<K> number) throws IOException {
        json.writeObjectFieldStart(field);
        for (K key : keys) {
            writeNumber(json, String.valueOf(key), number.applyAsDouble(key));
        }
        json.writeEndObject();
    }

    /** A whole number has no point, and one that is not defined is null. */
    private static void writeNumber(JsonGenerator json, String field, double number) throws IOException {
        if (Double.isNaN(number)) {
            json.writeNullField(field);
        } else if (number == (long) number) {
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
