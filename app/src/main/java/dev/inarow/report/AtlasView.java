package dev.inarow.report;

import com.fasterxml.jackson.core.JsonGenerator;
import dev.inarow.atlas.Atlas;
import dev.inarow.atlas.AtlasChart;
import dev.inarow.atlas.AtlasEntry;
import java.io.IOException;
import java.util.List;

/** The atlas, and the grids in which a page lays it out. */
public final class AtlasView implements Fields {
    @Override
    public void writeFields(JsonGenerator json) throws IOException {
        json.writeArrayFieldStart("entries");
        for (AtlasEntry entry : Atlas.entries()) {
            new EntryReport(entry).writeObject(json);
        }
        json.writeEndArray();
        json.writeArrayFieldStart("grids");
        for (AtlasChart chart : Atlas.charts()) {
            json.writeStartObject();
            json.writeStringField("title", chart.title());
            writeNumbers(json, "columns", chart.columns());
            writeNumbers(json, "rows", chart.rows());
            json.writeArrayFieldStart("specs");
            for (int row : chart.rows()) {
                json.writeStartArray();
                for (int column : chart.columns()) {
                    json.writeString(chart.at(column, row)
                            .map(entry -> entry.game().spec())
                            .orElse(null));
                }
                json.writeEndArray();
            }
            json.writeEndArray();
            json.writeEndObject();
        }
        json.writeEndArray();
    }

    private static void writeNumbers(JsonGenerator json, String field, List<Integer> numbers) throws IOException {
        json.writeFieldName(field);
        json.writeArray(numbers.stream().mapToInt(Integer::intValue).toArray(), 0, numbers.size());
    }
}
