package dev.inarow.internal.dataset;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.inarow.internal.runtime.store.FileKind;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import java.util.zip.GZIPInputStream;
import java.util.zip.ZipException;

/** Tells a data set that inarow wrote, in any format, from a user's own table. The formats have no magic word of ours. */
public enum DatasetKind implements FileKind {
    DATA_SET;

    /** Enough for the header and a row of the largest board, and for the schema at the end of a Parquet file. */
    private static final int BYTES_READ = 4 << 20;

    private static final String CELL = "[a-z]+[0-9]+[.0-9]*";
    private static final Pattern ARFF_OR_JSONL = Pattern.compile("@relation (mnk|cube|ultimate)-\\S+\n@attribute "
            + CELL + " \\{x,o,b}|\\{\"moves\":\"[^\"]*\",\"cells\":\"[xob]");
    private static final Pattern NAME = Pattern.compile(CELL + "|next|class");
    private static final Pattern SMALL_BOARD = Pattern.compile(CELL + "|any");

    /** How Parquet's footer gives the name of our schema: a field's tag, the length, and the word. */
    private static final String PARQUET_SCHEMA = "H\tpositions";

    @Override
    public String noun() {
        return "data set";
    }

    @Override
    public boolean recognises(Path file) throws IOException {
        String start = read(file, 0);
        if (start.startsWith("PAR1")) {
            return read(file, Math.max(0, Files.size(file) - BYTES_READ)).contains(PARQUET_SCHEMA);
        }
        if (start.startsWith("\u001f\u008b")) {
            try (InputStream packed = Files.newInputStream(file);
                    InputStream in = new GZIPInputStream(packed)) {
                start = new String(in.readNBytes(BYTES_READ), ISO_8859_1);
            } catch (ZipException | EOFException damaged) {
                return false;
            }
        }
        return start.isEmpty() || ARFF_OR_JSONL.matcher(start).lookingAt() || isTable(start);
    }

    private static String read(Path file, long skipped) throws IOException {
        try (InputStream in = Files.newInputStream(file)) {
            in.skipNBytes(skipped);
            return new String(in.readNBytes(BYTES_READ), ISO_8859_1);
        }
    }

    /** CSV has a header of cells, and UCI's layout none. */
    private static boolean isTable(String start) {
        String whole = start.length() < BYTES_READ ? start : start.substring(0, start.lastIndexOf('\n') + 1);
        List<String> lines = whole.lines().toList();
        if (lines.isEmpty()) {
            return false;
        }
        boolean hasHeader = Stream.of(lines.get(0).split(",", -1)).allMatch(NAME.asMatchPredicate());
        return lines.stream().skip(hasHeader ? 1 : 0).allMatch(DatasetKind::isRow);
    }

    /** A row has the contents of the cells, then perhaps Ultimate's next board, then perhaps a class. */
    private static boolean isRow(String line) {
        List<String> values = List.of(line.split(",", -1));
        int at = (int) values.stream().takeWhile(Columns.CONTENTS::contains).count();
        if (at == 0) {
            return false;
        }
        at += at < values.size() && SMALL_BOARD.matcher(values.get(at)).matches() ? 1 : 0;
        List<String> rest = values.subList(at, values.size());
        return rest.size() <= 1 && Stream.of(RowLabel.values()).anyMatch(label -> label.classes.containsAll(rest));
    }
}
