package dev.inarow.internal.spark;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.io.BufferedReader;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;
import org.apache.parquet.example.data.Group;
import org.apache.parquet.example.data.simple.SimpleGroup;
import org.apache.parquet.hadoop.ParquetFileWriter;
import org.apache.parquet.hadoop.ParquetWriter;
import org.apache.parquet.hadoop.example.ExampleParquetWriter;
import org.apache.parquet.hadoop.metadata.CompressionCodecName;
import org.apache.parquet.io.LocalOutputFile;
import org.apache.parquet.schema.LogicalTypeAnnotation;
import org.apache.parquet.schema.MessageType;
import org.apache.parquet.schema.PrimitiveType.PrimitiveTypeName;
import org.apache.parquet.schema.Types;

/** Streams a table of words into one Parquet file on this machine, in the same order and with a string column for each. */
final class ParquetTable {
    private static final long ROW_GROUP_BYTES = 32L << 20;

    private ParquetTable() {}

    static void copy(Path csv, Path parquet) throws IOException {
        try (BufferedReader in = Files.newBufferedReader(csv, US_ASCII)) {
            MessageType schema = schemaOf(Objects.requireNonNull(in.readLine()).split(",", -1));
            try (ParquetWriter<Group> out = ExampleParquetWriter.builder(new LocalOutputFile(parquet))
                    .withType(schema)
                    .withWriteMode(ParquetFileWriter.Mode.OVERWRITE)
                    .withRowGroupSize(ROW_GROUP_BYTES)
                    .withCompressionCodec(CompressionCodecName.ZSTD)
                    .build()) {
                for (String line = in.readLine(); line != null; line = in.readLine()) {
                    out.write(rowOf(schema, line.split(",", -1)));
                }
            }
        }
    }

    private static MessageType schemaOf(String[] names) {
        Types.MessageTypeBuilder schema = Types.buildMessage();
        for (String name : names) {
            schema.required(PrimitiveTypeName.BINARY)
                    .as(LogicalTypeAnnotation.stringType())
                    .named(name);
        }
        return schema.named("positions");
    }

    private static Group rowOf(MessageType schema, String[] values) {
        Group row = new SimpleGroup(schema);
        for (int column = 0; column < values.length; column++) {
            row.add(column, values[column]);
        }
        return row;
    }
}
