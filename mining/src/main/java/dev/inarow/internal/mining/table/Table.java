package dev.inarow.internal.mining.table;

import dev.inarow.input.InputException;
import dev.inarow.internal.text.Encoding;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.zip.GZIPInputStream;
import org.jspecify.annotations.Nullable;

/** Columns, and for each row the line of the file that it came from and its weight, which is 1 except in ARFF. */
public record Table(List<Column> columns, List<Integer> lines, List<Double> weights) {
    private static final int MAX_LINE_LENGTH = 1 << 20;

    /** What the user says of a file. Whatever is null is found out. */
    public record Hints(@Nullable Boolean header, @Nullable String sheet) {
        public static final Hints NONE = new Hints(null, null);
    }

    public Table {
        if (lines.isEmpty()) {
            throw new InputException("The file has no rows of data.");
        }
    }

    /** Reads delimited text, ARFF or xlsx, gzipped or not. The contents tell which, since names often mislead. */
    public static Table read(byte[] file, Hints hints, ValueLimit limit, Warnings warnings) {
        byte[] bytes = Encoding.startsWith(file, 0x1f, 0x8b) ? gunzip(file) : file;
        if (Encoding.startsWith(bytes, 0xd0, 0xcf, 0x11, 0xe0)) {
            throw new InputException("The file is an old or encrypted workbook; save it as plain xlsx or CSV.");
        }
        if (Encoding.startsWith(bytes, 'P', 'K', 3, 4)) {
            return TableLayout.arrange(
                    Workbook.read(bytes, hints.sheet(), limit, warnings), hints.header(), limit.steps(), warnings);
        }
        if (hints.sheet() != null) {
            throw new InputException("--sheet goes with an xlsx workbook, and this file is none.");
        }
        String text = decode(bytes, warnings);
        return Arff.recognises(text)
                ? Arff.read(text, limit, warnings)
                : TableLayout.arrange(Delimited.read(text, limit, warnings), hints.header(), limit.steps(), warnings);
    }

    /** Finds a column by its exact name, or else by its name in any letter case, or else by its number from 1. */
    public Optional<Column> find(String name) {
        return first(column -> column.name().equals(name))
                .or(() -> first(column -> column.name().equalsIgnoreCase(name)))
                .or(() -> first(
                        column -> name.equals(String.valueOf(column.heading().index() + 1))));
    }

    private Optional<Column> first(Predicate<Column> wanted) {
        return columns.stream().filter(wanted).findFirst();
    }

    private static String decode(byte[] bytes, Warnings warnings) {
        Charset charset = Encoding.of(bytes, true);
        if (charset.equals(Encoding.WINDOWS)) {
            warnings.add("The file is not UTF-8, so it is read as Windows-1252.");
        }
        String text = new String(bytes, charset);
        if (text.indexOf('\0') >= 0) {
            throw new InputException("The file is not text, nor an xlsx workbook.");
        }
        long shortLines =
                text.lines().takeWhile(line -> line.length() <= MAX_LINE_LENGTH).count();
        if (shortLines < text.lines().count()) {
            throw new InputException("Line " + (shortLines + 1) + " is longer than the limit of 1 MiB.");
        }
        return text.replace("\uFEFF", "");
    }

    private static byte[] gunzip(byte[] file) {
        try (InputStream in = new GZIPInputStream(new ByteArrayInputStream(file))) {
            return in.readAllBytes();
        } catch (IOException damage) {
            throw new InputException("The gzipped file is damaged or cut short.", damage);
        }
    }
}
