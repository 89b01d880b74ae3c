package dev.inarow.report;

import com.fasterxml.jackson.core.JsonGenerator;
import dev.inarow.logic.Statement;
import java.io.IOException;

/** Holds the place of a bad statement among the answers to a file. The text leaves the error to standard error. */
public record RefusedStatement(Statement statement, String error) implements Report {
    @Override
    public void writeFields(JsonGenerator json) throws IOException {
        AnswerReport.writeLabel(json, statement);
        json.writeStringField("error", error);
    }

    @Override
    public String text(Palette palette) {
        return AnswerReport.labelLine(statement) + "Not answered: the statement has an error.";
    }
}
