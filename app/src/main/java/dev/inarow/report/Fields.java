package dev.inarow.report;

import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;

/** An object of JSON. The names of its fields are a promise to scripts. */
public interface Fields {
    /** Writes the fields into an object that is already open. */
    void writeFields(JsonGenerator json) throws IOException;

    default void writeObject(JsonGenerator json) throws IOException {
        json.writeStartObject();
        writeFields(json);
        json.writeEndObject();
    }
}
